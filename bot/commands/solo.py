"""Playing alone: `start` in a DM, Play alone, Begin again and Play again."""

from contextlib import suppress

from bot.commands import lasting_hand
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import press_hand
from bot.commands.private_hand import private_place
from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.delivery.player_screen import player_screen
from bot.games import refusals, solo
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.views import table_view
from bot.render.screen import action_id
from bot.render.solo import go_on_or_begin_again, introduction
from bot.service.solo import begin
from engine.opponents import Level
from engine.refusals import Refusal

NO_LOBBY = 0


async def play_alone(
    context: InteractionContext, request: TableRequest, lobby_id: int = NO_LOBBY
) -> None:
    """Deal a solo game in a message of its own, or ask about the one that the caller has."""
    levels = request.computers or (Level.NORMAL,)
    request.setup.rules.check(1 + len(levels))
    context.services.limits.solo_games.spend(context.user_id)
    context.keep_answer()
    await _deal_or_ask(context, TableRequest(request.setup, levels), lobby_id)


async def play_again(context: InteractionContext, last: Game) -> None:
    """Deal fresh cards with the rules and computers of the caller's private game."""
    if last.place.owner_id != context.user_id:
        raise refusals.NoSuchGame
    await play_alone(context, request_like(last))


async def press_usual(context: InteractionContext) -> None:
    """Play alone, by the server's usual rules."""
    await play_alone(context, TableRequest(await context.usual_setup()))


async def press_lobby(context: InteractionContext, lobby_id: int) -> None:
    """Play alone, with a lobby's rules and computers."""
    await play_alone(context, request_like(await context.games.get(lobby_id)), lobby_id)


async def press_typed(context: InteractionContext, token: str) -> None:
    """Play alone, with the options of a `start` that found the channel busy."""
    await play_alone(context, parse_request(token))


async def press_again(context: InteractionContext, game_id: int, lobby_id: int, token: str) -> None:
    """Give up a solo game, as leaving it would, and deal another in place of the question."""
    user_id, request = context.user_id, parse_request(token)
    context.services.limits.solo_games.spend(user_id)
    last = None
    with suppress(refusals.NoSuchGame):
        last = (await context.change(game_id, lambda g: solo.give_up(g, user_id, context.now))).game
    await _deal_or_ask(context, request, lobby_id)
    if last and last.kind is Kind.SOLO and last.place.owner_id == user_id:
        ending = player_screen(context.say, last, context.person, by_dm=True)
        await lasting_hand.redraw(context, game_id, ending)


def request_like(game: Game) -> TableRequest:
    return TableRequest(game.usual_setup, game.computer_levels)


async def _deal_or_ask(context: InteractionContext, request: TableRequest, lobby_id: int) -> None:
    say, user_id, place = context.say, context.user_id, private_place(context)
    await context.enrol()
    game, is_new = await begin(
        context.games, place, context.player, request.setup, request.computers
    )
    if not is_new:
        again_id = action_id("again", game.id, lobby_id, request_token(request))
        await context.show(go_on_or_begin_again(say, table_view(game), again_id))
        return
    if lobby_id != NO_LOBBY:
        with suppress(Refusal):
            await context.change(
                lobby_id, lambda g: solo.leave_lobby_if_alone(g, user_id, context.now)
            )
    await press_hand(context, game.id, introduction(say, by_dm=context.in_dm))


BUTTONS = (
    ButtonRoute("alone:usual", press_usual),
    ButtonRoute("alone:lobby", press_lobby),
    ButtonRoute("alone:typed", press_typed),
    ButtonRoute("again", press_again),
)
