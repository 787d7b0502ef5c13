"""Leaving a game, and the question that comes first."""

from discord import app_commands

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import show_hand
from bot.games import departures, refusals
from bot.games.views import table_view
from bot.render.additions import Spot
from bot.render.confirmation import confirmation
from bot.render.screen import Screen, action_id


@app_commands.command(description="Leave the game")
@answered
async def leave(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(context, "leave", press_leave)


async def press_leave(context: InteractionContext, game_id: int) -> None:
    """Leave at once before being dealt in; after that, ask first."""
    say = context.say
    try:
        await context.change(
            game_id, lambda g: departures.leave_undealt(g, context.user_id, context.now)
        )
    except refusals.AlreadyDealt:
        game = await context.games.get(game_id)
        if added := say.added(Spot.LEAVING_QUESTION, table_view(game)):
            text = added
        elif not game.seats[game.seat_of(context.user_id)].competes:
            text = say(
                "Leave this match? It won't count for or against you. The computer takes your "
                "seat, and you can't rejoin."
            )
        elif game.staying_ids == [context.user_id]:
            text = (
                say("Give up this match?")
                + " "
                + say("Against computers alone, that counts as a loss.")
            )
        else:
            text = say(
                "Leave this match? You place last, the computer takes your seat, "
                "and you can't rejoin."
            )
        await context.add(
            confirmation(say, text, say("Leave the match"), action_id("quit", game_id))
        )
    else:
        await context.tell(say("You've left the table."))


async def press_quit(context: InteractionContext, game_id: int) -> None:
    """Leave a match, having confirmed it."""
    changed = await context.change(
        game_id, lambda g: departures.leave(g, context.user_id, context.now)
    )
    if changed.game.place.is_private:
        await show_hand(context, changed)
    else:
        await context.show(Screen(context.say("You've left the table.")))


async def press_cancel(context: InteractionContext) -> None:
    """Take away a question, whichever command asked it."""
    await context.show(Screen(context.say("Nothing has changed.")))


COMMANDS: Commands = (leave,)
BUTTONS = (
    ButtonRoute("leave", press_leave),
    ButtonRoute("quit", press_quit),
    ButtonRoute("cancel", press_cancel),
)
