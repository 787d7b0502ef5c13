"""Seeded ordeals for the real process. The tests run them briefly, a benchmark at length."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from random import Random

from tests.crowd import Crowd
from tests.faults.audit import audit
from tests.faults.endings import Endings
from tests.faults.tournaments import Club, audit_club
from tests.loopback import CALLBACK, EDIT, EDIT_REPLY, SEND, START_THREAD, Loopback, until

CHANNEL_ROUTES = "* /channels/*"


def inject_faults(loopback):
    """Have about one channel call in six fail in some way, and some answers and edits of hands."""
    return [
        loopback.inject(429, CHANNEL_ROUTES, probability=0.03),
        loopback.inject(500, CHANNEL_ROUTES, probability=0.02),
        loopback.inject(503, CHANNEL_ROUTES, probability=0.03),
        loopback.inject(503, CHANNEL_ROUTES, probability=0.02, applied=True),
        loopback.inject("hang", CHANNEL_ROUTES, probability=0.02, seconds=0.5),
        loopback.inject("lost_reply", CHANNEL_ROUTES, probability=0.03),
        loopback.inject(30046, EDIT, probability=0.05),
        loopback.inject("lost_reply", CALLBACK, probability=0.02),
        loopback.inject("hang", CALLBACK, probability=0.01, seconds=0.1),
        loopback.inject("lost_reply", "* /webhooks/*", probability=0.02),
        loopback.inject(50027, EDIT_REPLY, probability=0.05),
    ]


def make_trouble(loopback, crowd, random):
    """Do one of the things that Discord or a moderator does now and then, briefly."""
    channel = random.choice(crowd.tables).channel
    later = partial(asyncio.get_running_loop().call_later, random.uniform(0.1, 1))
    match random.randrange(6):
        case 0 | 1 as kind:
            loopback.rate_limits.block(random.uniform(0.1, 1), cloudflare=bool(kind))
        case 2:
            channel.set_bot_permissions(send_messages=False)
            later(partial(channel.set_bot_permissions, send_messages=None))
        case 3:
            channel.guild.uploads_limited = True
            later(setattr, channel.guild, "uploads_limited", False)
        case 4:
            for message in channel.messages:
                message.remove_embeds()
        case 5:
            later(loopback.inject(40004, SEND, channel=channel).clear)


async def kills(seed, times, tables, *, everything=False, **process):
    """SIGKILL the bot at random moments under load. Returns the audit, the crowd and the log.

    With `everything`, Discord fails meanwhile, and a club holds one tournament after another.
    """
    random = Random(seed)
    async with Loopback(seed=seed, rate_limits=False, check_schema=False) as loopback:
        bot = await loopback.start("bot", "run", **process)
        crowd = Crowd(loopback, tables, players=3, target=60)
        club, endings = Club(crowd, 9) if everything else None, Endings(crowd)
        for table in (*crowd.tables, *filter(None, [club])):
            await endings.watch(table.channel)
        async with AsyncExitStack() as playing:
            await playing.enter_async_context(crowd)
            if club:
                await playing.enter_async_context(club)
                inject_faults(loopback)
                loopback.inject("lost_reply", START_THREAD, probability=0.1)
            for _ in range(times):
                await crowd.make_moves(random.randint(1, 3 * tables), 120)
                if everything and random.random() < 0.3:
                    make_trouble(loopback, crowd, random)
                await asyncio.sleep(random.uniform(0, 0.02))
                await bot.kill()
                await bot.start()
            loopback.clear_faults()
            await crowd.every_table_moves(seconds=120)
            if club:
                await club.finish()
        await endings.wait_until_told(bot.database)
        broken, crowd, log = await _verdict(bot, crowd)
        broken |= endings.audit(bot.database)
        if club:
            broken |= await audit_club(bot.env["DATABASE_URL"], club)
            crowd.tournaments = club.finished
        return broken, crowd, log


async def failing_discord(seed, moves, tables, drops):
    """Play through failing calls, other trouble and gateway drops, with every body checked."""
    random = Random(seed)
    async with Loopback(seed=seed, rate_limits=False) as loopback:
        bot = await loopback.start("bot", "run", env={"CRAZY8_LOG_LEVEL": "DEBUG"})
        async with Crowd(loopback, tables, players=3, target=60) as crowd:
            faults = inject_faults(loopback)
            for drop in range(drops):
                for _ in range(5):
                    make_trouble(loopback, crowd, random)
                    await crowd.make_moves(moves // drops // 5, 300)
                loopback.gateway.drop(resumable=drop % 2 == 0)
                await until(lambda: bot.connected, 120)
            await until(lambda: all(fault.hits for fault in faults), 120)
            loopback.clear_faults()
            await crowd.every_table_moves(seconds=120)
        return await _verdict(bot, crowd)


async def _verdict(bot, crowd):
    assert await bot.terminate(10) == 0
    return audit(bot.database, crowd), crowd, bot.log
