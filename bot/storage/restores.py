"""Telling that a database has been restored, and keeping its ids from being used twice."""

from datetime import UTC, datetime

from sqlalchemy import Table, delete, func, insert, literal, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backup import MARK_AS_BACKUP
from bot.storage.database import Database
from bot.storage.schema import games, installation, jobs, metadata, origin, shards

IDS_PER_SECOND = 2
"""More games than any one bot opens, on average."""
IDS_SINCE = datetime(2025, 1, 1, tzinfo=UTC).timestamp()

# pg_restore writes a row to a new table, in a new transaction. A recovery starts a new timeline.
_FINGERPRINT = "concat_ws(' ', tableoid, xmin, {timeline})"
_TIMELINE = (
    "greatest((pg_control_checkpoint()).timeline_id, "
    "(pg_control_recovery()).min_recovery_end_timeline)"
)
_MAY_READ_TIMELINE = text(
    "SELECT has_function_privilege('pg_control_checkpoint()', 'execute') "
    "AND has_function_privilege('pg_control_recovery()', 'execute')"
)


async def mark(database: Database) -> None:
    """Have the next start treat the database as restored."""
    async with database.write() as connection:
        if database.path:
            await connection.execute(text(MARK_AS_BACKUP))
        else:
            await _set_origin(connection, "restored")


async def is_marked(database: Database, connection: AsyncConnection) -> bool:
    """Whether the database has been restored since a bot last started on it."""
    if database.path:
        return bool(await connection.scalar(text("PRAGMA user_version")))
    differs = text(f"SELECT fingerprint != {await _fingerprint(connection)} FROM origin")
    return bool(await connection.scalar(differs))


async def take_mark(database: Database, connection: AsyncConnection) -> bool:
    """As `is_marked`, but true only once, however many processes start together."""
    # On SQLite, this write also opens the transaction that the mark's removal must share.
    await connection.execute(update(installation).values(id=installation.c.id))
    restored = await is_marked(database, connection)
    if database.path:
        await connection.execute(text("PRAGMA user_version=0"))
    else:
        await _set_origin(connection, "")
        await connection.execute(
            update(origin).values(fingerprint=text(await _fingerprint(connection)))
        )
    return restored


async def skip_lost_ids(database: Database, connection: AsyncConnection, now: float) -> None:
    """Move each table's next id past those given out after the backup, which buttons still carry.

    Nothing records how many there were. A number that grows with the time is above them all, even
    when one backup is restored twice.
    """
    lowest = int((now - IDS_SINCE) * IDS_PER_SECOND)
    for table in metadata.sorted_tables:
        if table.dialect_options["sqlite"]["autoincrement"]:
            await _raise_last_id(database, connection, table, lowest)


async def queue_open_games(
    connection: AsyncConnection, job_kind: str, now: float, seconds_apart: float
) -> int:
    """Give each open game a job, soonest due first, and return how many there are."""
    turn = func.row_number().over(order_by=games.c.due_at.nulls_last())
    each = select(literal(job_kind), games.c.id, now + (turn - 1) * literal(seconds_apart))
    await connection.execute(delete(jobs).where(jobs.c.kind == job_kind))
    new = insert(jobs).from_select(
        ["kind", "key", "due_at"], each.where(games.c.ended_at.is_(None))
    )
    return (await connection.execute(new)).rowcount


async def add_downtime(connection: AsyncConnection, seconds: float) -> None:
    """Give every clock so much longer."""
    await connection.execute(update(shards).values(downtime=shards.c.downtime + seconds))


async def _fingerprint(connection: AsyncConnection) -> str:
    # Some hosting providers keep the server's control data to themselves.
    timeline = _TIMELINE if await connection.scalar(_MAY_READ_TIMELINE) else "NULL"
    return _FINGERPRINT.format(timeline=timeline)


async def _set_origin(connection: AsyncConnection, fingerprint: str) -> None:
    await connection.execute(delete(origin))
    await connection.execute(insert(origin).values(fingerprint=fingerprint))


async def _raise_last_id(
    database: Database, connection: AsyncConnection, table: Table, lowest: int
) -> None:
    statements = [
        "SELECT setval(s, greatest(nextval(s), :lowest)) FROM pg_get_serial_sequence(:name, 'id') s"
    ]
    if database.path:
        statements = [
            "INSERT INTO sqlite_sequence SELECT :name, 0 "
            "WHERE :name NOT IN (SELECT name FROM sqlite_sequence)",
            "UPDATE sqlite_sequence SET seq = max(seq, :lowest) WHERE name = :name",
        ]
    for statement in statements:
        await connection.execute(text(statement), {"name": table.name, "lowest": lowest})
