"""Copies of a SQLite file: making one while it is in use, and putting one back."""

import glob
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.storage.engines import connect_read_only

MARK_AS_BACKUP = "PRAGMA user_version=1"
"""A backup says in its header that it is one, so the bot knows however it is put back."""
_TIME = "%Y%m%d-%H%M%S"


def timestamped(path: Path, ending: str, at: float) -> Path:
    """The database's path with a UTC time and an ending added, so that names sort by age."""
    return Path(f"{path}.{datetime.fromtimestamp(at, UTC):{_TIME}}.{ending}")


def dated_backups(path: Path, folder: Path) -> dict[Path, float]:
    """A database's backups in a folder, each with the time in its name."""
    found = {}
    for file in folder.glob(f"{glob.escape(path.name)}.*.backup"):
        with suppress(ValueError):
            written = file.stem.removeprefix(f"{path.name}.")
            found[file] = datetime.strptime(written, _TIME).replace(tzinfo=UTC).timestamp()
    return found


def unfinished_copies(path: Path, folder: Path) -> list[Path]:
    """The files in a folder that a database is being copied to, or once was."""
    return list(folder.glob(f"{glob.escape(path.name)}.*.partial*"))


def back_up(path: Path, target: Path) -> None:
    """Write a consistent snapshot of a database to one file that only its owner can read."""
    with _checked_copy(path, target.parent) as copy:
        copy.replace(target)


def restore(backup: Path, path: Path) -> Path | None:
    """Replace a database that is not in use with a backup. Returns the old file's new path."""
    old_file = timestamped(path, "replaced", time.time()) if path.exists() else None
    if old_file and old_file.exists():
        raise FileExistsError(f"{old_file} is in the way")
    with _checked_copy(backup, path.parent) as copy:
        # A write-ahead log left by a crash belongs to the old file, and would corrupt the new.
        for part in ("", "-wal", "-shm"):
            if old_file and Path(f"{path}{part}").exists():
                Path(f"{path}{part}").rename(f"{old_file}{part}")
            Path(f"{path}{part}").unlink(missing_ok=True)
        copy.replace(path)
    return old_file


@contextmanager
def _checked_copy(path: Path, folder: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(prefix=f"{path.name}.", suffix=".partial", dir=folder)
    os.close(handle)
    try:
        with closing(connect_read_only(path)) as source, closing(sqlite3.connect(name)) as copy:
            # Copying in one step reads one snapshot, and in WAL mode blocks no writer.
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            copy.execute(MARK_AS_BACKUP)
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                # Some SQLite versions raise this themselves, and others return a report.
                damage = sqlite3.DatabaseError("database disk image is malformed")
                damage.sqlite_errorname = "SQLITE_CORRUPT"
                raise damage
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
