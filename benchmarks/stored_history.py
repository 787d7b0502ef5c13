"""A server's past: one day is played, and SQL copies it for all the others."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import (
    URL,
    BigInteger,
    ColumnElement,
    Table,
    func,
    insert,
    literal,
    select,
    text,
    true,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.stored_games import dealt_game, play_out, store_at
from bot.features.daily import model as daily
from bot.features.daily.schema import attempts
from bot.features.daily.streaks import Totals
from bot.features.records.results.recording import record
from bot.features.records.results.tallies import Period
from bot.features.records.schema import results, seasons, tallies
from bot.features.tournaments.schema import entries, tournaments
from bot.games.game import Game
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.setup import DAY, HouseRules, Setup
from bot.storage.database import Database
from bot.storage.schema import games, rounds, seats
from tests.postgres.cluster import fetch

MATCHES_A_DAY = 100
TABLE_SEATS = 4
ENTRANTS = 200
NEW_ID = literal(10**12, BigInteger)
"""Any multiple of this, added to a user id, gives one that nobody has."""


async def store_history(url: URL, guild_id: int, user_ids: Sequence[int], days: int) -> None:
    """Fill an empty database with days on which everyone played the daily deal.

    The first 400 people also played a match each day, and the first 200 a tournament each week.
    """
    began_at = time.time() - days * DAY
    dailies = _daily_deals(guild_id, user_ids, began_at)
    matches = _matches(guild_id, user_ids, began_at)
    await store_at(url, matches + dailies, map(Person, user_ids))
    database = Database(url)
    await database.open()
    async with database.maintenance("history") as connection:
        if database.path:
            await connection.execute(text("PRAGMA cache_size=-500000"))
        else:
            # Checking each row's foreign keys would take longer than all the rest.
            await connection.execute(text("SET session_replication_role = replica"))
        for game in matches:
            await record(database, connection, game)
        scored = {"score": 0} | Totals(1, 0, 0, 1, 1)._asdict()
        played = [
            scored | {"user_id": game.user_ids[0], "day": game.part_of, "game_id": game.id}
            for game in dailies
        ]
        await connection.execute(insert(attempts), played)
        await _repeat_day(connection, len(matches + dailies), days)
        await _add_tournaments(connection, guild_id, user_ids[:ENTRANTS], began_at, days)
        for number in range(1, 1 + days // 30):
            ended = {"number": number, "ended_at": began_at + number * 30 * DAY}
            await connection.execute(insert(seasons).values(guild_id=guild_id, **ended))
        if not database.path:
            for table in (games, tournaments):
                await connection.execute(
                    select(func.setval(f"{table}_id_seq", func.max(table.c.id)))
                )
    await database.close()
    if not database.path:
        # PostgreSQL would otherwise do these for the new rows while it is being timed.
        for statement in ("VACUUM ANALYZE", "CHECKPOINT"):
            await fetch(url.render_as_string(hide_password=False), statement)


def _daily_deals(guild_id: int, user_ids: Sequence[int], at: float) -> list[Game]:
    place = Place(guild_id, 1, "Card Club", "games", "en", owner_id=1)
    first = play_out(daily.deal(place, Player(1, "Regular"), daily.day_at(at), "history", at), at)
    return [
        replace(_seating(first, [user_id]), place=replace(place, owner_id=user_id))
        for user_id in user_ids
    ]


def _matches(guild_id: int, user_ids: Sequence[int], at: float) -> list[Game]:
    setup, found = Setup(house=HouseRules(rounds=2)), []
    for first in range(0, MATCHES_A_DAY * TABLE_SEATS, TABLE_SEATS):
        found.append(
            play_out(dealt_game(guild_id, 1, user_ids[first : first + TABLE_SEATS], setup, at), at)
        )
    return found


def _seating(game: Game, user_ids: Sequence[int]) -> Game:
    copy = game.copy()
    for number, user_id in enumerate(user_ids):
        copy.update_seat(number, user_id=user_id)
    return copy


async def _repeat_day(connection: AsyncConnection, games_a_day: int, days: int) -> None:
    by_day = {"id": games_a_day, "game_id": games_a_day, "ended_at": DAY}
    by_day |= dict.fromkeys(("day", "finished", "streak", "best_streak"), 1)
    for table in (games, seats, rounds, results, attempts):
        await _repeat(connection, table, days - 1, by_day)
    for period, length in ((Period.WEEK, 7), (Period.MONTH, 30), (Period.SEASON, 30)):
        await _repeat(
            connection, tallies, days // length, {"number": 1}, tallies.c.period == period
        )
    # A match deletes its players' past weeks and months, so only people who stopped have any.
    for period in (Period.WEEK, Period.MONTH):
        those = tallies.c.period == period
        latest = await connection.scalar(select(func.max(tallies.c.number)).where(those))
        past = update(tallies).where(those, tallies.c.number < latest)
        await connection.execute(past.values(user_id=tallies.c.user_id + tallies.c.number * NEW_ID))


async def _repeat(
    connection: AsyncConnection,
    table: Table,
    times: int,
    steps: dict[str, Any],
    which: ColumnElement[bool] = true(),  # noqa: B008
) -> None:
    """Copy a table's rows so many times, moving some columns on by a step each time."""
    if times:
        count = select(literal(1).label("n")).cte(recursive=True, nesting=True)
        count = count.union_all(select(count.c.n + 1).where(count.c.n < times))
        values = [c + count.c.n * steps[c.name] if c.name in steps else c for c in table.c]
        copies = select(*values).select_from(count.join(table, true())).where(which)
        await connection.execute(insert(table).from_select(table.c, copies.order_by(count.c.n)))


async def _add_tournaments(
    connection: AsyncConnection, guild_id: int, user_ids: Sequence[int], at: float, days: int
) -> None:
    """Only what lists of past tournaments read. Their states are left empty."""
    first = {"id": 1, "guild_id": guild_id, "channel_id": 1, "name": "Weekly Cup", "ended_at": at}
    await connection.execute(insert(tournaments).values(**first, version=1, state="", posted=""))
    placed = [
        {"user_id": user_id, "tournament_id": 1, "is_organiser": False, "place": n, "points": 24}
        for n, user_id in enumerate(user_ids, 1)
    ]
    await connection.execute(insert(entries), placed)
    for table in (tournaments, entries):
        await _repeat(
            connection, table, days // 7, {"id": 1, "tournament_id": 1, "ended_at": 7 * DAY}
        )
