"""Who may see a tournament, and who may run one."""

from bot.commands.interaction.context import InteractionContext
from bot.features.tournaments import refusals
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.service import TournamentService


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
