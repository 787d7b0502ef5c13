"""Opening the database, and the transactions that every query runs in."""

import asyncio
import logging
import sqlite3
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, BigInteger, Table, exc, func, literal, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import CannotStart
from bot.games.refusals import StorageUnavailable
from bot.storage import engines, postgres_url
from bot.storage.backup import back_up
from bot.storage.migrate import migrate, newest_revision, revision_of

log = logging.getLogger(__name__)

OWNER_ONLY = 0o600
PLAY_SECONDS = 5
REPORT_SECONDS = 60
LONGEST_JOB_SECONDS = 150
"""PostgreSQL releases a `one_at_a_time` lock after this long, in case its holder has hung."""


class Database:
    """A SQLite file used by this process alone, or a PostgreSQL that processes may share."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.path = engines.file_of(url)
        self.available = True
        """False from a failure until the next successful write."""
        self._gameplay = engines.pooled_engine(url, PLAY_SECONDS)
        # Reports have their own connections, so that no move ever queues behind one.
        self._reports = engines.pooled_engine(url, REPORT_SECONDS)
        self._maintenance = engines.maintenance_engine(url)
        self._write_lock = asyncio.Lock()
        self._file_lock: FileLock | None = None
        self._is_open = False

    @property
    def exclusive(self) -> bool:
        """Whether no other process writes here, which makes caches safe."""
        return self.path is not None

    @property
    def location(self) -> str:
        """Where the data is, without any password."""
        return str(self.path or self.url.set(query={}).render_as_string(hide_password=True))

    async def open(self) -> None:
        """Create or migrate the database, ready for use. Opening it again does nothing."""
        if self._is_open:
            return
        with self.explain_errors("open"):
            if self.path:
                await self._prepare_file(self.path)
            async with self.maintenance("migrate") as connection:
                await connection.run_sync(migrate)
            async with self._gameplay.connect():
                self._is_open = True

    async def close(self) -> None:
        """Close every connection, and release the SQLite file's lock."""
        self._is_open = False
        await self._reports.dispose()
        await self._gameplay.dispose()
        if self._file_lock:
            self._file_lock.release()

    def require_file(self) -> None:
        """Refuse if this is a SQLite file that doesn't exist."""
        with self.explain_errors("read"):
            if self.path and not self.path.exists():
                raise CannotStart(
                    f"There is no database at {self.path}. "
                    "Run this in the bot's folder, or set DATABASE_URL."
                )

    def lock_file(self) -> None:
        """Lock a SQLite file against other crazy8 processes until `close`."""
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file_lock = FileLock(f"{self.path}.lock", mode=OWNER_ONLY, thread_local=False)
            try:
                self._file_lock.acquire(blocking=False)
            except Timeout:
                raise CannotStart(
                    f"Another crazy8 is already running on {self.path}. Stop it first."
                ) from None

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, durable once the block ends. This process runs one at a time."""
        async with self._write_lock:
            with self._detect_outage():
                async with self._gameplay.begin() as connection:
                    yield connection
            if not self.available:
                self.available = True
                log.info("The database is available again")

    @asynccontextmanager
    async def read(self, *, report: bool = False) -> AsyncIterator[AsyncConnection]:
        """A connection for a quick look-up, or for a report that may take a while."""
        with self._detect_outage():
            async with (self._reports if report else self._gameplay).connect() as connection:
                yield connection

    @asynccontextmanager
    async def inspect(self) -> AsyncIterator[AsyncConnection]:
        """A read-only connection. It needs no `open`, and is safe while a bot is running."""
        with self.explain_errors("read"):
            async with engines.reading_engine(self.url).connect() as connection:
                yield connection

    @asynccontextmanager
    async def maintenance(self, job: str) -> AsyncIterator[AsyncConnection]:
        """A transaction with no time limit. Processes that name the same job take turns."""
        async with self._maintenance.begin() as connection:
            if not self.exclusive:
                key = literal(zlib.crc32(f"crazy8 {job}".encode()), BigInteger)
                await connection.execute(select(func.pg_advisory_xact_lock(key)))
            yield connection

    @asynccontextmanager
    async def one_at_a_time(self, job: str) -> AsyncIterator[None]:
        """Hold a PostgreSQL lock during the block, so that one process at a time does a job."""
        limit = f"SET LOCAL idle_in_transaction_session_timeout = '{LONGEST_JOB_SECONDS}s'"
        lock = AsyncExitStack()
        try:
            with self._detect_outage():
                connection = await lock.enter_async_context(self.maintenance(job))
                await connection.execute(text(limit))
            yield
        finally:
            # A connection that has been lost has already released its lock.
            with suppress(exc.DBAPIError, OSError):
                await lock.aclose()

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can take an ON CONFLICT clause."""
        return sqlite.insert(table) if self.path else postgresql.insert(table)

    @contextmanager
    def explain_errors(self, verb: str) -> Iterator[None]:
        """Turn a database error into a `CannotStart` that begins "Can't <verb> the database"."""
        try:
            yield
        # The driver raises ValueError for the parts of a URL that only it reads.
        except (exc.DBAPIError, sqlite3.Error, OSError, ValueError) as error:
            raise CannotStart(
                f"Can't {verb} the database {self.location}: {_cause(error)}. {self._remedy(error)}"
            ) from None

    async def _prepare_file(self, path: Path) -> None:
        self.lock_file()
        revision = None
        if await asyncio.to_thread(path.exists):
            async with self.inspect() as connection:
                revision = await connection.run_sync(revision_of)
        await asyncio.to_thread(_make_private, path)
        if revision and revision != newest_revision():
            # The name has no date, so a migration that keeps failing can't fill the disk.
            target = Path(f"{path}.schema-{revision}.backup")
            with self.explain_errors("back up, and so won't migrate,"):
                await asyncio.to_thread(back_up, path, target)
            log.info("Backed up to %s", target)

    def _remedy(self, error: Exception) -> str:
        if not self.path:
            return postgres_url.remedy(self.url, getattr(error, "orig", error))
        code = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return "Check the path, or put a good backup in place with crazy8 restore."
        return "Check the path, its permissions and the free space on its disk."

    @contextmanager
    def _detect_outage(self) -> Iterator[None]:
        """Turn an outage into `StorageUnavailable`. Errors that mean a bug pass through."""
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
            if self.available:
                log.warning("The database is unavailable, so moves are refused: %s", _cause(error))
            self.available = False
            raise StorageUnavailable from None


def _make_private(path: Path) -> None:
    if not path.exists():
        path.touch(OWNER_ONLY)
    # SQLite gives a new -wal or -shm file the main file's mode, but doesn't change an old one.
    for part in ("", "-wal", "-shm"):
        # Only a file's owner may change its mode. Another user's file is used as it is.
        with suppress(FileNotFoundError, PermissionError):
            Path(f"{path}{part}").chmod(OWNER_ONLY)


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".") or type(error).__name__
