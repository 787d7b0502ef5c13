"""Opening the database, and the transactions that every query runs in."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Table, event, exc
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import CannotStart
from bot.storage.migrate import migrate
from bot.tables.refusals import StorageUnavailable

log = logging.getLogger(__name__)

BUSY_SECONDS = 2
OWNER_ONLY = 0o600
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Database:
    """One SQLite file, which this process has to itself, or a shared PostgreSQL."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.path = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self._play = self._engine()
        # Reports have their own connections, so that no move ever queues behind one.
        self._reports = self._engine()
        self._writing = asyncio.Lock()
        self._file_lock: FileLock | None = None
        self._failing = False

    @property
    def exclusive(self) -> bool:
        """Whether no other process writes here, which makes caches safe."""
        return self.path is not None

    @property
    def location(self) -> str:
        """Where the data is, without any password."""
        return str(self.path or self.url.set(query={}).render_as_string(hide_password=True))

    async def open(self) -> None:
        """Create or migrate the database, ready for use."""
        try:
            if self.path:
                self._take_file(self.path)
            async with self._play.begin() as connection:
                await connection.run_sync(migrate)
        except (exc.DBAPIError, OSError) as error:
            raise CannotStart(f"Can't open the database {self.location}: {_cause(error)}") from None

    async def close(self) -> None:
        """Close every connection and let another process in."""
        await self._reports.dispose()
        await self._play.dispose()
        if self._file_lock:
            self._file_lock.release()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, durable once the block ends. This process runs one at a time."""
        async with self._writing:
            with self._faults():
                async with self._play.begin() as connection:
                    yield connection

    @asynccontextmanager
    async def read(self, *, report: bool = False) -> AsyncIterator[AsyncConnection]:
        """A connection for a quick look-up, or for a report that may take a while."""
        with self._faults():
            async with (self._reports if report else self._play).connect() as connection:
                yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can take an ON CONFLICT clause."""
        return sqlite.insert(table) if self.path else postgresql.insert(table)

    def _engine(self) -> AsyncEngine:
        # Parameters hold seeds, so they must stay out of error messages.
        if not self.path:
            url = self.url.set(drivername="postgresql+asyncpg")
            return create_async_engine(url, hide_parameters=True, pool_pre_ping=True)
        engine = create_async_engine(
            self.url.set(drivername="sqlite+aiosqlite"),
            hide_parameters=True,
            pool_reset_on_return=None,
            connect_args={"timeout": BUSY_SECONDS},
        )
        event.listen(engine.sync_engine, "connect", _set_pragmas)
        return engine

    def _take_file(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file_lock = FileLock(f"{path}.lock", mode=OWNER_ONLY, thread_local=False)
        try:
            self._file_lock.acquire(blocking=False)
        except Timeout:
            raise CannotStart(f"Another crazy8 is already running on {path}.") from None
        # SQLite gives its -wal and -shm files the mode of this one.
        path.touch(OWNER_ONLY)
        path.chmod(OWNER_ONLY)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            if not self._failing:
                log.warning("The database is unavailable, so moves are refused: %s", _cause(error))
            self._failing = True
            raise StorageUnavailable from None
        self._failing = False


def _set_pragmas(connection: Any, _record: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0] or type(error).__name__
