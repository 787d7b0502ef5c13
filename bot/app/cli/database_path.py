"""Catching a mistyped SQLite path before the bot starts an empty database there."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from bot.errors import CannotStart
from bot.storage.engines import connect_read_only

# In a file's name, these are left over from a comment, a variable or another system's path.
_STRAY_CHARACTER = re.compile(r"""[\\:;#$%{}<>`"'=]""")
_COPIES = (".backup", ".replaced", ".partial")


def check_database_path(path: Path) -> bool:
    """Refuse a path that looks mistyped. Returns whether the bot would create the file."""
    if path.is_dir():
        raise CannotStart(f"DATABASE_URL names the folder {path}. Add a file's name to it.")
    if path.exists():
        if (tables := _table_names(path)) and "alembic_version" not in tables:
            raise CannotStart(f"{path} is another program's database. Change DATABASE_URL.")
        return False
    if doubt := _reason_to_doubt(path):
        raise CannotStart(
            f"There is no database at {path}, and {doubt}. Check DATABASE_URL. "
            "To start a new database there, first create it as an empty file."
        )
    if not path.parent.is_dir():
        raise CannotStart(
            f"There is no database at {path}, and {path.parent} is not a folder. Check "
            "DATABASE_URL, where an absolute path makes four slashes, or create the folder."
        )
    return True


def _reason_to_doubt(path: Path) -> str | None:
    if other := next(filter(_is_our_database, _files_perhaps_meant(path)), None):
        return f"there is one at {other}"
    if path.parent == Path(path.anchor) != Path.cwd():
        return "that is the root folder (a relative path takes only three slashes)"
    if stray := _STRAY_CHARACTER.search(path.name):
        return f"the {stray[0]} in its name looks like a mistake"
    return None


def _files_perhaps_meant(path: Path) -> Iterator[Path]:
    here = Path.cwd()
    # The same path with one slash more, and with one fewer.
    if path.is_relative_to(here):
        yield path.anchor / path.relative_to(here)
    yield here / path.relative_to(path.anchor)
    yield from sorted(path.parent.glob("*"))
    yield from sorted(here.glob("*"))
    # A variable that was once left unexpanded has a folder named after it, such as ${HOME}.
    yield from sorted(here.glob("[$%]*/**/*"))


def _is_our_database(path: Path) -> bool:
    with suppress(sqlite3.Error, OSError):
        if path.is_file() and path.suffix not in _COPIES:
            return _table_names(path) >= {"alembic_version", "games", "seats"}
    return False


def _table_names(path: Path) -> set[str]:
    with closing(connect_read_only(path)) as connection:
        rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in rows}
