"""Answering someone who wants a table in a channel that already holds a game."""

from dataclasses import replace

from bot.commands.interaction.context import InteractionContext
from bot.commands.table_request import TableRequest, request_token
from bot.commands.threads import tables as threads
from bot.games import departures, refusals
from bot.games.game import Game
from bot.games.solo import goes_private_at
from bot.render.confirmation import confirmation
from bot.render.refusals import explain
from bot.render.screen import Screen, action_id, lines
from bot.render.solo import free_at, play_alone_button


async def offer_other_ways(context: InteractionContext, game: Game, request: TableRequest) -> None:
    """Answer someone who finds the channel busy: they can use a thread, or play alone."""
    screen = _channel_taken(context, game)
    alone = play_alone_button(context.say, "typed", request_token(request))
    await threads.offer(context, replace(screen, rows=[*screen.rows, [alone]]), request)


async def press_close(context: InteractionContext, game_id: int) -> None:
    """Free the channel of a game that is not being played."""
    say = context.say
    changed = await context.change(
        game_id, lambda game: departures.free_channel(game, context.user_id, context.now)
    )
    if changed.game.status.over:
        await context.show(Screen(say("Closed. The channel is free for your `/crazy8 start`.")))
    else:
        await context.show(Screen(say("The channel is free for your `/crazy8 start`.")))


def _channel_taken(context: InteractionContext, game: Game) -> Screen:
    """Say that the channel holds a game, and offer to make room if that game isn't being played."""
    say, target = context.say, action_id("close", game.id)
    if not departures.can_free_channel(game):
        at = goes_private_at(game, context.user_id)
        return Screen(
            lines(explain(say, refusals.ChannelTaken()), free_at(say, at) if at else None)
        )
    if not departures.may_close(game, context.user_id):
        text = say(
            "Nothing is being played in this channel's game. Make room for yours? Its players "
            "can still go on with it, by its buttons and by DM."
        )
        return confirmation(say, text, say("Make room"), target)
    text = say("This channel's game is asleep: all its players are away. Close it to make room?")
    at_stake = game.seats[game.seat_of(context.user_id)].competes
    if at_stake and departures.closing_is_leaving(game, context.user_id):
        text += " " + say("For you, that counts as leaving the match and placing last.")
    return confirmation(say, text, say("Close it"), target)
