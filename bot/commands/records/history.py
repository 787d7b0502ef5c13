"""`/crazy8 history`."""

import asyncio
import re

import discord
from discord import app_commands

from bot.commands.boundary import answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.commands.records.boards import Number
from bot.locales import later
from bot.render.records import history as render
from bot.render.records.history import EVERYONE, PAGE_MATCHES, Shelf
from bot.render.records.transcript import round_text, transcript_screen
from bot.storage.records import history as stored
from bot.tables.game import Game
from bot.tables.records import sheets
from bot.tables.refusals import ServerOnly, UnknownButton

_DISCORD_ID_LIMIT = 2**63


@app_commands.command(description=later("Look back at matches, with score sheets and transcripts"))
@app_commands.describe(
    player=later("Whose matches, if not yours"),
    everyone=later("List all of this server's matches?"),
    match=later("The number of a match to open"),
    transcript=later("Get a transcript of that match, or of the latest?"),
    page=later("The page to open"),
)
@answered
async def history(
    call: Call,
    player: discord.User | None = None,
    everyone: bool = False,
    match: Number | None = None,
    transcript: bool = False,
    page: Number = 1,
) -> None:
    whose = player.id if player else EVERYONE if everyone else call.user_id
    if transcript and not match:
        match = next((game.id for game in await _listed(call, Shelf(whose))), None)
    if not match:
        await _show_list(call, Shelf(whose, page - 1))
    elif transcript:
        await press_transcript(call, match)
    else:
        await _show_sheet(call, match, page - 1, Shelf(whose))


async def press_history(call: Call, whose: str, page: int, _button: str) -> None:
    """Show a page of someone's matches, or of everyone's."""
    await _show_list(call, Shelf(_user_id(whose), page))


async def press_sheet(
    call: Call, game_id: int, page: int, _button: str, whose: str, list_page: int
) -> None:
    """Show a page of a score sheet, remembering the list that it was opened from."""
    await _show_sheet(call, game_id, page, Shelf(_user_id(whose), list_page))


async def press_transcript(call: Call, game_id: int) -> None:
    """Send a match as a text file."""
    if game := await _open(call, game_id):
        match, rounds = sheets.match_view(game), []
        for play in sheets.replay(game, await stored.logs(call.dealer.database, game_id)):
            rounds.append(round_text(call.say, match.table, play))
            # Other tables move between the rounds of a long match.
            await asyncio.sleep(0)
        await call.add(transcript_screen(call.say, match, rounds, sheets.open_seed(game)))


async def _show_list(call: Call, shelf: Shelf) -> None:
    call.services.limits.reports.spend(call.user_id)
    games = await _listed(call, shelf)
    if not games and shelf.page:
        shelf = Shelf(shelf.user_id)
        games = await _listed(call, shelf)
    matches = [sheets.match_view(game) for game in games[:PAGE_MATCHES]]
    more = len(games) > PAGE_MATCHES
    await call.show(
        render.history_screen(call.say, matches, shelf, call.user_id, more=more, in_dm=call.in_dm)
    )


async def _listed(call: Call, shelf: Shelf) -> list[Game]:
    """A page of matches and the first of the next. A DM lists one's own, from every server."""
    if call.in_dm and shelf.user_id != call.user_id:
        raise ServerOnly
    return await stored.recent(
        call.dealer.database,
        call.interaction.guild_id,
        shelf.user_id,
        skip=shelf.page * PAGE_MATCHES,
        most=PAGE_MATCHES + 1,
    )


async def _show_sheet(call: Call, game_id: int, page: int, shelf: Shelf) -> None:
    if game := await _open(call, game_id):
        match, rounds = sheets.match_view(game), await stored.sheet(call.dealer.database, game)
        await call.show(
            await asyncio.to_thread(render.sheet_screen, call.say, match, rounds, page, shelf)
        )


async def _open(call: Call, game_id: int) -> Game | None:
    """A match of this server or, in a DM, of the caller's. Otherwise the caller is answered."""
    call.services.limits.reports.spend(call.user_id)
    game = await stored.match(call.dealer.database, game_id)
    if game and (call.user_id in game.user_ids if call.in_dm else game.guild_id == call.guild_id):
        return game
    await call.tell(
        call.say("I have no match #{number} here. `/crazy8 history` lists them.", number=game_id)
    )
    return None


def _user_id(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= _DISCORD_ID_LIMIT:
        raise UnknownButton
    return int(text)


ACTIONS = (
    Action("history", press_history),
    Action("sheet", press_sheet),
    Action("transcript", press_transcript),
)
