"""Shortcuts for a bot on simcord, past work that is the same in every test or that only waits.

The storage tests and the slow tests take none of them.
"""

import asyncio
import functools
import sqlite3
from contextlib import closing

import aiosqlite
from discord import app_commands
from sqlalchemy import StaticPool, create_engine

from bot.delivery import icons
from bot.storage.migrate import migrate

_suit_icon = functools.cache(icons.suit_icon)


def take_shortcuts(monkeypatch, database):
    """Prepare for a bot that is about to start on the SQLite file `database`."""
    if not database.exists():
        copy_migrated(database)
    monkeypatch.setattr(app_commands.Group, "get_translated_payload", _in_english_only)
    monkeypatch.setattr(icons, "suit_icon", _suit_icon)
    monkeypatch.setattr(aiosqlite.Connection, "_execute", _execute_in_this_thread)


def copy_migrated(path):
    """Put an empty, up-to-date SQLite database here. The migrations run once in a process."""
    path.write_bytes(_migrated())


async def _in_english_only(group, tree, _translator):
    return group.to_dict(tree)


async def _execute_in_this_thread(_connection, function, *arguments, **options):
    """Handing each call to SQLite's thread costs more than the call. Other tasks still run."""
    if arguments[:1] == ("PRAGMA synchronous=FULL",):
        arguments = ("PRAGMA synchronous=OFF",)
    result = function(*arguments, **options)
    if function.__name__ in ("execute", "executemany", "commit"):
        await asyncio.sleep(0)
    return result


@functools.cache
def _migrated():
    with closing(sqlite3.connect(":memory:")) as raw:
        with create_engine("sqlite://", creator=lambda: raw, poolclass=StaticPool).begin() as empty:
            migrate(empty)
        return raw.serialize()
