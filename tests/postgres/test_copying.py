import asyncio
import subprocess

import pytest
from sqlalchemy import delete, insert

from bot.features.records.schema import seasons
from bot.storage import copying
from bot.storage.schema import games
from tests.postgres.cluster import fetch, programs
from tests.storage.club import ALICE, CHANNEL, GUILD, open_club, sql


@pytest.fixture
async def path(folder, monkeypatch):
    """A SQLite database with rows in every table, whose newest game has been deleted."""
    monkeypatch.setattr(copying, "BATCH_ROWS", 3)
    async with open_club(f"sqlite:///{folder}/crazy8.db") as club:
        await club.finish(await club.deal())
        await club.move(await club.deal())
        await club.execute(delete(games).where(games.c.id == (await club.lobby(CHANNEL + 1)).id))
        await club.people.update(ALICE, pictures=False, dm_refused_at=1_800_000_000.123456)
        await club.execute(insert(seasons).values(guild_id=GUILD, number=1, ended_at=0.1))
        await club.games.downtime.beat(2, {1: True})
    return folder / "crazy8.db"


async def assert_same(path, url):
    names = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    for (name,) in set(names) - {("sqlite_sequence",), ("origin",)}:
        query = f"SELECT * FROM {name}"
        assert set(await fetch(url, query)) == set(sql(path, query)), name


async def test_every_row_arrives_and_play_goes_on_with_fresh_ids(crazy8, path, url):
    result = await crazy8("copy-to-postgres", DATABASE_URL=url)
    assert result.exit_code == 0
    assert "Copying and checking" in result.output
    assert "each reads back the same" in result.output
    assert "s3cret" not in result.output
    await assert_same(path, url)
    async with open_club(url) as club:
        assert (await club.move(await club.games.get(2))).match.step == 2
        assert (await club.lobby(CHANNEL + 2)).id == 4

    again = await crazy8("copy-to-postgres", DATABASE_URL=url)
    assert again.exit_code == 1
    assert "already holds data" in again.output
    assert await fetch(url, "SELECT id FROM games ORDER BY id") == [(1,), (2,), (4,)]


async def test_progress_ends_at_twice_the_rows(path, url):
    steps = []
    async with open_club(f"sqlite:///{path}") as source, open_club(url) as target:
        await copying.copy_database(source.database, target.database, steps.append)
        assert sum(steps) == 2 * await copying.count_rows(target.database)
    assert max(steps) == 3


async def test_a_copy_that_reads_back_differently_is_not_kept(crazy8, path, url):
    async with open_club(url):
        await fetch(url, "ALTER TABLE people ALTER dm_refused_at TYPE real")
    result = await crazy8("copy-to-postgres", DATABASE_URL=url)
    assert result.exit_code == 1
    assert "people differs" in result.output
    assert await fetch(url, "SELECT * FROM games") == []
    assert await fetch(url, "SELECT id, alive_at FROM shards") == [(0, None)]


async def test_it_needs_a_stopped_bot_and_a_postgresql_url(crazy8, path, url):
    assert "Set DATABASE_URL" in (await crazy8("copy-to-postgres")).output
    async with open_club(f"sqlite:///{path}"):
        assert "already running" in (await crazy8("copy-to-postgres", DATABASE_URL=url)).output


async def test_the_advised_pg_dump_and_pg_restore_carry_everything(crazy8, path, cluster, url):
    await crazy8("copy-to-postgres", DATABASE_URL=url)
    restored = await cluster.empty_database("restored")
    for command, its_url in ((["backup"], url), (["restore", path], restored)):
        advice = (await crazy8(*command, DATABASE_URL=url)).output.partition("Use: ")[2]
        env = {"PATH": str(programs()), "DATABASE_URL": its_url}
        await asyncio.to_thread(subprocess.run, advice, shell=True, env=env, check=True)
    await assert_same(path, restored)


async def test_a_copy_counts_as_a_restore_only_if_it_is_of_a_backup(crazy8, path, cluster):
    await crazy8("backup", "old.backup")
    for file, restored in ((path, False), ("old.backup", True)):
        url = await cluster.empty_database()
        await crazy8("copy-to-postgres", file, DATABASE_URL=url)
        async with open_club(url) as club:
            await club.restores.notice()
            assert ((await club.lobby(CHANNEL + 2)).id > 4) == restored
