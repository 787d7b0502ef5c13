"""The commands and buttons of records, and the service behind them."""

from bot.commands.interaction.feature import Feature
from bot.features.records.history import commands as history
from bot.features.records.leaderboards import commands as leaderboards
from bot.features.records.moderation import commands as moderation
from bot.features.records.privacy import commands as privacy
from bot.features.records.results.additions import ADDITIONS
from bot.features.records.rivalries.commands import rivalry_buttons
from bot.features.records.seasons import commands as seasons
from bot.features.records.service import RecordService
from bot.features.records.stats import commands as stats

RECORDS = Feature(
    RecordService,
    commands=(leaderboards.leaderboard, stats.stats, history.history, privacy.privacy),
    admin_commands=(seasons.season, moderation.moderate),
    server_links=(rivalry_buttons,),
    additions=ADDITIONS,
    buttons=(
        *leaderboards.BUTTONS,
        *history.BUTTONS,
        *privacy.BUTTONS,
        *seasons.BUTTONS,
        *moderation.BUTTONS,
    ),
)
