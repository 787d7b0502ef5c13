"""`crazy8 backup`, `restore` and `copy-to-postgres`."""

import asyncio
import os
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import click
from sqlalchemy import URL

import bot.app.features  # noqa: F401 (adds every feature's tables to those that are copied)
from bot.errors import CannotStart
from bot.settings import load_settings
from bot.storage import backup, copying, restores
from bot.storage.database import Database
from bot.storage.engines import file_of
from bot.storage.migrate import revision_of


def run_backup(target: Path | None) -> None:
    """Back up the operator's SQLite database."""
    path = _configured_sqlite_file('pg_dump --format=custom --file=crazy8.dump "$DATABASE_URL"')
    database = _sqlite_database(path)
    database.require_file()
    with database.explain_errors("back up"):
        target = _backup_file(path, target or path.parent)
        backup.back_up(path, target)
    click.echo(f"Backed up to {target}")


def run_restore(file: Path) -> None:
    """Replace the operator's SQLite database with a backup."""
    path = _configured_sqlite_file('pg_restore --no-owner --dbname="$DATABASE_URL" crazy8.dump')
    old_file = asyncio.run(_restore(file, path))
    click.echo(f"Restored {path} from {file}")
    if old_file:
        click.echo(f"The database that it replaced is now {old_file}")


def run_restored() -> None:
    """Note that the operator has put the database back by other means."""
    database = Database(load_settings().database_url)
    database.require_file()
    asyncio.run(_mark_restored(database))
    click.echo(f"At its next start, the bot treats {database.location} as restored.")


def run_copy(file: Path) -> None:
    """Copy a SQLite file into the operator's PostgreSQL."""
    url = load_settings().database_url
    if file_of(url):
        raise CannotStart("Set DATABASE_URL to the postgresql:// database to copy into.")
    target = Database(url)
    rows = asyncio.run(_copy(file, target))
    click.echo(f"Copied {rows:,} rows to {target.location}, and each reads back the same.")


def _backup_file(database: Path, target: Path) -> Path:
    # Unlike Path.resolve, realpath doesn't raise on a loop of links.
    target = Path(os.path.realpath(target))
    if target.is_dir():
        target /= backup.timestamped(database, "backup", time.time()).name
    if os.path.lexists(target):
        raise CannotStart(f"{target} already exists. Choose another name.")
    if not target.parent.is_dir():
        raise CannotStart(f"There is no folder {target.parent}. Create it first.")
    if not os.access(target.parent, os.W_OK):
        raise CannotStart(f"Can't write to {target.parent}. Name a folder: crazy8 backup FOLDER")
    return target


async def _restore(file: Path, path: Path) -> Path | None:
    await _require_crazy8_database(_sqlite_database(file))
    database = _sqlite_database(path)
    try:
        with database.explain_errors("restore"):
            database.lock_file()
            return backup.restore(file, path)
    finally:
        await database.close()


async def _mark_restored(database: Database) -> None:
    try:
        await database.open()
        await restores.mark(database)
    finally:
        await database.close()


async def _copy(file: Path, target: Database) -> int:
    original = _sqlite_database(file)
    await _require_crazy8_database(original)
    async with original.inspect() as connection:
        is_backup = await restores.is_marked(original, connection)
    async with AsyncExitStack() as opened:
        # An older file must be migrated first, so the rows are read from a copy of it.
        copy = Path(opened.enter_context(tempfile.TemporaryDirectory()), file.name)
        source = _sqlite_database(copy)
        for database in (original, source, target):
            opened.push_async_callback(database.close)
        with original.explain_errors("copy"):
            # No bot of this user's can be running in a folder that they can't write to.
            if os.access(file.parent, os.W_OK):
                original.lock_file()
            backup.back_up(file, copy)
        await source.open()
        await target.open()
        rows = await copying.count_rows(source)
        with click.progressbar(length=2 * rows, label="Copying and checking") as bar:
            await copying.copy_database(source, target, bar.update)
        async with target.write() as connection:
            await restores.take_mark(target, connection)
        if is_backup:
            await restores.mark(target)
    return rows


async def _require_crazy8_database(database: Database) -> None:
    async with database.inspect() as connection:
        if await connection.run_sync(revision_of) is None:
            raise CannotStart(f"{database.location} is not a crazy8 database. Check the path.")


def _configured_sqlite_file(postgres_command: str) -> Path:
    if path := file_of(load_settings().database_url):
        return path
    raise CannotStart(
        f"The database is PostgreSQL, which has its own tool. Use: {postgres_command}"
    )


def _sqlite_database(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))
