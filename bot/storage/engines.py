"""The SQLAlchemy engines for SQLite and PostgreSQL."""

import os
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import CannotStart
from bot.storage.postgres_url import connect_arguments

BUSY_SECONDS = 2
"""How long a move waits for another connection's lock."""
CONNECT_SECONDS = 10

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_POSTGRES_SETUP = (
    f"SET lock_timeout = '{BUSY_SECONDS}s'",
    # A machine that vanishes in mid-transaction must not keep its games locked.
    "SET idle_in_transaction_session_timeout = '30s'",
)


def file_of(url: URL) -> Path | None:
    """The SQLite file that a URL names, or None for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def pooled_engine(url: URL, statement_seconds: float) -> AsyncEngine:
    """Connections for the running bot. On PostgreSQL, each statement has a time limit."""
    if path := file_of(url):
        engine = _sqlite(str(path), pool_reset_on_return=None)
        return _run_on_connect(engine, [f"PRAGMA {pragma}" for pragma in _PRAGMAS])
    return _run_on_connect(_postgres(url, statement_seconds, pool_pre_ping=True), _POSTGRES_SETUP)


def maintenance_engine(url: URL) -> AsyncEngine:
    """Single connections with no time limit, for migrating, copying and waiting on locks."""
    if path := file_of(url):
        # Foreign keys stay off, or rebuilding a table would delete the rows that refer to it.
        return _sqlite(str(path), poolclass=NullPool)
    return _postgres(url, None, poolclass=NullPool)


def reading_engine(url: URL) -> AsyncEngine:
    """Single connections that leave the database exactly as they find it."""
    if path := file_of(url):
        uri, pragma = _way_to_read(path)
        return _run_on_connect(_sqlite(uri, poolclass=NullPool), [pragma])
    return maintenance_engine(url).execution_options(postgresql_readonly=True)


def connect_read_only(path: Path) -> sqlite3.Connection:
    """A plain sqlite3 connection for reading a file without changing it."""
    uri, pragma = _way_to_read(path)
    connection = sqlite3.connect(uri, uri=True)
    connection.execute(pragma)
    return connection


def _way_to_read(path: Path) -> tuple[str, str]:
    """The URI to open, and the first statement to run."""
    uri, pragma = path.absolute().as_uri(), "PRAGMA query_only=ON"
    may_create_files = os.access(path.parent, os.W_OK)
    if not Path(f"{path}-wal").exists():
        # A read-only connection would create a write-ahead log, and leave it behind.
        return f"{uri}?{'mode=rw' if may_create_files else 'immutable=1'}", pragma
    if may_create_files or Path(f"{path}-shm").exists():
        # Closing a read-write connection would merge the log into the file.
        return f"{uri}?mode=ro", pragma
    # No program has the file open, and only this way keeps the log's index in memory.
    return f"{uri}?mode=ro&vfs=unix-none", "PRAGMA locking_mode=EXCLUSIVE"


def _sqlite(name: str, **options: Any) -> AsyncEngine:
    uri = {"uri": "true"} if name.startswith("file:") else {}
    url = URL.create("sqlite+aiosqlite", database=name, query=uri)
    return _engine(url, {"timeout": BUSY_SECONDS}, **options)


def _postgres(url: URL, statement_seconds: float | None, **options: Any) -> AsyncEngine:
    limits = {"timeout": CONNECT_SECONDS, "command_timeout": statement_seconds}
    arguments = connect_arguments(url) | limits
    try:
        return _engine(URL.create("postgresql+asyncpg"), arguments, **options)
    except ImportError:
        raise CannotStart(
            "DATABASE_URL names PostgreSQL, which needs the postgres extra. "
            'In the project\'s folder, run: pip install ".[postgres]"'
        ) from None


def _engine(url: URL, arguments: dict[str, Any], **options: Any) -> AsyncEngine:
    # Parameters hold seeds, so they must stay out of error messages.
    return create_async_engine(url, hide_parameters=True, connect_args=arguments, **options)


def _run_on_connect(engine: AsyncEngine, statements: Sequence[str]) -> AsyncEngine:
    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        for statement in statements:
            cursor.execute(statement)
        cursor.close()
        connection.commit()

    return engine
