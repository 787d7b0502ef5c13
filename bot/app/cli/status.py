"""`crazy8 status`: how much the bot is used, read from its database."""

import asyncio
from pathlib import Path

import click
from sqlalchemy import distinct, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import __version__, clock
from bot.app.cli.last_backup import last_backup
from bot.errors import CannotStart
from bot.games.setup import DAY
from bot.games.status import Status
from bot.settings import Settings, load_settings
from bot.storage import installation
from bot.storage.database import Database
from bot.storage.migrate import newest_revision, revision_of
from bot.storage.schema import games, seats, servers


def run_status() -> None:
    """Print each figure on a line."""
    facts = {"Version": __version__} | asyncio.run(_read(load_settings()))
    for name, value in facts.items():
        click.echo(f"{name + ':':20}{value}")


async def _read(settings: Settings) -> dict[str, str]:
    database = Database(settings.database_url)
    database.require_file()
    async with database.inspect() as connection:
        if await connection.run_sync(revision_of) != newest_revision():
            raise CannotStart(f"This release has yet to use {database.location}. Start it first.")
        facts = await _usage(connection, clock.now() - 7 * DAY)
        if database.path:
            size = _file_size(database.path)
            folder, failure = await installation.backups(connection)
            backup = str(last_backup(database.path, settings.backup_folder or folder) or "none")
            backup += f". The last try failed: {failure}" if failure else ""
        else:
            size = await connection.scalar(func.pg_database_size(func.current_database())) or 0
            backup = "unknown, since PostgreSQL's own tools make it"
    return facts | {"Database": f"{size / 1e6:,.1f} MB, {database.location}", "Last backup": backup}


async def _usage(connection: AsyncConnection, since: float) -> dict[str, str]:
    is_open, ended = games.c.ended_at.is_(None), games.c.ended_at >= since
    lately = select(games.c.id).where(is_open).union_all(select(games.c.id).where(ended))
    counts = {
        "Servers": select(func.count()).where(servers.c.removed_at.is_(None)),
        "Open games": select(func.count()).where(is_open),
        "Players this week": select(func.count(distinct(seats.c.user_id))).where(
            seats.c.game_id.in_(lately)
        ),
        "Matches this week": select(func.count()).where(ended, games.c.status == Status.FINISHED),
    }
    return {name: f"{await connection.scalar(count):,}" for name, count in counts.items()}


def _file_size(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, Path(f"{path}-wal")) if file.exists())
