"""`/crazy8 leaderboard`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.boundary import answered
from bot.commands.buttons import Action
from bot.commands.call import Call
from bot.locales import later
from bot.render.records import boards as render
from bot.storage.records import boards, seasons
from bot.tables.records.boards import Board, Measure, Page, Scope
from bot.tables.records.books import ANY_RULES, EVERY_SERVER, Period
from bot.tables.refusals import StorageUnavailable

Number = Range[int, 1, 999_999_999]
"""An option that counts from 1, and fits in a custom id."""


def _choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=name, value=str(value)) for value, name in names.items()]


@app_commands.command(description=later("See who is winning"))
@app_commands.describe(
    by=later("What to rank by"),
    period=later("The stretch of time to count"),
    rules=later("Count only one rule set"),
    board=later("Matches between people here, against computers, or in every server"),
    season=later("The number of a past season"),
    page=later("The page to open"),
)
@app_commands.choices(
    by=_choices(render.MEASURE_NAMES),
    period=_choices(render.PERIOD_NAMES),
    rules=_choices(render.RULES_NAMES),
    board=_choices(render.SCOPE_NAMES),
)
@answered
async def leaderboard(
    call: Call,
    by: str | None = None,
    period: str = Period.ALL.value,
    rules: str = ANY_RULES,
    board: str | None = None,
    season: Number | None = None,
    page: Number = 1,
) -> None:
    asked = Board(
        Scope(board or (Scope.GLOBAL if call.in_dm else Scope.SERVER)),
        Measure(by or Measure.RATING),
        rules,
        Period.SEASON if season else Period(period),
        season or 0,
    )
    shown, note = asked.nearest(), ""
    if shown.period is not asked.period:
        note = call.say("Seasons belong to one server, so this board is for all time.")
    elif by and shown.measure is not asked.measure:
        note = call.say("Ratings come from matches between a server's people, so this is by wins.")
    await _show(call, shown, page - 1, note)


async def press_board(call: Call, page: int, _button: str, token: str) -> None:
    """Show a page of the board that a button or a menu names."""
    await _show(call, Board.from_token(token).nearest(), page)


async def _show(call: Call, board: Board, number: int, note: str = "") -> None:
    call.services.limits.reports.spend(call.user_id)
    say, database = call.say, call.dealer.database
    guild_id = EVERY_SERVER if call.in_dm and board.scope is Scope.GLOBAL else call.guild_id
    calendar = await seasons.of_server(database, guild_id) if guild_id else []
    running = len(calendar)
    if board.season > running:
        await call.tell(say("This server is only in season {number}.", number=running))
        return
    if board.season == running:
        board = replace(board, season=0)

    async def read() -> Page:
        book = board.book(guild_id, running, call.now)
        return await boards.page(database, book, board.measure, number, call.user_id)

    page = await read()
    if page.own and board.scope is not Scope.GLOBAL and page.own.name != call.player.name:
        with suppress(StorageUnavailable):
            await boards.rename(database, guild_id, call.player)
        page = await read()
    if not page.lines and board.scope is Scope.SERVER:
        note = say("Matches against computers alone have a board of their own, in the last menu.")
    screen = render.board_screen(say, board, page, calendar, opted_in=call.person.global_board)
    await call.show(replace(screen, text=note))


ACTIONS = (Action("board", press_board),)
