"""Two real processes on one PostgreSQL. DMs reach the first, and the server is on the second."""

import asyncio
import json

from tests.app.cli.playing import Table
from tests.loopback import CALLBACK, SEND, SYNC, Loopback, until
from tests.postgres.cluster import fetch


async def stored_steps(url, table):
    """How many moves the database holds for a table's open game."""
    query = """SELECT state, (SELECT string_agg(log, ' ') FROM rounds WHERE game_id = id)
        FROM games WHERE open_channel_id = $1"""
    ((state, earlier),) = await fetch(url, query, table.channel.id)
    return len(json.loads(state).get("log", ())) + len((earlier or "").split())


async def start_together(loopback, url):
    options = {"env": {"DATABASE_URL": url}, "shard_count": 2}
    first, second = await asyncio.gather(
        *(loopback.start("tests.postgres.brisk", shard_ids=[n], **options) for n in (0, 1))
    )
    assert (first.log + second.log).count("Migrating") == 1
    assert loopback.count(SYNC) == 1
    assert loopback.count("POST /applications/*/emojis") == len(loopback.emojis) > 0
    while await fetch(url, "SELECT count(*) FROM shards WHERE up") != [(2,)]:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return first, second


async def race(url, table):
    """Click the same move in a DM and in the server at once."""
    person, message, buttons = await until(table.offer)
    in_server = await person.slash(table.channel, "crazy8 hand").answer()
    clicks = [person.click(shown, custom_id=buttons[0]) for shown in (message, in_server)]
    answers = [await click.words() for click in clicks]
    table.step += 1
    assert sum("did nothing" in answer for answer in answers) == 1, answers
    assert await stored_steps(url, table) == table.step


async def test_two_processes_race_outlive_their_database_and_finish_matches(cluster, url):
    async with Loopback(shards=2, rate_limits=False) as loopback:
        tables = [Table(loopback, shard=1, by_dm=True) for _ in range(2)]
        first, second = await start_together(loopback, url)
        table, _ = await asyncio.gather(*(table.deal() for table in tables))
        assert {request.host for request in loopback.requests(CALLBACK)} == {second.host}
        await table.move()
        assert loopback.requests(CALLBACK)[-1].host == first.host
        await until(lambda: "Ready as" in first.log and "Ready as" in second.log)
        for _ in range(4):
            await race(url, table)

        person, message, buttons = await until(table.offer)
        await asyncio.to_thread(cluster.crash)
        try:
            refused = await person.click(message, custom_id=buttons[0]).words()
        finally:
            await asyncio.to_thread(cluster.start)
        assert "nothing was changed" in refused
        assert await stored_steps(url, table) == table.step
        await person.click(message, custom_id=buttons[0]).answer()
        table.step += 1

        await asyncio.gather(*(table.finish() for table in tables))
        moves = "SELECT string_agg(log, ' ') FROM rounds GROUP BY game_id"
        stored = [len(log.split()) for (log,) in await fetch(url, moves)]
        assert sorted(stored) == sorted(table.step for table in tables)
        assert await fetch(url, "SELECT count(*) FROM results") == [(4,)]
        for bot in (first, second):
            assert await bot.terminate() == 0
            assert "Traceback" not in bot.log
            assert "s3cret" not in bot.log
        assert not loopback.violations


async def test_a_killed_processs_messages_and_clocks_are_taken_over(url):
    async with Loopback(shards=2, rate_limits=False) as loopback:
        table, solo = Table(loopback, shard=1, by_dm=True), Table(loopback, shard=1)
        first, second = await start_together(loopback, url)
        await solo.alice.slash(solo.channel, "crazy8 start").answer()
        with loopback.inject("hang", SEND, channel=table.bob.dm) as held:
            await table.deal()
            await until(lambda: held.hits)
            await second.kill()
        assert [request.host for request in loopback.requests(SEND, channel=table.bob.dm)] == [
            second.host
        ]
        lapse_now = """UPDATE games SET due_at = 1,
            state = jsonb_set(state::jsonb, '{clock}', '{"alarm": "lapse", "alarm_at": 1}')::text
            WHERE open_channel_id = $1"""
        await fetch(url, lapse_now, solo.channel.id)

        await table.bob.dm.messages.wait_for()
        (sent,) = loopback.requests(SEND, channel=table.bob.dm, status=200)
        assert sent.host == first.host
        for _ in range(3):
            await table.move()
        assert await stored_steps(url, table) == 3
        await solo.channel.messages.wait_for(lambda lobby: not lobby.buttons("c8:join"))
        assert sorted(await fetch(url, "SELECT status FROM games")) == [("closed",), ("playing",)]
        assert "Traceback" not in first.log
        assert not loopback.violations
