"""Reading DATABASE_URL and the backups' folder as people write them."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from sqlalchemy import URL, exc, make_url

DEFAULT_FILE = "crazy8.db"

_VARIABLE = re.compile(
    r"""
      \$ \{ (?:env:)? (\w+) \}           # ${NAME} and ${env:NAME}
    | \$ (?:env:)? ([a-z_]\w*)           # $NAME and $env:NAME
    | % ([a-z_]\w*) % (?![0-9a-f]{2})    # %NAME%, but not percent-encoding such as %C3%A9
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def parse_database_url(text: str | URL, variables: Mapping[str, str]) -> URL:
    """A PostgreSQL URL, or a SQLite URL with an absolute path. Raises ValueError if it is neither.

    `variables`, whose names are in upper case, are expanded in a SQLite path.
    """
    _require_printable(str(text))
    # A PostgreSQL password may hold $ and %, so only a SQLite URL is expanded.
    if isinstance(text, str) and text.startswith("sqlite"):
        text = _expand_variables(text, variables)
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return _postgres_url(url)
    if url.get_backend_name() == "sqlite" and url.database != ":memory:":
        return URL.create("sqlite", database=str(_sqlite_file(url)))
    raise ValueError("should look like sqlite:///crazy8.db or postgresql://user@host/name")


def parse_folder(text: str, variables: Mapping[str, str]) -> Path:
    """The absolute path of a folder, which is written as a SQLite file's path is."""
    _require_printable(text)
    return _absolute(unquote(_expand_variables(text, variables)))


def _require_printable(text: str) -> None:
    if not text.isprintable():
        raise ValueError("has an unprintable character; write a path with / and not with \\")


def _expand_variables(text: str, variables: Mapping[str, str]) -> str:
    def value_of(reference: re.Match[str]) -> str:
        name = reference[reference.lastindex or 0].upper()
        if name not in variables:
            raise ValueError(
                f"uses {reference[0]}, which is not set; "
                "if that is part of the name, write $ as %24 and % as %25"
            )
        return quote(variables[name], errors="replace")

    return _VARIABLE.sub(value_of, text)


def _postgres_url(url: URL) -> URL:
    # Otherwise the rest of the password would be taken for the host, and be logged.
    if "@" in f"{url.host}{url.database}":
        raise ValueError("has an @ in its password, which must be written as %40")
    if not 0 < (url.port or 1) <= 65535:
        raise ValueError("has a port that is not from 1 to 65535")
    return url.set(drivername="postgresql")


def _sqlite_file(url: URL) -> Path:
    # With two slashes, the start of the path is parsed as a host name.
    if url.host or url.username or url.port:
        raise ValueError(
            "needs three slashes before a relative path or ~, as in sqlite:///crazy8.db, "
            "and four before an absolute one"
        )
    written = (url.database or "").strip()
    if not written or written.endswith(("/", "\\")):
        raise ValueError("should end in a file's name, as in sqlite:///crazy8.db")
    return _absolute(written)


def _absolute(written: str) -> Path:
    try:
        path = Path(written).expanduser()
    except RuntimeError:
        raise ValueError(
            f"starts with {Path(written).parts[0]}, which is no user's home folder"
        ) from None
    try:
        return path.resolve()
    except UnicodeEncodeError:
        raise ValueError("has letters that this system's locale lacks; set LANG=C.UTF-8") from None
    except (RuntimeError, OSError) as error:
        raise ValueError(f"has a path that can't be followed ({error})") from None
