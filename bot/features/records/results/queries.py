"""Reading and writing tallies, and the lock under which records change."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, Table, and_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.results.outcomes import OpponentKind
from bot.features.records.results.ratings import Skill
from bot.features.records.results.tallies import LeaderboardKey, Period, Tallies, Tally
from bot.features.records.schema import KEY_COLUMNS, tallies
from bot.storage.database import Database
from bot.storage.schema import installation
from engine.opponents import Level

_OPPONENTS: dict[str, OpponentKind | Level] = {kind: kind for kind in OpponentKind}
_OPPONENTS |= {level: level for level in Level}
_LOCK = select(installation.c.id).with_for_update()


async def lock_records(connection: AsyncConnection) -> None:
    """Keep other processes from changing any record until this transaction ends.

    One lock for everything is enough, as matches end rarely, and it can't deadlock as a lock for
    each player could. Take it after locking any game or person.
    """
    await connection.execute(_LOCK)


def on_leaderboard(key: LeaderboardKey) -> ColumnElement[bool]:
    """The condition that selects one leaderboard's tallies."""
    return and_(*(tallies.c[name] == value for name, value in zip(KEY_COLUMNS, key, strict=True)))


def tally_of(row: Row[*tuple[Any, ...]]) -> Tally:
    """The tally in a row."""
    skill = None if row.mu is None else Skill(row.mu, row.sigma)
    return Tally(row.matches, row.wins, row.points, skill)


def row_of(key: LeaderboardKey, user_id: int, tally: Tally) -> dict[str, Any]:
    """The row for a tally."""
    return dict(zip(KEY_COLUMNS, key, strict=True)) | {
        "user_id": user_id,
        "matches": tally.matches,
        "wins": tally.wins,
        "points": tally.points,
        "mu": tally.skill and tally.skill.mu,
        "sigma": tally.skill and tally.skill.sigma,
        "rating": tally.rating,
        "win_rate": tally.win_rate,
    }


async def read_tallies(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> Tallies:
    """The tallies that meet some conditions."""
    found = {}
    for row in await connection.execute(select(tallies).where(*conditions)):
        key = LeaderboardKey(
            row.guild_id, _OPPONENTS[row.league], row.rule_set, Period(row.period), row.number
        )
        found[key, row.user_id] = tally_of(row)
    return found


async def write_tallies(database: Database, connection: AsyncConnection, new: Tallies) -> None:
    """Store tallies, in place of any that were there."""
    rows = [row_of(key, user_id, tally) for (key, user_id), tally in new.items()]
    await upsert(database, connection, tallies, rows)


async def upsert(
    database: Database, connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]]
) -> None:
    """Insert rows, or replace those that have the same keys."""
    if rows:
        insert = database.insert(table)
        values = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
        statement = insert.on_conflict_do_update(index_elements=table.primary_key, set_=values)
        await connection.execute(statement, rows)
