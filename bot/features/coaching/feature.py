"""The buttons of coaching, and the service behind them."""

from bot.commands.interaction.feature import Feature
from bot.features.coaching.buttons import ADDITIONS
from bot.features.coaching.commands import BUTTONS
from bot.features.coaching.service import CoachingService

COACHING = Feature(lambda core, api: CoachingService(core), buttons=BUTTONS, additions=ADDITIONS)
