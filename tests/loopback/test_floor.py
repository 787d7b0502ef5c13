"""The double drives real processes: the floor plays through kills, drops and two shards."""

import signal

import pytest

from tests.loopback import CALLBACK, EDIT, SEND, Loopback, until


async def open_table(loopback, shard):
    guild = loopback.add_guild(shard=shard)
    channel, alice, bob = guild.add_channel(), guild.add_member("alice"), guild.add_member("bob")
    table = await alice.slash(channel, "table", rival=bob).answer()
    return table, alice, bob


async def move(player, rival):
    click = await player.click(await player.prompt(), "Draw")
    assert click.acknowledged
    await rival.prompt()


async def test_a_move_is_three_calls_and_play_survives_drops_and_a_kill():
    async with Loopback(rate_limits=False) as loopback:
        bot = await loopback.start("benchmarks.floor")
        table, alice, bob = await open_table(loopback, 0)
        await alice.prompt()
        before = loopback.count()
        await move(alice, bob)
        assert [request.route for request in loopback.requests()[before:]] == [CALLBACK, EDIT, SEND]
        assert bot.cpu_seconds > 0
        assert bot.rss_bytes > 10_000_000

        loopback.gateway.drop(resumable=False)
        await until(lambda: bot.connected)
        assert (loopback.gateway.identifies, loopback.gateway.resumes) == (2, 0)
        await move(bob, alice)

        assert await bot.kill() == -signal.SIGKILL
        lost = alice.click(await alice.prompt(), "7♥")
        await bot.start()
        await move(alice, bob)
        assert not lost.delivered
        assert not lost.acknowledged
        assert "Move 3: Draw" in table.text
        assert await bot.terminate() == -signal.SIGTERM
        assert not loopback.violations


async def test_guild_commands_go_to_their_shard_and_dm_clicks_to_shard_zero():
    async with Loopback(shards=2) as loopback:
        first, second = [
            await loopback.start("benchmarks.floor", shard_count=2, shard_ids=[shard])
            for shard in (0, 1)
        ]
        _, alice, bob = await open_table(loopback, shard=1)
        await move(alice, bob)
        hosts = [request.host for request in loopback.requests(CALLBACK)]
        assert hosts == [second.host, first.host]
        assert not loopback.violations


async def test_a_process_that_exits_fails_the_start_with_its_log():
    async with Loopback() as loopback:
        with pytest.raises(RuntimeError, match="Improper token"):
            await loopback.start("benchmarks.floor", env={"DISCORD_TOKEN": "wrong"})
        assert loopback.count(status=401) == 1


async def test_a_process_is_given_no_address_but_the_doubles():
    async with Loopback() as loopback:
        bot = await loopback.process("addresses", env={"CRAZY8_DISCORD_API_URL": "overridden"})
        (bot.directory / "addresses.py").write_text(
            "import os, discord\n"
            "print(os.environ['CRAZY8_DISCORD_API_URL'], discord.http.Route.BASE)\n"
            "print(discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY)\n"
        )
        assert await bot.spawn().wait() == 0
        assert [address.split("/")[2] for address in bot.log.split()] == [bot.host] * 3
