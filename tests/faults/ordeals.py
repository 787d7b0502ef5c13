"""Seeded ordeals for the real process. The tests run them briefly, a benchmark at length."""

import asyncio
from random import Random

from tests.crowd import Crowd
from tests.faults.audit import audit
from tests.loopback import CALLBACK, Loopback, until

CHANNEL_ROUTES = "* /channels/*"


async def kills(seed, times, tables):
    """SIGKILL the bot at random moments under load. Returns the audit, the crowd and the log."""
    random = Random(seed)
    async with Loopback(seed=seed, rate_limits=False, check_schema=False) as loopback:
        bot = await loopback.start("bot", "run")
        async with Crowd(loopback, tables, players=3, target=60) as crowd:
            for _ in range(times):
                await crowd.make_moves(random.randint(1, 10 * tables))
                await asyncio.sleep(random.uniform(0, 0.02))
                await bot.kill()
                await bot.start()
            await crowd.every_table_moves()
        return await _verdict(bot, crowd)


async def failing_discord(seed, moves, tables, drops):
    """Play through 429s, 5xx, hangs, lost replies and gateway drops, with every body checked."""
    async with Loopback(seed=seed, rate_limits=False) as loopback:
        bot = await loopback.start("bot", "run", env={"CRAZY8_LOG_LEVEL": "DEBUG"})
        async with Crowd(loopback, tables, players=3, target=60) as crowd:
            faults = [
                loopback.inject(429, CHANNEL_ROUTES, probability=0.03),
                loopback.inject(500, CHANNEL_ROUTES, probability=0.02),
                loopback.inject(503, CHANNEL_ROUTES, probability=0.03),
                loopback.inject(503, CHANNEL_ROUTES, probability=0.02, applied=True),
                loopback.inject("hang", CHANNEL_ROUTES, probability=0.02, seconds=0.5),
                loopback.inject("lost_reply", CHANNEL_ROUTES, probability=0.03),
                loopback.inject("lost_reply", CALLBACK, probability=0.02),
                loopback.inject("hang", CALLBACK, probability=0.01, seconds=0.1),
            ]
            for drop in range(drops):
                await crowd.make_moves(moves // drops, 300)
                loopback.gateway.drop(resumable=drop % 2 == 0)
                await until(lambda: bot.connected, 120)
            assert all(fault.hits for fault in faults)
            loopback.clear_faults()
            await crowd.every_table_moves()
        return await _verdict(bot, crowd)


async def _verdict(bot, crowd):
    assert await bot.terminate(10) == 0
    return audit(bot.database, crowd), crowd, bot.log
