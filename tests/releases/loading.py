"""Putting a recorded database into either kind of empty one, with the schema that it had."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import Boolean, MetaData, text

from bot.storage.migrate import SCRIPTS
from tests.storage.club import database_at

LAST_ID = 50
"""Higher than any recorded id, as if the newest rows had been deleted."""


async def as_a_release_left_it(url, dump, *changes):
    """Load a dump, after running some SQL on its rows."""
    database = database_at(url)
    async with database.maintenance("test") as connection:
        await connection.run_sync(_load, dump, changes)
    await database.close()


def _load(connection, dump, changes):
    with closing(sqlite3.connect(":memory:")) as recorded:
        recorded.executescript(dump.read_text(encoding="utf-8"))
        recorded.executescript(";".join(changes))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(SCRIPTS))
        command.upgrade(config, *recorded.execute("SELECT * FROM alembic_version").fetchone())
        schema = MetaData()
        schema.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            connection.execute(table.delete())
            for row in recorded.execute(f"SELECT {', '.join(table.c.keys())} FROM {table.name}"):
                values = [
                    bool(v) if isinstance(c.type, Boolean) and v is not None else v
                    for c, v in zip(table.c, row, strict=True)
                ]
                connection.execute(table.insert().values(values))
        for (name,) in recorded.execute("SELECT name FROM sqlite_sequence"):
            if connection.dialect.name == "sqlite":
                setting = f"UPDATE sqlite_sequence SET seq = {LAST_ID} WHERE name = '{name}'"
            else:
                setting = f"SELECT setval('{name}_id_seq', {LAST_ID})"
            connection.execute(text(setting))
