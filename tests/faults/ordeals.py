"""Seeded ordeals for the real process. The tests run them briefly, a benchmark at length."""

import asyncio
from functools import partial
from random import Random

from engine.rules import RULE_SETS
from tests.crowd import Crowd
from tests.faults.audit import audit
from tests.faults.endings import Endings
from tests.faults.ordeal_bot import SPEED
from tests.faults.regulars import Regulars
from tests.faults.tournaments import Club, audit_club
from tests.loopback import (
    CALLBACK,
    EDIT,
    EDIT_REPLY,
    OPEN_DM,
    SEND,
    START_THREAD,
    BotProcess,
    Loopback,
    until,
)

BOT = "tests.faults.ordeal_bot"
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


def make_trouble(loopback, crowd, random, club=None):
    """Do one of the things that Discord or a moderator does now and then, briefly."""
    channel = random.choice(crowd.tables).channel
    later = partial(asyncio.get_running_loop().call_later, random.uniform(0.1, 1))
    match random.randrange(10):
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
        case 6:
            channel.set_bot_permissions(view_channel=False)
            later(partial(channel.set_bot_permissions, view_channel=None))
        case 7:
            loopback.dm_limits.refuse_for(random.uniform(0.1, 2))
        case 8 if club:
            loopback.rate_limits.use_up_threads(club.channel.guild, leaving=random.randrange(2))
        case 9 if club:
            club.channel.guild.require_two_factor(not club.channel.guild.requires_two_factor)


async def kills(seed, times, tables, *, url=None, kind=BotProcess):
    """SIGKILL the bot at random moments, while Discord fails and enforces its hidden limits.

    Tables play every rule set, and a club holds one tournament after another. With a PostgreSQL
    `url` there are two processes, and either is killed. Returns the audit, the crowd and the log.
    """
    random, shards = Random(seed), 2 if url else 1
    async with _loopback(seed, shards=shards, check_schema=False) as loopback:
        env = _settings(seed) | ({"DATABASE_URL": url} if url else {})
        bots = [
            await loopback.start(BOT, kind=kind, env=env, shard_count=shards, shard_ids=[shard])
            for shard in range(shards)
        ]
        url = bots[0].env["DATABASE_URL"]
        crowd = Crowd(loopback, tables, table=Regulars, rounds=1)
        club, endings = Club(crowd, 9, shard=shards - 1), Endings(crowd)
        for table in (*crowd.tables, club):
            await endings.watch(table.channel)
        await _offer_a_champions_role(club)
        crowd.draws_by_choice = False
        async with club:
            async with crowd:
                inject_faults(loopback)
                loopback.inject("lost_reply", START_THREAD, probability=0.1)
                loopback.inject("lost_reply", OPEN_DM, probability=0.1)
                for _ in range(times):
                    await crowd.make_moves(random.randint(1, 2 * tables), 120)
                    if random.random() < 0.3:
                        make_trouble(loopback, crowd, random, club)
                    club.options["rules"] = random.choice(list(RULE_SETS))
                    await asyncio.sleep(random.uniform(0, 0.02))
                    bot = random.choice(bots)
                    await bot.kill()
                    await bot.start()
                    crowd.stop_waiting()
                loopback.clear_faults()
                await crowd.every_table_moves(seconds=120)
            await club.finish()
        await endings.wait_until_told(url)
        broken, crowd, log = await _verdict(bots, crowd)
        crowd.seen["tournaments"] = club.finished
        return broken | await endings.audit(url) | await audit_club(url, club), crowd, log


async def failing_discord(seed, moves, tables, drops):
    """Play through failing calls, other trouble and gateway drops, with every body checked."""
    random = Random(seed)
    async with _loopback(seed) as loopback:
        bot = await loopback.start(BOT, env=_settings(seed) | {"CRAZY8_LOG_LEVEL": "DEBUG"})
        async with Crowd(loopback, tables, table=Regulars, rounds=1) as crowd:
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
        return await _verdict([bot], crowd)


def errors_in(log):
    """The ordeals block the bot on purpose, and it is right to log that."""
    lines = log.splitlines()
    return [line for line in lines if " ERROR " in line and "has blocked this bot" not in line]


def _loopback(seed, **options):
    loopback = Loopback(
        seed=seed, rate_limits=False, keep_files=False, messages_kept=20_000, **options
    )
    loopback.switch_on_hidden_limits(SPEED)
    # A server's threads would otherwise stay used up for dozens of kills.
    loopback.rate_limits.limit_threads(seconds=3)
    return loopback


def _settings(seed):
    return {
        "ORDEAL_SEED": str(seed),
        "CRAZY8_REQUESTS_PER_SECOND": str(50 * SPEED),
        "CRAZY8_COMPUTER_DELAY_SECONDS": "0",
    }


async def _offer_a_champions_role(club):
    guild = club.channel.guild
    guild.grant_bot(manage_roles=True)
    owner = guild.add_member(guild.world.owner, manage_guild=True)
    await owner.slash(club.channel, "crazy8-admin club", champion=guild.add_role()).answer()


async def _verdict(bots, crowd):
    for bot in bots:
        assert await bot.terminate(10) == 0
    crowd.seen["reminders"] = len(+crowd.reminders)
    crowd.seen["refused openings of a DM"] = crowd.loopback.dm_limits.refused
    crowd.seen["refused threads"] = crowd.loopback.count(START_THREAD, status=429)
    crowd.seen["refused roles"] = crowd.loopback.count("* /guilds/*/roles/*", status=403)
    broken = await audit(bots[0].env["DATABASE_URL"], crowd)
    return broken, crowd, "".join(bot.log for bot in bots)
