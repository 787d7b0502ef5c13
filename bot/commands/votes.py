"""Agreeing to pause or end a match, and resuming one."""

from discord import app_commands

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.leaving import press_leave
from bot.commands.playing import show_hand
from bot.games import pauses, refusals
from bot.games.status import Status, Vote
from bot.games.views import table_view
from bot.render.position import open_vote
from bot.render.screen import lines


@app_commands.command(description="Propose a pause, or agree to one")
@answered
async def pause(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(context, Vote.PAUSE, press_pause)


@app_commands.command(description="Lift a pause, take back your seat, or withdraw your vote")
@answered
async def resume(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(context, "resume", press_resume)


@app_commands.command(description="Propose ending the match with no result, or agree to that")
@answered
async def end(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(context, Vote.END, press_end)


async def press_pause(context: InteractionContext, game_id: int) -> None:
    """Vote for a pause."""
    await _vote(context, game_id, Vote.PAUSE)


async def press_end(context: InteractionContext, game_id: int) -> None:
    """Vote for an end. With nobody to agree, ending is leaving."""
    try:
        await _vote(context, game_id, Vote.END)
    except refusals.NobodyToAgree:
        await press_leave(context, game_id)


async def press_resume(context: InteractionContext, game_id: int) -> None:
    """Play on."""
    changed = await context.change(
        game_id, lambda game: pauses.resume(game, context.user_id, context.now), watching=True
    )
    await show_hand(context, changed, context.say("Play goes on."))


async def _vote(context: InteractionContext, game_id: int, motion: Vote) -> None:
    say = context.say
    context.services.limits.announcements.spend(context.user_id)
    changed = await context.change(game_id, lambda game: pauses.vote(game, context.user_id, motion))
    table = table_view(changed.game)
    if motion in table.awaited:
        lasts = (
            say("Play goes on meanwhile, and the proposal lapses when this round ends.")
            if table.status is Status.PLAYING
            else say("Nothing is played meanwhile. The proposal lapses when this round ends.")
        )
        await context.tell(lines(open_vote(say, table, motion), lasts))
    elif table.status is Status.PAUSED:
        await context.tell(say("The game is paused. Any player can `/crazy8 resume` it."))
    else:
        await context.tell(say("The game is over, with no result."))


COMMANDS: Commands = (pause, resume, end)
BUTTONS = (
    ButtonRoute(Vote.PAUSE, press_pause),
    ButtonRoute(Vote.END, press_end),
    ButtonRoute("resume", press_resume),
)
