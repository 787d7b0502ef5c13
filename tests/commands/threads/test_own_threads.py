"""Making and archiving threads, through real discord.py on the loopback Discord."""

from types import SimpleNamespace

import discord
import pytest

from bot.app.client import Crazy8
from bot.commands.threads import own_threads
from bot.service.failures import CALL_FAILED
from bot.settings import Settings
from tests.loopback import START_THREAD, Loopback


@pytest.fixture
async def scene(monkeypatch, tmp_path):
    async with Loopback() as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        channel = loopback.add_guild().add_channel()
        async with Crazy8(Settings(database_url=f"sqlite:///{tmp_path}/c8.db")) as bot:
            await bot.login(loopback.token)
            api = bot.outbox_worker._api

            def fetch():
                return own_threads.OwnThreads.fetch(api, channel.guild.id, channel.id)

            yield SimpleNamespace(loopback=loopback, channel=channel, api=api, fetch=fetch)
        assert not loopback.violations


async def test_a_thread_whose_reply_was_lost_is_found_and_not_made_again(scene):
    name = "  Table   1 " + "x" * 200
    scene.loopback.inject("lost_reply", START_THREAD, times=1)
    with pytest.raises(CALL_FAILED):
        await (await scene.fetch()).find_or_start(name)
    thread_id = await (await scene.fetch()).find_or_start(name)
    assert [thread.id for thread in scene.channel.threads] == [thread_id]


async def test_only_the_bots_own_thread_in_that_channel_is_taken_over(scene):
    scene.channel.add_thread("Table 1")
    scene.channel.guild.add_channel("other").add_thread("Table 1", owner=scene.loopback.bot)
    thread_id = await (await scene.fetch()).find_or_start("Table 1")
    assert [thread.id == thread_id for thread in scene.channel.threads] == [False, True]


async def test_the_spare_thread_from_a_retried_server_error_is_archived(scene):
    other = scene.channel.add_thread("Table 2", owner=scene.loopback.bot)
    scene.loopback.inject(502, START_THREAD, times=1, applied=True)
    thread_id = await (await scene.fetch()).find_or_start("Table 1")
    await (await scene.fetch()).archive_spares(["Table 1"], {thread_id})
    assert len(scene.channel.threads) == 3
    assert [t.id for t in scene.channel.threads if not t.archived] == [other.id, thread_id]


async def test_archiving_twice_or_after_a_deletion_is_harmless(scene):
    thread = scene.channel.add_thread(owner=scene.loopback.bot)
    await own_threads.archive(scene.api, thread.id)
    await own_threads.archive(scene.api, thread.id)
    assert thread.archived
    thread.delete()
    await own_threads.archive(scene.api, thread.id)
