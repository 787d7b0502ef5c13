"""The Hint and Review buttons."""

import asyncio

from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.commands.playing import press_hand, show_hand
from bot.features.coaching import hints, screens
from bot.features.coaching.buttons import HintRequest
from bot.features.coaching.refusals import TooBusy
from bot.features.coaching.service import CoachingService
from bot.games.views import table_view
from bot.render.refusals import explain
from bot.render.screen import Screen

PROGRESS_SECONDS = 1


async def press_hint(context: InteractionContext, game_id: int, request: HintRequest) -> None:
    """Show a hint above the caller's hand. The first in a match needs their agreement."""
    say, user_id = context.say, context.user_id
    context.services.limits.reports.spend(user_id)
    game = await context.games.get(game_id)
    view = hints.position_to_hint(game, user_id)
    if not game.hinted and len(view.choices) == 1:
        await press_hand(context, game_id, screens.no_choice_note(say))
    elif not game.hinted and request is not HintRequest.AGREED:
        await context.show(screens.first_hint_question(say, game_id))
    else:
        hint, step = await context.feature(CoachingService).hint(game_id, view), view.public.step
        changed = await context.change(
            game_id, lambda game: hints.take_hint(game, user_id, step), watching=True
        )
        await show_hand(context, changed, screens.hint_note(say, table_view(game), view, hint))


async def press_review(context: InteractionContext, game_id: int) -> None:
    """Send the caller their review of a match, in one message that shows progress until then."""
    say = context.say
    context.services.limits.reports.spend(context.user_id)
    table, job = await context.feature(CoachingService).review(game_id, context.user_id)
    shown = None
    while not job.task.done():
        if (progress := screens.progress_screen(say, table, job.progress)) != shown:
            await context.add_or_revise(shown := progress)
        await asyncio.wait([job.task], timeout=PROGRESS_SECONDS)
    if job.result:
        screen = await asyncio.to_thread(screens.review_screen, say, table, *job.result)
    else:
        screen = Screen(explain(say, TooBusy()))
    await context.add_or_revise(screen)


BUTTONS = (ButtonRoute("hint", press_hint), ButtonRoute("review", press_review))
