"""`/crazy8 privacy`."""

import asyncio

from discord import app_commands
from discord.app_commands import Choice

from bot.commands import finding
from bot.commands.boundary import answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.erasure import erase_person
from bot.locales import later
from bot.render.records.privacy import erasure_question, export_screen, privacy_screen
from bot.render.screen import Screen
from bot.storage.records import personal
from bot.tables.refusals import StorageUnavailable, UnknownButton


@app_commands.command(description=later("See what I store about you, export it or delete it"))
@app_commands.describe(action=later("What to do with your data"))
@app_commands.choices(
    action=[
        Choice(name=later("Export my data"), value="export"),
        Choice(name=later("Delete my data"), value="delete"),
    ]
)
@answered
async def privacy(call: Call, action: str | None = None) -> None:
    await {"export": press_export, "delete": press_ask_erase}.get(action or "", press_privacy)(call)


async def press_privacy(call: Call) -> None:
    """Say what is stored."""
    await call.show(privacy_screen(call.say))


async def press_export(call: Call) -> None:
    """Send the caller their data."""
    call.services.limits.reports.spend(call.user_id)
    data = await personal.export(call.dealer.database, call.user_id)
    await call.add(await asyncio.to_thread(export_screen, call.say, data))


async def press_ask_erase(call: Call) -> None:
    """Ask before deleting."""
    await call.show(erasure_question(call.say, call.user_id, len(await finding.my_games(call))))


async def press_erase(call: Call, whose: str) -> None:
    """Delete the caller's data, having confirmed it."""
    if whose != str(call.user_id):
        raise UnknownButton
    call.services.limits.reports.spend(call.user_id)
    say = call.say
    try:
        await erase_person(call.dealer, call.user_id)
    except StorageUnavailable:
        await call.tell(
            say("I lost my database before the deletion was done. Press the button again soon.")
        )
    else:
        await call.show(Screen(say("Your data is deleted. Playing again starts a new record.")))


ACTIONS = (
    Action("privacy", press_privacy),
    Action("export", press_export),
    Action("ask-erase", press_ask_erase),
    Action("erase", press_erase),
)
