"""The bot stays within Discord's unpublished limits on opening DMs and starting threads."""

import asyncio
from itertools import combinations
from types import SimpleNamespace

import discord
import pytest

from bot.app.client import Crazy8
from bot.delivery.dms import PATIENCE_SECONDS
from bot.games.setup import DAY, MINUTE
from bot.render.screen import Screen
from bot.service.failures import ThreadsLimited
from bot.settings import Settings
from tests.crowd import Crowd
from tests.loopback import OPEN_DM, START_THREAD, Loopback, until
from tests.world import moves_on

HANDS = ("QH 2H 9H 2S", "3H 4H 7H KS")
OPEN = "/users/@me/channels"


def openings(world):
    return sum(call.path == OPEN for call in world.calls())


async def as_the_bot(world, call):
    async def work():
        result = call()
        return await result if asyncio.iscoroutine(result) else result

    task = world.bot.tasks.spawn(work())
    await world.env.settle()
    return await task


async def strangers(world, count):
    members = [world.guild.add_member(world.env.create_user(f"new{n}")) for n in range(count)]
    for member in members:
        await world.bot.core.people.update(member.id, discord_locale="en-US")
    return members


@pytest.fixture(autouse=True)
def _waits_that_simcord_skips(monkeypatch):
    monkeypatch.setattr("bot.delivery.gate.UNSTATED_SECONDS", 20)
    monkeypatch.setattr("bot.outbox.outcomes.FIRST_RETRY_SECONDS", 40)


@pytest.fixture
async def slow_world(world, monkeypatch):
    """One new DM in twenty seconds, which simcord can skip through."""
    monkeypatch.setattr("bot.delivery.dms.REQUESTS_PER_OPENING", 20 * 1_000_000)
    await world.restart()
    return world


async def test_a_table_of_dms_opens_at_once_and_the_rest_at_a_steady_pace(slow_world):
    world, dms = slow_world, slow_world.bot.services.api.dms
    members = await strangers(world, 10)

    async def send_all():
        return [await dms.send(m.id, Screen("Hello"), str(m.id)) for m in members]

    assert await as_the_bot(world, send_all) == [True] * 7 + [False] * 3
    assert openings(world) == 7
    await world.wait(170)
    assert openings(world) == 9
    await world.wait(20)
    assert await as_the_bot(world, send_all) == [True] * 10
    assert openings(world) == 10


async def test_opening_ahead_leaves_room_for_a_table_that_is_dealt_meanwhile(slow_world):
    world = slow_world
    for member in (members := await strangers(world, 5)):
        await as_the_bot(world, lambda m=member: world.bot.services.api.dms.open_ahead(m.id))
    await world.wait(21)
    assert openings(world) == 2
    await world.deal(6)
    assert all(world.dms(member) for member in world.people[:6])
    await world.wait(5 * MINUTE)
    assert (openings(world), [world.dms(member) for member in members]) == (11, [[]] * 5)


async def test_openings_that_are_held_up_do_not_bunch_with_later_ones(slow_world, monkeypatch):
    world, dms = slow_world, slow_world.bot.services.api.dms
    members, create_dm, arrivals = await strangers(world, 12), world.bot.create_dm, []
    freed_at = world.now + 200

    async def held_up(user):
        await asyncio.sleep(max(0, freed_at - world.now))
        arrivals.append(world.now)
        return await create_dm(user)

    async def greet_one_by_one():
        for member in members:
            world.bot.tasks.spawn(dms.send(member.id, Screen("Hello"), str(member.id)))
            await asyncio.sleep(20)

    monkeypatch.setattr(world.bot, "create_dm", held_up)
    await as_the_bot(world, lambda: world.bot.tasks.spawn(greet_one_by_one()))
    await world.wait(8 * MINUTE)
    assert openings(world) == len(arrivals) == 12
    for (first, began), (last, ended) in combinations(enumerate(arrivals), 2):
        assert last - first + 1 <= 7 + (ended - began + PATIENCE_SECONDS) / 20


@pytest.mark.slow
async def test_many_tables_of_newcomers_all_play_and_meet_no_limit():
    async with Loopback(rate_limits=False) as loopback:
        loopback.switch_on_hidden_limits(speed=5)
        await loopback.start("bot", "run", env={"CRAZY8_REQUESTS_PER_SECOND": "250"})
        async with Crowd(loopback, 10, players=6, rate=5) as crowd:
            await until(lambda: loopback.count(OPEN_DM, status=200) >= 60, 120)
            await crowd.every_table_moves()
        assert (loopback.dm_limits.refused, loopback.dm_limits.quarantined) == (0, False)


async def test_error_40003_pauses_only_the_opening_of_dms_for_longer_each_time(world):
    other = world.guild.create_text_channel("other")
    await world.deal_rigged(*HANDS, top="5H")
    first_game, mark = world.game_id, openings(world)
    world.env.inject_error("POST", OPEN, status=400, code=40003, times=None)
    await world.run(world.carol, "start", other, auto_play="off", hand_size=4)
    await world.run(world.dave, "join", other)
    await world.run(world.carol, "deal", other)
    await world.run(world.carol, "play", other, card="2H")
    assert [user.id for user in world.public(other)[-1].mentions] == [world.dave.id]
    refused, began = openings(world), world.now
    assert refused > mark

    world.game_id = first_game
    await world.tap_move()
    assert moves_on(world.dms(world.bob)[-1])
    assert world.now - began < 5

    await world.wait(began + 150 - world.now)
    assert openings(world) - refused == 3
    world.env.backend.faults.clear()
    await world.wait(4 * MINUTE)
    assert world.sql("SELECT id FROM people WHERE dm_channel_id IS NULL OR dm_refused_at") == []


async def test_no_clock_runs_while_neither_a_dm_nor_a_mention_gets_through(world):
    world.env.inject_error("POST", OPEN, status=400, code=40003, times=None)
    await world.deal_rigged(*HANDS, top="5H", pace="live")
    world.env.inject_error(
        "POST", f"/channels/{world.channel.id}/*", status=403, code=50013, times=None
    )
    await world.type_move()
    await world.wait(10 * MINUTE)
    assert (await world.game()).authors == "p"


async def test_a_dm_outside_any_game_says_when_to_mention_instead(world):
    await world.run(world.bob, "settings", notices="channel")
    await world.run(world.carol, "settings", notices="dm")
    world.close_dms(world.carol)
    dms, members = world.bot.services.api.dms, (world.alice, world.bob, world.carol)

    async def send_all():
        return [await dms.send(m.id, Screen("Hello"), str(m.id)) for m in members]

    def tries():
        return sum(str(world.carol.user.dm_channel.id) in call.path for call in world.calls())

    for _ in range(2):
        assert (await as_the_bot(world, send_all), tries()) == ([True, False, False], 1)
    await world.wait(DAY + 1)
    assert (await as_the_bot(world, send_all), tries()) == ([True, False, False], 2)


@pytest.fixture
async def real(monkeypatch, tmp_path):
    async with Loopback() as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        async with Crazy8(Settings(database_url=f"sqlite:///{tmp_path}/c8.db")) as bot:
            await bot.login(loopback.token)

            def start(channel):
                return asyncio.wait_for(bot.services.api.start_thread(channel.id, "table"), 10)

            yield SimpleNamespace(loopback=loopback, api=bot.services.api, start=start)


@pytest.mark.parametrize("left", [0, 2])
async def test_starting_a_thread_never_waits_for_the_limit(real, left):
    channel, elsewhere = (real.loopback.add_guild().add_channel() for _ in range(2))
    real.loopback.rate_limits.use_up_threads(channel.guild, leaving=left)
    for _ in range(left):
        assert await real.start(channel) in real.loopback.channels
    for _ in range(2):
        with pytest.raises(ThreadsLimited) as limited:
            await real.start(channel)
        assert 240 < real.api.thread_wait(channel.guild.id) <= limited.value.seconds <= 301
    assert real.loopback.count(START_THREAD) == max(left, 1)
    assert await real.start(elsewhere)


async def test_a_thread_that_is_forbidden_says_so(real):
    channel = real.loopback.add_guild().add_channel()
    channel.set_bot_permissions(create_public_threads=False)
    with pytest.raises(discord.Forbidden):
        await real.start(channel)
