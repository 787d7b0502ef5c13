"""The command and buttons of tournaments, their service, and their place in the records."""

from collections.abc import Mapping
from typing import Any

from bot.commands.interaction.feature import Feature
from bot.features.records.service import RecordService
from bot.features.tournaments import additions, buttons, channel_commands, commands, private_screens
from bot.features.tournaments.placings import Placings
from bot.features.tournaments.service import TournamentService
from bot.render.context import RenderContext
from bot.render.screen import Button


def _add_to_records(services: Mapping[type, Any]) -> None:
    records: RecordService = services[RecordService]
    placings: Placings = services[TournamentService].placings

    async def section(say: RenderContext, guild_id: int | None, user_id: int) -> str | None:
        return private_screens.stats_section(say, await placings.places(user_id, guild_id))

    async def link(say: RenderContext, guild_id: int | None, user_id: int) -> Button | None:
        found = await placings.exist(user_id, guild_id)
        return private_screens.history_button(say, user_id) if found else None

    records.stats.sections.append(section)
    records.history.links.append(link)


TOURNAMENTS = Feature(
    TournamentService,
    admin_commands=(commands.tournament,),
    buttons=(*buttons.BUTTONS, *channel_commands.BUTTONS),
    additions=additions.ADDITIONS,
    server_links=(commands.open_tournaments,),
    channel_events=(channel_commands.CHANNEL_EVENT,),
    connect=_add_to_records,
)
