"""Shortcuts past the parts of starting a bot that are the same in every test."""

import functools
import sqlite3
from contextlib import closing

from sqlalchemy import StaticPool, create_engine

from bot.storage.migrate import migrate


def copy_migrated(path):
    """Put an empty, up-to-date SQLite database here. The migrations run once in a process."""
    path.write_bytes(_migrated())


async def register_in_english(tree, _database):
    """Stands in for `Tree.register`, which spends a tenth of a second on translations."""
    await tree.sync()


@functools.cache
def _migrated():
    with closing(sqlite3.connect(":memory:")) as raw:
        with create_engine("sqlite://", creator=lambda: raw, poolclass=StaticPool).begin() as empty:
            migrate(empty)
        return raw.serialize()
