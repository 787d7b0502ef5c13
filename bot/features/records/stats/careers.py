"""Keeping each person's running totals, so that `stats` need not read all their results."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.results.queries import upsert
from bot.features.records.results.tallies import EVERY_SERVER, NO_SERVER
from bot.features.records.schema import careers, results
from bot.features.records.stats.model import Career
from bot.storage.database import Database

ResultRow = Mapping[Any, Any]
Key = tuple[int, int, str]
"""A career's user id, server id and opponents."""

_KEY_COLUMNS = careers.primary_key.columns.keys()
_ALL = select(*careers.primary_key, *(careers.c[name] for name in Career._fields))


async def of_person(
    connection: AsyncConnection, user_id: int, guild_id: int | None
) -> dict[str, Career]:
    """A person's careers by their opponents, in one server or, with None, everywhere."""
    theirs = careers.c.user_id == user_id, careers.c.guild_id == (guild_id or EVERY_SERVER)
    return {league: one for (_, _, league), one in (await _read(connection, *theirs)).items()}


async def add_match(
    database: Database, connection: AsyncConnection, rows: Sequence[ResultRow]
) -> None:
    """Add one match's results. The caller holds the lock on records."""
    before = await _read(
        connection,
        careers.c.user_id.in_([row["user_id"] for row in rows]),
        careers.c.guild_id.in_((EVERY_SERVER, rows[0]["guild_id"])),
    )
    await _write(database, connection, _added(rows, before))


async def rebuild(
    database: Database, connection: AsyncConnection, user_ids: Collection[int]
) -> None:
    """Add up people's careers again, after they lose a server's results."""
    await connection.execute(delete(careers).where(careers.c.user_id.in_(user_ids)))
    theirs = select(results).where(results.c.user_id.in_(user_ids))
    rows = await connection.execute(theirs.order_by(results.c.ended_at, results.c.game_id))
    await _write(database, connection, _added(rows.mappings(), {}))


def _added(rows: Iterable[ResultRow], before: Mapping[Key, Career]) -> dict[Key, Career]:
    """The careers that these results change. The oldest result must come first."""
    changed: dict[Key, Career] = {}
    for row in rows:
        match = row["place"] == 1, row["points"], row["best_round"], row["counted"]
        for key in _keys(row):
            changed[key] = changed.get(key, before.get(key, Career())).after(*match)
    return changed


def _keys(row: ResultRow) -> Iterator[Key]:
    for guild_id in {row["guild_id"], EVERY_SERVER} - {NO_SERVER}:
        for league in filter(None, (row["league"], row["level"])):
            yield row["user_id"], guild_id, league


async def _read(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> dict[Key, Career]:
    rows = await connection.execute(_ALL.where(*conditions))
    return {(user, guild, league): Career(*rest) for user, guild, league, *rest in rows}


async def _write(database: Database, connection: AsyncConnection, new: dict[Key, Career]) -> None:
    rows = [dict(zip(_KEY_COLUMNS, key, strict=True)) | one._asdict() for key, one in new.items()]
    await upsert(database, connection, careers, rows)
