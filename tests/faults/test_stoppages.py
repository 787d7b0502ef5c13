"""Faults that could stop every table: limits on the whole bot, lost shards and a wrong clock."""

import asyncio
import time

import aiohttp
import pytest

from bot.games.setup import DAY, HOUR
from tests.faults.audit import query, stored_games
from tests.faults.hasty import TURN_SECONDS, shift_clock
from tests.faults.tables import deal, loopback, move, pass_the_turn
from tests.loopback import SEND, Loopback, until
from tests.postgres.cluster import cluster_for, fetch, free_port

__all__ = ["loopback"]
HASTY = "tests.faults.hasty"
SHORT_TURNS = {"SHORT_TURNS": "1", "CRAZY8_COMPUTER_DELAY_SECONDS": "0"}


async def until_health_is(port, status):
    async with asyncio.timeout(15):
        while True:
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
                if response.status == status:
                    return
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("cloudflare", [False, True])
async def test_a_long_limit_on_the_whole_bot_pauses_it_and_costs_nobody_time(loopback, cloudflare):
    port = free_port()
    bot = await loopback.start(HASTY, env={"CRAZY8_MONITOR_PORT": str(port)})
    channel, *users = await deal(loopback)
    # It outlasts both an attempt's timeout and a lease.
    loopback.rate_limits.block(4, cloudflare=cloudflare)
    ends_at = time.time() + 4
    await pass_the_turn(users[0])
    await until_health_is(port, 503)
    await channel.messages.wait_for(lambda m: m.edits)
    await until_health_is(port, 200)
    await move(*users)
    assert loopback.rate_limits.refused <= 2
    assert "will be retried" not in bot.log
    await until(lambda: query(bot.database, "SELECT up FROM shards")[0].up)
    assert stored_games(bot.database)[0].deadline > ends_at + DAY - 1.5


async def test_a_refused_token_pauses_the_bot_and_blames_no_player(loopback):
    bot = await loopback.start(HASTY)
    loopback.inject(401, SEND, times=1)
    await deal(loopback)
    assert "paused" in bot.log
    assert "no longer accepts DISCORD_TOKEN" in bot.log
    assert "will be retried" not in bot.log
    assert query(bot.database, "SELECT * FROM people WHERE dm_refused_at IS NOT NULL") == []


@pytest.mark.parametrize("offsets", [[-HOUR], [30 * DAY, 0]])
async def test_a_jump_of_the_system_clock_leaves_each_turn_the_time_it_had(loopback, offsets):
    bot = await loopback.start(HASTY, env=SHORT_TURNS)
    await deal(loopback, pace="live")
    for offset in offsets:
        shift_clock(bot, offset)
        wanted = time.time() + offset

        def beat_since(wanted=wanted):
            return 0 < query(bot.database, "SELECT alive_at FROM shards")[0].alive_at - wanted < 60

        await until(beat_since)
        await until(lambda: abs(stored_games(bot.database)[0].deadline - wanted) < 60)  # noqa: B023
        assert "t" not in stored_games(bot.database)[0].authors
    await until(lambda: "t" in stored_games(bot.database)[0].authors, 3 * TURN_SECONDS)


async def test_one_shard_down_stops_only_its_own_clocks():
    async with Loopback(shards=2, rate_limits=False) as loopback:
        bot = await loopback.start(HASTY, env=SHORT_TURNS)
        cut_off, healthy = (loopback.add_guild(shard=n).add_channel() for n in (1, 0))
        await deal(loopback, cut_off, pace="live")
        with loopback.gateway.outage(1):
            alone = healthy.guild.add_member("carol")
            await alone.slash(healthy, "crazy8 start", computers=1, pace="live").answer()
            await alone.slash(healthy, "crazy8 deal").answer()
            await until(lambda: {"t", "c"} <= set(stored_games(bot.database)[1].authors))
            assert "t" not in stored_games(bot.database)[0].authors
        await until(lambda: "t" in stored_games(bot.database)[0].authors)


async def test_a_dead_processs_players_are_not_timed_out_by_the_others(request):
    url = await cluster_for(request.config).empty_database()

    async def timed_out():
        rows = await fetch(url, "SELECT state::jsonb ->> 'authors' FROM games ORDER BY id")
        return ["t" in authors for (authors,) in rows]

    async with Loopback(shards=2, rate_limits=False) as loopback:
        options = {"env": SHORT_TURNS | {"DATABASE_URL": url}, "shard_count": 2}
        _, second = [await loopback.start(HASTY, shard_ids=[n], **options) for n in (0, 1)]
        await deal(loopback, loopback.add_guild(shard=1).add_channel(), pace="live")
        await second.kill()
        await deal(loopback, loopback.add_guild(shard=0).add_channel(), pace="live")
        async with asyncio.timeout(30):
            while not (await timed_out())[1]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            assert await timed_out() == [False, True]
            await second.start()
            while not (await timed_out())[0]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)


async def test_removal_during_a_disconnect_that_cannot_resume_is_noticed(loopback):
    bot = await loopback.start(HASTY)
    (removed, *_), (kept, *users) = await deal(loopback), await deal(loopback)
    with loopback.gateway.outage(0, resumable=False):
        removed.guild.remove_bot()
    gone = "SELECT id FROM servers WHERE removed_at IS NOT NULL"
    assert [row.id for row in await until(lambda: query(bot.database, gone))] == [removed.guild.id]
    await until(lambda: bot.log.count("Ready as") >= 1 and bot.connected)
    await move(*users)
    assert [game.status for game in stored_games(bot.database)] == ["closed", "playing"]
    assert [row.id for row in query(bot.database, gone)] != [kept.guild.id]


async def test_a_start_during_a_cloudflare_ban_waits_it_out(loopback):
    bot = await loopback.process(HASTY)
    loopback.rate_limits.block(3600, cloudflare=True)
    bot.spawn()
    await until(lambda: "asks for a wait of 3" in bot.log, 60)
    assert (await bot.terminate(), loopback.rate_limits.refused) == (0, 1)


async def test_the_bot_starts_by_itself_once_a_ban_is_over(loopback):
    bot, limits = (await loopback.process(HASTY)).spawn(), loopback.rate_limits
    await until(lambda: limits.block(0.5, cloudflare=True) or limits.refused, 60)
    await until(lambda: bot.connected, 60)
    await deal(loopback)
    assert "asks for a wait" in bot.log
