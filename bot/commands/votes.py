"""Making proposals to the other players, agreeing to them, and resuming a match."""

from collections.abc import Callable
from functools import partial

from discord import app_commands

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import Commands, answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.leaving import press_leave
from bot.commands.playing import show_hand
from bot.games import pauses, refusals
from bot.games.game import Game
from bot.games.status import Status, Vote
from bot.games.views import table_view
from bot.render.position import open_vote
from bot.render.proposals import proposals_screen
from bot.render.screen import lines
from engine.refusals import Refusal


@app_commands.command(description="Propose a pause, or agree to one")
@answered
async def pause(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(
        context, f"propose:{Vote.PAUSE}", partial(press_propose, motion=Vote.PAUSE)
    )


@app_commands.command(description="Lift a pause, take back your seat, or withdraw your vote")
@answered
async def resume(context: InteractionContext) -> None:
    was_away = await context.end_holiday()
    try:
        await game_lookup.for_game_meant(context, "resume", press_resume)
    except Refusal:
        if not was_away:
            raise
        await context.tell(context.say("Welcome back!"))


@app_commands.command(description="Propose ending the match with no result, or agree to that")
@answered
async def end(context: InteractionContext) -> None:
    await game_lookup.for_game_meant(
        context, f"propose:{Vote.END}", partial(press_propose, motion=Vote.END)
    )


async def press_proposals(context: InteractionContext, game_id: int) -> None:
    """List what a player can propose."""
    game = await context.games.get(game_id)
    game.seat_with_cards(context.user_id)
    await context.add(proposals_screen(context.say, table_view(game)))


async def press_propose(context: InteractionContext, game_id: int, motion: Vote) -> None:
    """Make a proposal, or agree if it has been made. With nobody to agree, ending is leaving."""
    try:
        await _vote(context, game_id, motion, pauses.vote)
    except refusals.NobodyToAgree:
        if motion is not Vote.END:
            raise
        await press_leave(context, game_id)


async def press_agree(context: InteractionContext, game_id: int, motion: Vote) -> None:
    """Agree to a proposal, if it is still open."""
    await _vote(context, game_id, motion, pauses.agree)


async def press_resume(context: InteractionContext, game_id: int) -> None:
    """Play on."""
    changed = await context.change(
        game_id, lambda game: pauses.resume(game, context.user_id, context.now), watching=True
    )
    await show_hand(context, changed, context.say("Play goes on."))


async def _vote(
    context: InteractionContext, game_id: int, motion: Vote, cast: Callable[[Game, int, Vote], None]
) -> None:
    say = context.say
    context.services.limits.announcements.spend(context.user_id)
    # Someone who wants to play live is about to need their hand.
    shows_hand = context.on_dm or motion is Vote.LIVE
    changed = await context.change(
        game_id, lambda game: cast(game, context.user_id, motion), watching=shows_hand
    )
    if shows_hand:
        # A hand is kept true as the game goes on, where a line of text would go stale.
        await show_hand(context, changed)
        return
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
    elif table.status.over:
        await context.tell(say("The game is over, with no result."))
    else:
        await context.tell(say("Everyone has agreed."))


COMMANDS: Commands = (pause, resume, end)
BUTTONS = (
    *(ButtonRoute(motion, partial(press_agree, motion=motion)) for motion in Vote),
    *(ButtonRoute(f"propose:{m}", partial(press_propose, motion=m)) for m in Vote),
    ButtonRoute("proposals", press_proposals),
    ButtonRoute("resume", press_resume),
)
