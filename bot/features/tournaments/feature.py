"""The command and buttons of tournaments, their service, and their place in the records."""

from collections.abc import Mapping
from typing import Any

from bot.commands.interaction.context import ChannelEvent, InteractionContext
from bot.commands.interaction.feature import Feature
from bot.features.records.service import RecordService
from bot.features.tournaments import additions, buttons, commands, private_screens
from bot.features.tournaments.service import TournamentService
from bot.games.people import Player
from bot.render.context import RenderContext
from bot.render.names import person_name, plain
from bot.render.screen import Button


def _add_to_records(services: Mapping[type, Any]) -> None:
    records: RecordService = services[RecordService]
    tournaments: TournamentService = services[TournamentService]

    async def section(say: RenderContext, guild_id: int | None, user_id: int) -> str | None:
        return private_screens.stats_section(say, await tournaments.placings(user_id, guild_id))

    async def link(say: RenderContext, guild_id: int | None, user_id: int) -> Button | None:
        found = await tournaments.placings(user_id, guild_id)
        return private_screens.history_button(say, user_id) if found else None

    records.stats.sections.append(section)
    records.history.links.append(link)


async def _not_mine(context: InteractionContext) -> bool:
    return False


async def _remove(context: InteractionContext, player: Player) -> bool:
    say = context.say
    if left := await commands.remove_entrant(context, player.id):
        name, events = person_name(say, player.name), [f"**{plain(one)}**" for one in left]
        await context.tell(
            say("{name} is out of {tournament}.", name=name, tournament=say.all_of(events))
        )
    return bool(left)


TOURNAMENTS = Feature(
    TournamentService,
    admin_commands=(commands.tournament,),
    buttons=buttons.BUTTONS,
    additions=additions.ADDITIONS,
    server_links=(commands.open_tournaments,),
    channel_events=(ChannelEvent(_not_mine, _not_mine, _remove),),
    connect=_add_to_records,
)
