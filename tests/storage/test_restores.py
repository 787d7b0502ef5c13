"""A restore is noticed once, on either database, and no id is ever given out twice."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

import pytest

from bot import clock
from bot.service.restores import JOB, SPARE_SECONDS
from bot.storage import backup, restores
from bot.storage.schema import jobs
from tests.postgres.cluster import Cluster, cluster_for, fetch, programs
from tests.storage.club import CHANNEL, database_at, open_club


@asynccontextmanager
async def started(url):
    """A bot's start. `noticed` counts the times that the features heard of a restore."""
    async with open_club(url) as club:
        club.noticed = 0

        async def count(connection):
            club.noticed += 1

        club.restores.steps.append(count)
        await club.restores.notice()
        yield club


async def run(program, *arguments, **options):
    await asyncio.to_thread(
        subprocess.run, [programs() / program, *arguments], check=True, **options
    )


@pytest.fixture
def copies(url, tmp_path, pytestconfig):
    """The documented ways to back a database up, and to put that back."""
    file, path = tmp_path / "copy", database_at(url).path

    async def back_up():
        if path:
            return backup.back_up(path, file)
        return await run("pg_dump", "--format=custom", f"--file={file}", url)

    async def restore():
        if path:
            return backup.restore(file, path).unlink()
        await cluster_for(pytestconfig).empty_database()
        return await run("pg_restore", "--no-owner", f"--dbname={url}", file)

    return back_up, restore


async def test_no_id_is_used_again_however_often_a_backup_is_restored(url, copies, monkeypatch):
    back_up, restore = copies
    async with started(url) as club:
        await back_up()
        ids = [(await club.lobby(CHANNEL + n)).id for n in range(3)]
    assert (ids, club.noticed) == ([1, 2, 3], 0)
    now = clock.now()
    for seconds in (5, 10):
        monkeypatch.setattr(clock, "now", lambda at=now + seconds: at)
        await restore()
        async with started(url) as club:
            ids += [(await club.lobby(CHANNEL + n)).id for n in range(3)]
        assert club.noticed == 1
    assert ids == sorted(set(ids))
    async with started(url) as club:
        assert ((await club.lobby(CHANNEL + 9)).id, club.noticed) == (ids[-1] + 1, 0)


async def test_each_open_game_gets_a_job_and_more_time_than_the_jobs_take(url, copies):
    back_up, restore = copies
    async with started(url) as club:
        await club.finish(await club.deal())
        games = [await club.deal(CHANNEL + n) for n in range(2)]
        # A clock runs only once its notice is out.
        games = [
            (await club.games.record_delivery(game.id, lambda _, box: box.pending.clear())).game
            for game in games
        ]
        await back_up()
    await restore()
    async with started(url) as club:
        await club.games.downtime.load()
        queued = await club.rows(jobs.c.kind, jobs.c.key, jobs.c.due_at)
        due = {key: at for kind, key, at in queued if kind == JOB}
        assert sorted(due, key=due.get) == [game.id for game in games]
        added = (await club.games.refresh(games[0].id)).deadline - games[0].deadline
        assert added - SPARE_SECONDS > max(due.values()) - min(due.values()) > 0


async def test_a_start_that_fails_half_way_notices_the_restore_again(url):
    async def fail(connection):
        raise RuntimeError

    async with open_club(url) as club:
        await restores.mark(club.database)
        club.restores.steps.append(fail)
        with pytest.raises(RuntimeError):
            await club.restores.notice()
    async with started(url) as club:
        assert club.noticed == 1


@pytest.mark.slow
async def test_postgresql_counts_a_recovery_to_an_earlier_time_but_no_crash_or_upkeep(pytestconfig):
    cluster_for(pytestconfig)
    cluster = Cluster()
    pytestconfig.add_cleanup(cluster.remove)
    cluster.create()
    url = await cluster.empty_database()

    async def noticed():
        async def start():
            async with started(url) as club:
                return club.noticed

        return sum(await asyncio.gather(start(), start()))

    assert await noticed() == 0
    await fetch(url, "VACUUM (FULL, FREEZE)")
    cluster.crash()
    cluster.start()
    assert await noticed() == 0
    cluster.crash()
    (cluster.folder / "data/standby.signal").touch()
    cluster.start()
    await fetch(url, "SELECT pg_promote()")
    assert await noticed() == 1
    assert await noticed() == 0
