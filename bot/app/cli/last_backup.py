"""Finding the newest backup, for `status` and `doctor`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.storage.backup import dated_backups


class Backup(NamedTuple):
    """A backup's time and file."""

    made_at: float
    file: Path

    def __str__(self) -> str:
        return f"{datetime.fromtimestamp(self.made_at, UTC):%Y-%m-%d %H:%M} UTC, {self.file}"


def last_backup(database: Path, folder: Path | None) -> Backup | None:
    """The newest backup in the backups' folder or beside the database."""
    made = dated_backups(database, database.parent) | dated_backups(
        database, folder or database.parent
    )
    return max((Backup(at, file) for file, at in made.items()), default=None)
