"""What is stored about the bot itself: its commands, its backups and its pace of calls."""

from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.schema import installation

LONGEST_QUEUE_SECONDS = 5
"""No wait for a call is longer, even if the database's clock has been set back."""
_RESERVE_CALL = text(
    "UPDATE installation "
    "SET next_call_at = least(greatest(next_call_at, now), now + :longest) + :seconds "
    "FROM (SELECT date_part('epoch', clock_timestamp()) AS now) AS clock "
    "RETURNING next_call_at - :seconds - now"
)


class Backups(NamedTuple):
    """The daily backups. A shell may lack the service's settings, so the folder is stored too."""

    folder: Path | None
    failure: str | None
    """Why the last try failed, if it did."""


async def commands_digest(database: Database) -> str | None:
    """The digest of the commands as they were last registered."""
    async with database.read() as connection:
        digest: str | None = await connection.scalar(select(installation.c.commands_digest))
    return digest


async def set_commands_digest(database: Database, digest: str) -> None:
    """Record the digest of the commands just registered."""
    async with database.write() as connection:
        await connection.execute(update(installation).values(commands_digest=digest))


async def backups(connection: AsyncConnection) -> Backups:
    """How the daily backups stood when the bot last looked."""
    row = (await connection.execute(select(installation))).one()
    return Backups(Path(row.backup_folder) if row.backup_folder else None, row.backup_failure)


async def set_backups(database: Database, state: Backups) -> None:
    """Record how the daily backups stand."""
    values = {"backup_folder": state.folder and str(state.folder), "backup_failure": state.failure}
    async with database.write() as connection:
        await connection.execute(update(installation).values(values))


async def reserve_call(database: Database, seconds: float) -> float:
    """Take the next `seconds` of the pace that processes on PostgreSQL share. Returns the wait."""
    async with database.write() as connection:
        await connection.execute(text("SET LOCAL synchronous_commit = off"))
        times = {"seconds": seconds, "longest": LONGEST_QUEUE_SECONDS}
        return max(0.0, float(await connection.scalar(_RESERVE_CALL, times)))
