"""What is stored about the bot itself: the commands that it registered, and its backups."""

from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.schema import installation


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
