"""Turning a PostgreSQL URL, as psql or a hosting provider writes it, into asyncpg's arguments."""

import os
import re
import ssl
from typing import Any

from sqlalchemy import URL

from bot.errors import CannotStart

# These tune other drivers. asyncpg would pass them on to the server, which refuses them.
_IGNORED = re.compile(
    "channel_binding|connect_timeout|connection_limit|fallback_application_name|gssencmode|"
    r"keepalives\w*|pool_timeout|sslcompression|sslsni|tcp_user_timeout"
)
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_CERTIFICATE_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


def connect_arguments(url: URL) -> dict[str, Any]:
    """The `dsn` for a URL, and an `ssl` context if it asks for the system's certificates."""
    query = {k: v[-1] for k, v in url.normalized_query.items() if not _IGNORED.fullmatch(k)}
    if wanted := query.pop("ssl", "").lower():
        query.setdefault("sslmode", _SSL_MODES.get(wanted, wanted))
    if (schema := query.pop("schema", "public")) != "public":
        query["search_path"] = schema
    arguments: dict[str, Any] = {}
    authority, mode = _option(query, "sslrootcert"), _option(query, "sslmode") or "prefer"
    if authority == "system" and mode != "disable":
        arguments["ssl"] = _trusting_the_system(query)
    elif authority and mode in ("allow", "prefer"):
        # In these modes asyncpg would ignore the certificate, and accept any server.
        query["sslmode"] = "verify-ca"
    return arguments | {"dsn": url.set(query=query).render_as_string(hide_password=False)}


def remedy(url: URL, error: BaseException) -> str:
    """What to do about a failure to connect."""
    for name in url.query:
        if re.search(rf'parameter:? "?{re.escape(name)}\b|`{re.escape(name)}`', str(error), re.I):
            return f"Remove {name} from DATABASE_URL, or correct it."
    if isinstance(error, ssl.SSLCertVerificationError) or "root certificate" in str(error):
        return (
            "Check the host in DATABASE_URL, and give sslrootcert the file of the authority that "
            "signed the server's certificate, or the word system for a public one."
        )
    files = [name for name in _CERTIFICATE_FILES if url.query.get(name, "system") != "system"]
    if files and isinstance(error, FileNotFoundError | PermissionError | ssl.SSLError):
        return f"Check the file that DATABASE_URL gives for {' and '.join(files)}."
    return "Check that the server is up, and the user, password and name in DATABASE_URL."


def _option(query: dict[str, str], name: str) -> str | None:
    return query.get(name) or os.environ.get(f"PG{name.upper()}")


def _trusting_the_system(query: dict[str, str]) -> ssl.SSLContext:
    """Anyone can get a certificate from a public authority, so the host's name is checked too."""
    context = ssl.create_default_context()
    try:
        if own := _option(query, "sslcert"):
            context.load_cert_chain(own, _option(query, "sslkey"), query.get("sslpassword", ""))
        if revoked := _option(query, "sslcrl"):
            context.load_verify_locations(revoked)
            context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    except OSError as error:
        raise CannotStart(
            f"Can't use the sslcert, sslkey or sslcrl in DATABASE_URL: {error.strerror}."
        ) from None
    return context
