"""A full disk, a locked database and a damaged game."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from bot.games.setup import DAY
from tests.crowd import Crowd
from tests.faults.audit import audit
from tests.loopback import CALLBACK, EDIT_REPLY, FOLLOW_UP, Loopback, until
from tests.world import said


@contextmanager
def full_disk(bot):
    """No file may grow, and the next write is torn part-way."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system can't limit another process's files")
    process = psutil.Process(bot.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    log_bytes = bot.database.with_name("crazy8.db-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (log_bytes + 1000, limits[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, limits)


@contextmanager
def locked_database(bot):
    with closing(sqlite3.connect(bot.database, timeout=30)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [full_disk, locked_database])
async def test_moves_are_refused_clearly_and_play_resumes(fault):
    async with Loopback(rate_limits=False) as loopback:
        bot = await loopback.start("bot", "run")

        def refusals():
            routes = (CALLBACK, EDIT_REPLY, FOLLOW_UP)
            bodies = [str(r.body) for route in routes for r in loopback.requests(route)]
            return sum("nothing was changed" in body for body in bodies)

        async with Crowd(loopback, 3, rate=30) as crowd:
            await crowd.every_table_moves()
            with fault(bot):
                await until(lambda: refusals() >= 3)
            await crowd.every_table_moves(3, seconds=15)
        assert await bot.terminate() == 0
        broken = await audit(bot.env["DATABASE_URL"], crowd)
        assert broken == dict.fromkeys(broken, 0)
        assert None not in crowd.answer_seconds
        assert "database is unavailable" in bot.log
        assert "Traceback" not in bot.log


@pytest.mark.parametrize(
    "damage",
    [
        "state = substr(state, 1, 200)",
        """state = json_set(state, '$.log', json('["QH", "QH"]'))""",
        "state = json_set(state, '$.seats', json('[]'))",
        "format = 99",
    ],
)
async def test_an_unreadable_game_is_set_aside_and_the_rest_play_on(world, errors_logged, damage):
    await world.deal(2)
    table = world.table
    await world.deal(2, world.guild.create_text_channel("more"))
    await world.bot.close()
    world.sql(f"UPDATE games SET {damage} WHERE id = 1")
    await world.restart()
    errors_logged.append("Game 1 can't be read and has been set aside. Other games play on.")
    await world.wait(DAY)
    assert (await world.game()).match.step > 0
    assert world.sql("SELECT status FROM games") == [("unreadable",), ("playing",)]
    assert "damaged" in said(await world.press(world.alice, table, "My hand"))
    assert "more" in await world.ask(world.alice, "games")
    assert "table is open" in await world.ask(world.alice, "start")
