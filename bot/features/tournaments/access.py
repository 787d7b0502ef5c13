"""Who may see a tournament, and who may run one."""

from bot.commands import server_lookups
from bot.commands.interaction.context import InteractionContext
from bot.features.tournaments import refusals
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.service import TournamentService
from bot.games import naming
from bot.games.people import Player
from bot.service.failures import CALL_FAILED


async def visible(context: InteractionContext, tournament_id: int) -> Tournament:
    """A tournament that the caller is in, or that is held where they can see it."""
    context.services.limits.reports.spend(context.user_id)
    found = await context.feature(TournamentService).get(tournament_id)
    entered = found.find_entrant(context.user_id) is not None
    here = found.place.guild_id == context.interaction.guild_id
    in_view = here and context.can_see(found.place.channel_id)
    if not (in_view or (entered and (here or context.in_dm))):
        raise refusals.NoSuchTournament
    return found


def moderates(context: InteractionContext) -> bool:
    """Whether the caller may run any tournament in their server."""
    return context.interaction.permissions.manage_guild


async def would_be_entrant(context: InteractionContext, tournament_id: int) -> Player:
    """The caller as the tournament's server names them. Refuses unless they can see its channel."""
    if not context.in_dm:
        await visible(context, tournament_id)
        return context.player
    context.services.limits.reports.spend(context.user_id)
    api, place = (
        context.services.api,
        (await context.feature(TournamentService).get(tournament_id)).place,
    )
    try:
        guild = await api.server(place.guild_id or 0)
        member = await server_lookups.member(api, guild, context.user_id)
        channel = await server_lookups.channel(api, guild, place.channel_id)
    except CALL_FAILED:
        raise refusals.NotChecked from None
    if not (member and channel and channel.permissions_for(member).view_channel):
        raise refusals.NotInItsChannel
    return naming.player(member.id, member.display_name, member.name)
