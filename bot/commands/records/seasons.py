"""`/crazy8-admin season`."""

from discord import app_commands

from bot.commands.boundary import answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.delivery.payload import to_send
from bot.locales import language_for, later
from bot.render.records.seasons import season_announcement, season_question
from bot.render.screen import Screen
from bot.render.voice import Voice
from bot.storage.records import boards, seasons
from bot.tables.records.boards import Measure, Page
from bot.tables.records.books import Book, Period
from bot.tables.refusals import UnknownButton


@app_commands.command(description=later("Close the season, announce its winner and start the next"))
@answered
async def season(call: Call) -> None:
    call.services.limits.reports.spend(call.user_id)
    running = (await seasons.of_server(call.dealer.database, call.guild_id))[-1].number
    await call.add(season_question(call.say, running, await _top(call, running)))


async def press_season(call: Call, number: int) -> None:
    """Close a season, having confirmed it."""
    # A server may let any role use the command, so the proof is the private answer that it gave.
    if not call.on_private_message:
        raise UnknownButton
    say, chosen = call.say, (await call.dealer.servers.defaults(call.guild_id)).language
    if not await seasons.close(call.dealer.database, call.guild_id, number, call.now):
        await call.show(Screen(say("Season {number} is already closed.", number=number)))
        return
    await call.show(Screen(say("Season {number} is closed.", number=number)))
    say = Voice(chosen or language_for(str(call.interaction.guild_locale)))
    news = season_announcement(say, number, await _top(call, number))
    await call.interaction.followup.send(**to_send(news), ephemeral=False)


async def _top(call: Call, number: int) -> Page:
    book = Book(call.guild_id, period=Period.SEASON, number=number)
    return await boards.page(call.dealer.database, book, Measure.RATING, 0, call.user_id)


ACTIONS = (Action("season", press_season),)
