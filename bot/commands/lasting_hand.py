"""Keeping a private game to one lasting message in a DM, and that one up to date."""

from contextlib import suppress

from bot.commands.interaction.context import InteractionContext
from bot.games.game import Game
from bot.outbox.record import Outbox
from bot.render.screen import Screen
from bot.service.failures import CALL_FAILED
from engine.refusals import Refusal


async def follow_answer(context: InteractionContext, game_id: int, screen: Screen) -> None:
    """Follow an answer that showed `screen`. If it lasts, it takes the lasting message's place."""
    with suppress(Refusal, *CALL_FAILED):
        answer = await _lasting_answer(context)
        if answer is None:
            await redraw(context, game_id, screen)
        elif answer != (await context.games.stored(game_id)).outbox.lasting_hand:
            await _move_to(context, game_id, answer)


async def redraw(context: InteractionContext, game_id: int, screen: Screen) -> None:
    """Change the game's lasting message, if it has one. Should that fail, its next tap will."""
    with suppress(Refusal, *CALL_FAILED):
        if message := (await context.games.stored(game_id)).outbox.lasting_hand:
            await context.services.api.edit(*message, screen)


async def _lasting_answer(context: InteractionContext) -> tuple[int, int] | None:
    """The channel and id of the answer, if it is known to stay in a DM."""
    if not context.in_dm:
        return None
    tapped = context.interaction.message
    if tapped and context.replaces:
        answer = tapped
    else:
        answer = await context.interaction.original_response()
        # A late answer in a new message is a follow-up, and is found at its first tap.
        if tapped and tapped.id == answer.id:
            return None
    return None if answer.flags.ephemeral else (context.interaction.channel_id or 0, answer.id)


async def _move_to(context: InteractionContext, game_id: int, message: tuple[int, int]) -> None:
    def swap(game: Game, outbox: Outbox) -> tuple[int, int] | None:
        old, outbox.lasting_hand = outbox.lasting_hand, message
        return old

    old = (await context.games.record_delivery(game_id, swap)).value
    if isinstance(old, tuple) and old != message:
        await context.services.api.delete(*old)
