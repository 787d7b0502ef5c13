"""What is stored about the bot itself: its downtime and its registered commands."""

from sqlalchemy import select, update

from bot.storage.database import Database
from bot.storage.schema import installation


async def beat(database: Database, now: float, allowed_gap: float) -> float:
    """Record that the bot is up and return its total downtime.

    A silence longer than `allowed_gap` since any process last said so counts as downtime.
    """
    async with database.write() as connection:
        row = (await connection.execute(select(installation).with_for_update())).one()
        gap = now - (row.alive_at or now)
        downtime: float = row.downtime + (gap if gap > allowed_gap else 0)
        await connection.execute(update(installation).values(alive_at=now, downtime=downtime))
    return downtime


async def commands_digest(database: Database) -> str | None:
    """The digest of the commands as they were last registered."""
    async with database.read() as connection:
        digest: str | None = await connection.scalar(select(installation.c.commands_digest))
    return digest


async def set_commands_digest(database: Database, digest: str) -> None:
    """Record the digest of the commands just registered."""
    async with database.write() as connection:
        await connection.execute(update(installation).values(commands_digest=digest))
