import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from bot.errors import CannotStart
from bot.storage.migrate import revision_of
from bot.storage.schema import metadata
from tests.storage.club import database_at, open_club
from tests.storage.releases import release_later


def describe(connection):
    """Every table in full, including what Alembic's comparison passes over."""
    found = inspect(connection)
    return {
        name: (
            [(c["name"], str(c["type"]), c["nullable"], c["default"]) for c in columns],
            found.get_pk_constraint(name),
            found.get_foreign_keys(name),
            sorted(map(in_words, found.get_indexes(name) + found.get_unique_constraints(name))),
            found.get_check_constraints(name),
            connection.dialect.name == "sqlite" and sqlite_options(connection, name),
        )
        for (_, name), columns in found.get_multi_columns().items()
        if name != "alembic_version"
    }


def in_words(index):
    return json.dumps(index, default=str)


def sqlite_options(connection, name):
    made = connection.scalar(text("SELECT sql FROM sqlite_master WHERE name = :n"), {"n": name})
    return [option for option in ("AUTOINCREMENT", "WITHOUT ROWID") if option in made]


async def test_the_migrations_produce_exactly_the_metadata(club):
    def compare(connection):
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        migrated = describe(connection)
        metadata.drop_all(connection)
        metadata.create_all(connection)
        assert migrated == describe(connection)
        assert migrated.keys() == metadata.tables.keys()

    async with club.database.maintenance("test") as connection:
        await connection.run_sync(compare)


async def test_a_later_release_migrates_and_then_this_one_is_refused(url, monkeypatch, tmp_path):
    async with open_club(url) as club:
        game = await club.deal()
    with monkeypatch.context() as later:
        release_later(later, tmp_path)
        async with open_club(url) as club:
            assert (await club.move(game)).match.step == 1
            assert await club.rows(text("later FROM games")) == [(None,)]
    with pytest.raises(CannotStart, match="newer release"):
        async with open_club(url):
            pass


async def test_a_migration_that_fails_leaves_the_old_schema_whole(url, monkeypatch, tmp_path):
    async with open_club(url) as club, club.database.inspect() as connection:
        before = await connection.run_sync(describe)
    today = release_later(monkeypatch, tmp_path, then="op.execute('DELETE FROM nowhere')")
    with pytest.raises(CannotStart, match="nowhere"):
        async with open_club(url):
            pass
    async with database_at(url).inspect() as connection:
        assert await connection.run_sync(revision_of) == today
        assert await connection.run_sync(describe) == before


async def test_inspecting_can_change_nothing(club):
    with pytest.raises(CannotStart, match=r"read-?only"):
        async with club.database.inspect() as connection:
            await connection.execute(text("DELETE FROM installation"))
