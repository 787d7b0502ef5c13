"""Checks of the database and of the files that hold secrets."""

import os
from pathlib import Path

from sqlalchemy import func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.app.cli.database_path import check_database_path
from bot.app.cli.doctor.report import Report
from bot.app.cli.last_backup import last_backup
from bot.errors import CannotStart
from bot.games.setup import DAY
from bot.storage.database import Database
from bot.storage.installation import backups
from bot.storage.migrate import newest_revision, revision_of
from bot.storage.rows import UNREADABLE
from bot.storage.schema import games, installation

STALE_BACKUP_SECONDS = 1.1 * DAY
_MAY_CREATE_TABLES = select(func.has_schema_privilege(func.current_schema(), "CREATE"))


async def check_database(report: Report, database: Database) -> str | None:
    """Check the database, and return its digest of the last registered commands, if any."""
    with database.explain_errors("read"):
        if database.path and not _check_file(report, database.path):
            return None
    async with database.inspect() as connection:
        revision = await connection.run_sync(revision_of)
        if database.path and await connection.scalar(text("PRAGMA quick_check")) != "ok":
            raise CannotStart(f"{database.path} is damaged. Use crazy8 restore with a backup.")
        if revision == newest_revision():
            report.ok(f"{database.location} is up to date")
            await _check_games(report, connection)
            digest: str | None = await connection.scalar(select(installation.c.commands_digest))
            return digest
        if not database.path and not await connection.scalar(_MAY_CREATE_TABLES):
            raise CannotStart(
                f"The user may not create tables in {database.location}. "
                "Make it the database's owner, with ALTER DATABASE ... OWNER TO ..."
            )
    report.ok(
        f"{database.location} will be {'migrated' if revision else 'set up'} at the next start"
    )
    return None


async def check_backups(report: Report, database: Database, folder: Path | None) -> None:
    """Check the daily backups of a database that can be read."""
    if database.path is None:
        if folder:
            report.note("CRAZY8_BACKUP_FOLDER does nothing on PostgreSQL. Use pg_dump.")
        return
    used = failure = None
    if database.path.exists():
        async with database.inspect() as connection:
            if await connection.run_sync(revision_of) == newest_revision():
                used, failure = await backups(connection)
    if failure:
        raise CannotStart(
            f"The daily backup to {used} failed: {failure}. Check CRAZY8_BACKUP_FOLDER, and the "
            "folder's permissions and free space. The bot tries again each hour, and at start-up."
        )
    if folder := folder or used:
        with database.explain_errors("find the backups of"):
            _check_backup_folder(report, database.path, folder)


def _check_backup_folder(report: Report, path: Path, folder: Path) -> None:
    if not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        raise CannotStart(f"Can't write to {folder}. Create it, or change CRAZY8_BACKUP_FOLDER.")
    last = last_backup(path, folder)
    if last is None:
        report.ok(f"The first will be made in {folder} when the bot runs")
    elif clock.now() - last.made_at > STALE_BACKUP_SECONDS:
        report.note(f"The last is old: {last}. If the bot has been running, its log says why.")
    else:
        report.ok(f"The last is from {last}")


def check_private(report: Report, path: Path) -> None:
    """Note a file that other users can open."""
    # Windows has no such modes.
    if os.name == "posix" and path.exists() and path.stat().st_mode & 0o077:
        # On another user's file, chmod alone would lock the bot out.
        is_ours = path.stat().st_uid == os.getuid()
        first = "" if is_ours else "Make the bot's user its owner. "
        report.note(f"Other users can open {path.name}. {first}Run: chmod 600 {path.resolve()}")


def _check_file(report: Report, path: Path) -> bool:
    """Check that the bot could use a SQLite file, and return whether the file exists."""
    is_new = check_database_path(path)
    companions = [Path(f"{path}{ending}") for ending in ("-wal", "-shm", ".lock")]
    for needed in (path.parent, path, *companions):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise CannotStart(f"Can't write to {needed}. Change its owner, or DATABASE_URL.")
    if is_new:
        report.ok(f"{path} will be created, empty, at the next start")
    check_private(report, path)
    return not is_new


async def _check_games(report: Report, connection: AsyncConnection) -> None:
    if count := await connection.scalar(select(func.count()).where(games.c.status == UNREADABLE)):
        report.note(
            f"Games set aside as unreadable: {count}. The rest play on. "
            f"List them with: SELECT id FROM games WHERE status = '{UNREADABLE}'"
        )
