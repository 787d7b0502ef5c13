"""What `join`, `end` and `remove` do in a tournament's channel, which holds no game itself."""

from collections.abc import Sequence

from bot.commands.interaction.buttons import ButtonRoute, UserId
from bot.commands.interaction.context import ChannelEvent, InteractionContext
from bot.commands.server_tables import threads_with_room
from bot.commands.threads.screens import ThreadOffer, offer_screen
from bot.features.tournaments import private_screens
from bot.features.tournaments.model import Tournament
from bot.features.tournaments.queries import Stored
from bot.features.tournaments.service import TournamentService
from bot.games.people import Player
from bot.games.refusals import NotInThisGame
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import label, person_name, plain
from bot.render.screen import Button, Screen, action_id, in_rows, lines

MOST_OFFERED = 4
"""Each has a row of buttons, and one row is left for the lobbies in the channel's threads."""


async def join(context: InteractionContext) -> bool:
    """Show the way into the channel's tournaments, and into any lobby in its threads."""
    say, user_id = context.say, context.user_id
    if not (held := (await _held_here(context))[:MOST_OFFERED]):
        return False
    rows = [
        private_screens.links([one], user_id)
        + private_screens.own_buttons(say, one.tournament, user_id)
        for one in held
    ]
    screen = Screen(_what_is_here(say, held), rows=rows)
    lobbies = await threads_with_room(context, context.interaction.channel_id or 0)
    await context.add(offer_screen(say, screen, ThreadOffer(lobbies=lobbies)))
    return True


async def end(context: InteractionContext) -> bool:
    """Offer to call off the channel's tournaments, and say where one match is ended."""
    say = context.say
    if not (held := await _held_here(context)):
        return False
    buttons = [
        Button(
            say("Call off {tournament}", tournament=label(one.tournament.terms.name)),
            action_id("call-off", one.tournament.id),
        )
        for one in held[:MOST_OFFERED]
    ]
    text = lines(
        _what_is_here(say, held[:MOST_OFFERED]),
        say("To end just one table's match, use this command in its thread."),
    )
    await context.add(Screen(text, rows=in_rows(buttons)))
    return True


async def remove(context: InteractionContext, player: Player) -> bool:
    """Take a person out of the channel's tournaments. Ask first if that costs the moderator."""
    say, moderator_id = context.say, context.user_id
    if not (theirs := await _entered_by(context, player.id)):
        return False
    rivals = [one for one in theirs if one.find_entrant(moderator_id) is not None]
    if not rivals or player.id == moderator_id:
        await _remove(context, theirs, player.id)
        return True
    question = say(
        "Remove {name} from {tournament}? You have entered it yourself, so you would then score "
        "nothing in it. Another moderator can do this at no cost.",
        name=person_name(say, player.name),
        tournament=_names(say, rivals),
    )
    target = action_id("remove-entrant", player.id)
    await context.add(confirmation(say, question, say("Remove them"), target))
    return True


async def confirm_removal(context: InteractionContext, user_id: UserId) -> None:
    """Remove an entrant, having confirmed it."""
    context.require_moderators_message()
    if not (theirs := await _entered_by(context, user_id)):
        raise NotInThisGame
    await _remove(context, theirs, user_id)


async def _remove(context: InteractionContext, theirs: Sequence[Tournament], user_id: int) -> None:
    say = context.say
    for one in theirs:
        await context.feature(TournamentService).remove(one.id, context.user_id, user_id)
    players = (entrant.player for entrant in theirs[0].entrants)
    name = next(person_name(say, one.name) for one in players if one and one.id == user_id)
    text = say("{name} is out of {tournament}.", name=name, tournament=_names(say, theirs))
    await context.show(Screen(text))


async def _held_here(context: InteractionContext) -> list[Stored]:
    if context.in_dm:
        return []
    found = await context.feature(TournamentService).open_in(context.guild_id)
    here = context.interaction.channel_id
    return [one for one in found if one.tournament.place.channel_id == here]


async def _entered_by(context: InteractionContext, user_id: int) -> list[Tournament]:
    held = (one.tournament for one in await _held_here(context))
    return [one for one in held if one.find_entrant(user_id) is not None]


def _what_is_here(say: RenderContext, held: Sequence[Stored]) -> str:
    names = _names(say, [one.tournament for one in held])
    return "🏆 " + say("This channel is holding {tournament}.", tournament=names)


def _names(say: RenderContext, tournaments: Sequence[Tournament]) -> str:
    return say.all_of([f"**{plain(one.terms.name)}**" for one in tournaments])


CHANNEL_EVENT = ChannelEvent(join, end, remove)
BUTTONS = (ButtonRoute("remove-entrant", confirm_removal),)
