"""`/crazy8 privacy`."""

import asyncio

from discord import app_commands
from discord.app_commands import Choice

from bot.commands.interaction import game_lookup
from bot.commands.interaction.boundary import answered
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import InteractionContext
from bot.features.records.privacy.screens import erasure_question, export_screen, privacy_screen
from bot.features.records.service import RecordService
from bot.games.refusals import StorageUnavailable, UnknownButton
from bot.locales import translatable
from bot.render.screen import Screen


@app_commands.command(description="See what I store about you, export it or delete it")
@app_commands.describe(action="What to do with your data")
@app_commands.choices(
    action=[
        Choice(name=translatable("Export my data"), value="export"),
        Choice(name=translatable("Delete my data"), value="delete"),
    ]
)
@answered
async def privacy(context: InteractionContext, action: str | None = None) -> None:
    handlers = {"export": press_export, "delete": press_ask_erase}
    await handlers.get(action or "", press_privacy)(context)


async def press_privacy(context: InteractionContext) -> None:
    """Say what is stored."""
    await context.show(privacy_screen(context.say, context.services.links))


async def press_export(context: InteractionContext) -> None:
    """Send the caller their data."""
    context.services.limits.reports.spend(context.user_id)
    data = await context.feature(RecordService).privacy.export(context.user_id)
    await context.add(await asyncio.to_thread(export_screen, context.say, data))


async def press_ask_erase(context: InteractionContext) -> None:
    """Ask before deleting."""
    open_games = await game_lookup.my_games(context)
    await context.show(erasure_question(context.say, context.user_id, len(open_games)))


async def press_erase(context: InteractionContext, whose: str) -> None:
    """Delete the caller's data, having confirmed it."""
    if whose != str(context.user_id):
        raise UnknownButton
    context.services.limits.reports.spend(context.user_id)
    say = context.say
    try:
        async with context.feature(RecordService).privacy.erasing(context.user_id):
            await context.show(
                Screen(say("Your data is deleted. Playing again starts a new record."))
            )
    except StorageUnavailable:
        await context.tell(
            say("I lost my database before the deletion was done. Press the button again soon.")
        )


BUTTONS = (
    ButtonRoute("privacy", press_privacy),
    ButtonRoute("export", press_export),
    ButtonRoute("ask-erase", press_ask_erase),
    ButtonRoute("erase", press_erase),
)
