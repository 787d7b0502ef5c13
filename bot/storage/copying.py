"""Copying a SQLite database into an empty PostgreSQL, in one transaction."""

import hashlib
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from sqlalchemy import Row, Table, delete, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import CannotStart
from bot.storage.database import Database
from bot.storage.schema import installation, metadata, origin, shards

BATCH_ROWS = 1000
Progress = Callable[[int], object]
_NEVER_EMPTY = (installation, origin, shards)
"""A database has a row in each of these as soon as the bot has started on it."""


async def count_rows(database: Database) -> int:
    """The number of rows in all tables together."""
    async with database.inspect() as connection:
        counts = [select(func.count()).select_from(table) for table in metadata.sorted_tables]
        return sum([await connection.scalar(count) or 0 for count in counts])


async def copy_database(source: Database, target: Database, progress: Progress) -> None:
    """Copy every table, and commit only if every row reads back the same.

    Import `bot.app.features` first, so that `metadata` holds every feature's tables.
    `progress` counts each row twice: when it is written and when it is checked.
    """
    async with source.inspect() as reading:
        with target.explain_errors("copy into"):
            async with target.maintenance("copy") as writing:
                await _lock_and_require_empty(writing, target.location)
                for table in metadata.sorted_tables:
                    written = await _copy_table(table, reading, writing, progress)
                    if written != await _stored_checksum(table, writing, progress):
                        raise CannotStart(
                            f"The copy of the table {table.name} differs from the original, "
                            "so nothing was kept. Go on using the SQLite file."
                        )
                    await _advance_id_sequence(table, reading, writing)


async def _lock_and_require_empty(connection: AsyncConnection, location: str) -> None:
    for table in metadata.sorted_tables:
        await connection.execute(text(f"LOCK TABLE {_quoted(table, connection)} IN EXCLUSIVE MODE"))
        if table not in _NEVER_EMPTY and (await connection.execute(table.select().limit(1))).all():
            raise CannotStart(
                f"{location} already holds data, in the table {table.name}, so nothing was copied. "
                "Put an empty database in DATABASE_URL."
            )
    for table in _NEVER_EMPTY:
        await connection.execute(delete(table))


async def _copy_table(
    table: Table, reading: AsyncConnection, writing: AsyncConnection, progress: Progress
) -> int:
    checksum = 0
    async for rows in _batches(table, reading, progress):
        await writing.execute(insert(table), [row._asdict() for row in rows])
        checksum += _checksum(rows)
    await writing.execute(text(f"ANALYZE {_quoted(table, writing)}"))
    return checksum


async def _stored_checksum(table: Table, connection: AsyncConnection, progress: Progress) -> int:
    return sum([_checksum(rows) async for rows in _batches(table, connection, progress)])


async def _advance_id_sequence(
    table: Table, reading: AsyncConnection, writing: AsyncConnection
) -> None:
    if (column := table.autoincrement_column) is None:
        return
    last = await writing.scalar(select(func.max(column))) or 0
    # Buttons still carry the ids of deleted games, so those ids must never be reused.
    last_issued = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
    last = max(last, await reading.scalar(last_issued, {"name": table.name}) or 0)
    sequence = func.pg_get_serial_sequence(_quoted(table, writing), column.name)
    await writing.execute(select(func.setval(sequence, last + 1, False)))


async def _batches(
    table: Table, connection: AsyncConnection, progress: Progress
) -> AsyncIterator[Sequence[Row[Any]]]:
    async with connection.stream(select(table)) as result:
        async for rows in result.partitions(BATCH_ROWS):
            yield rows
            progress(len(rows))


def _checksum(rows: Sequence[Row[Any]]) -> int:
    # A sum ignores the order of rows, which the two databases need not share.
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


def _quoted(table: Table, connection: AsyncConnection) -> str:
    return connection.dialect.identifier_preparer.format_table(table)
