"""Bringing a database's schema up to date."""

import logging
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import CannotStart

log = logging.getLogger(__name__)

SCRIPTS = Path(__file__).with_name("migrations")


def newest_revision() -> str | None:
    """The schema revision that this release uses."""
    return _scripts(SCRIPTS).get_current_head()


def revision_of(connection: Connection) -> str | None:
    """A database's schema revision, or None if it is empty. An unknown revision is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and all(s.revision != revision for s in _scripts(SCRIPTS).walk_revisions()):
        raise CannotStart(
            "The database is from a newer release of crazy8, or from another program, and has "
            "been left untouched. Upgrade crazy8, restore a backup, or change DATABASE_URL."
        )
    return revision


def migrate(connection: Connection) -> None:
    """Run every migration that the database has not had, all in one transaction."""
    if connection.dialect.name == "sqlite":
        # The driver opens no transaction for DDL by itself.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    before, newest = revision_of(connection), newest_revision()
    if before == newest:
        return
    log.info("Migrating the database from %s to schema %s", before or "empty", newest)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")


@cache
def _scripts(folder: Path) -> ScriptDirectory:
    return ScriptDirectory(folder)
