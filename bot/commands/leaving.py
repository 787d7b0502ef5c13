"""Leaving, pausing, resuming and ending a game."""

from discord import app_commands

from bot.commands import finding
from bot.commands.boundary import Commands, answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.commands.playing import show_hand
from bot.locales import later
from bot.render.position import open_vote
from bot.render.screen import Button, Screen, Style, action_id, lines
from bot.tables import departures, pauses, refusals
from bot.tables.parts import Status, Vote
from bot.tables.views import table_view


@app_commands.command(description=later("Leave the game"))
@answered
async def leave(call: Call) -> None:
    await finding.at_table(call, "leave", press_leave)


@app_commands.command(description=later("Propose a pause, or agree to one"))
@answered
async def pause(call: Call) -> None:
    await finding.at_table(call, Vote.PAUSE, press_pause)


@app_commands.command(description=later("Lift a pause, take back your seat, or withdraw your vote"))
@answered
async def resume(call: Call) -> None:
    await finding.at_table(call, "resume", press_resume)


@app_commands.command(
    description=later("Propose ending the match with no result, or agree to that")
)
@answered
async def end(call: Call) -> None:
    await finding.at_table(call, Vote.END, press_end)


async def press_leave(call: Call, game_id: int) -> None:
    """Leave at once before being dealt in; after that, ask first."""
    say = call.say
    try:
        await call.change(game_id, lambda g: departures.leave_undealt(g, call.user_id, call.now))
    except refusals.AlreadyDealt:
        if departures.plays_alone(await call.dealer.games.get(game_id), call.user_id):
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
        button = Button(say("Leave the match"), action_id("quit", game_id), Style.RED)
        await call.add(Screen(text, rows=[[button]]))
    else:
        await call.tell(say("You've left the table."))


async def press_quit(call: Call, game_id: int) -> None:
    """Leave a match, having confirmed it."""
    await call.change(game_id, lambda game: departures.leave(game, call.user_id, call.now))
    await call.show(Screen(call.say("You've left the table.")))


async def press_pause(call: Call, game_id: int) -> None:
    """Vote for a pause."""
    await _vote(call, game_id, Vote.PAUSE)


async def press_end(call: Call, game_id: int) -> None:
    """Vote for an end. With nobody to agree, ending is leaving."""
    if departures.ending_is_leaving(await call.dealer.games.get(game_id), call.user_id):
        await press_leave(call, game_id)
    else:
        await _vote(call, game_id, Vote.END)


async def press_resume(call: Call, game_id: int) -> None:
    """Play on."""
    game = await call.change(game_id, lambda game: pauses.resume(game, call.user_id), watching=True)
    await show_hand(call, game, call.say("Play goes on."))


async def _vote(call: Call, game_id: int, motion: Vote) -> None:
    say = call.say
    game = await call.change(game_id, lambda game: pauses.vote(game, call.user_id, motion))
    table = table_view(game)
    if motion in table.awaited:
        lasts = say("Play goes on meanwhile, and the proposal lapses when this round ends.")
        await call.tell(lines(open_vote(say, table, motion), lasts))
    elif game.status is Status.PAUSED:
        await call.tell(say("The game is paused. Any player can `/crazy8 resume` it."))
    else:
        await call.tell(say("The game is over, with no result."))


COMMANDS: Commands = (leave, pause, resume, end)
ACTIONS = (
    Action("leave", press_leave),
    Action("quit", press_quit),
    Action(Vote.PAUSE, press_pause),
    Action(Vote.END, press_end),
    Action("resume", press_resume),
)
