"""These fail when an upgrade of discord.py moves what `discord_internals` relies on."""

import asyncio
import re
from pathlib import Path

import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

import bot
from bot.delivery import discord_internals
from tests.loopback import Loopback, until

INTERNALS = re.compile(
    r"discord\.(http|gateway|state|webhook)\b|\.http\b|\bas http\b|(interaction|client)\._"
)


@pytest.fixture
async def logged_in(monkeypatch):
    async with Loopback() as loopback:
        # Setting these fails if they have moved, and no default can then lead to Discord.
        monkeypatch.setattr(Route, "BASE", f"{loopback.url}/built-in")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"{loopback.url}/built-in"))
        discord_internals.use_api(loopback.api_url + "/")
        assert Route("GET", "/gateway").url == f"{loopback.api_url}/gateway"
        intents = discord.Intents(guilds=True)
        async with discord.AutoShardedClient(intents=intents, shard_count=1) as client:
            await client.login(loopback.token)
            yield loopback, client


async def test_a_shard_connects_to_the_gateway_that_the_api_names(logged_in):
    loopback, client = logged_in
    shards, limit = await discord_internals.find_gateway(client, follow=True)
    assert (shards, limit["remaining"] > 0, limit["max_concurrency"]) == (1, True, 1)
    connecting = asyncio.create_task(client.connect(reconnect=False))
    await until(lambda: loopback.gateway.serves(0))
    await client.close()
    await connecting


async def test_reaching_the_gateway_starts_no_session(logged_in):
    loopback, client = logged_in
    assert await discord_internals.reach_gateway(client) == "127.0.0.1"
    assert not loopback.gateway.serves(0)


def test_no_other_module_uses_discord_pys_internals():
    sources = Path(bot.__file__).parent.rglob("*.py")
    users = [path.name for path in sources if INTERNALS.search(path.read_text("utf-8"))]
    assert users == ["discord_internals.py"]
