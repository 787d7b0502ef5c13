"""The backup of a SQLite database that the bot makes each day."""

import asyncio
import logging
import sqlite3
from pathlib import Path

from bot import clock
from bot.games.setup import DAY
from bot.storage import backup, installation
from bot.storage.database import Database
from bot.storage.installation import Backups

log = logging.getLogger(__name__)

KEPT_DAYS = 14
LOOK_SECONDS = 3600


class DailyBackups:
    """The folder says when the last one was, so a restart makes no extra and misses none."""

    def __init__(self, database: Database, folder: Path | None) -> None:
        self._database, self._folder = database, folder
        self._look_at = 0.0

    async def make_if_due(self) -> None:
        """Make a backup if the newest is a day old. One that fails is tried again in an hour."""
        path, folder, now = self._database.path, self._folder, clock.now()
        if path is None or 0 < self._look_at - now <= LOOK_SECONDS:
            return
        self._look_at, failure = now + LOOK_SECONDS, None
        try:
            if folder:
                newest_at = await asyncio.to_thread(_keep_up, path, folder, now)
                self._look_at = min(self._look_at, newest_at + DAY)
        except (OSError, sqlite3.Error) as error:
            failure = getattr(error, "strerror", None) or str(error)
            log.error("The daily backup to %s failed: %s", folder, failure)
        await installation.set_backups(self._database, Backups(folder, failure))


def _keep_up(path: Path, folder: Path, now: float) -> float:
    """Back up if that is due, and only then delete what has expired. Returns the newest's time."""
    folder.mkdir(mode=0o700, exist_ok=True)
    made = backup.dated_backups(path, folder)
    newest_at = max((at for at in made.values() if at <= now), default=0)
    if now - newest_at < DAY:
        return newest_at
    target = folder / backup.timestamped(path, "backup", now).name
    backup.back_up(path, target)
    log.info("Backed up to %s", target)
    for file, at in made.items():
        # After a long stop every earlier one has expired, and the new one may hold a mistake.
        if now - at >= KEPT_DAYS * DAY and at != newest_at:
            file.unlink(missing_ok=True)
    # A process that was killed in the middle of a backup left these.
    for file in backup.unfinished_copies(path, folder):
        file.unlink(missing_ok=True)
    return now
