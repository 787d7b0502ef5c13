"""Rivalries on `games` and `stats`. Both show them only in a DM, as they span servers."""

from bot.commands.interaction.context import InteractionContext
from bot.features.records.rivalries.screens import rematch_buttons, rivalries_text
from bot.features.records.service import RecordService
from bot.render.screen import Button


async def rivalries(context: InteractionContext) -> tuple[str | None, list[Button]]:
    """The caller's rivalries in words, and as buttons."""
    say, user_id, service = context.say, context.user_id, context.feature(RecordService).rivalries
    found = await service.latest(user_id) if context.in_dm else []
    return rivalries_text(say, found, user_id), rematch_buttons(say, found, user_id)


async def rivalry_buttons(context: InteractionContext) -> list[Button]:
    """A way to play each of the caller's rivals again."""
    return (await rivalries(context))[1]
