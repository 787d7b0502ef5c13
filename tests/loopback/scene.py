"""Plain discord.py, connected to the double within the test's process."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket

from tests.loopback import Loopback, until


@pytest.fixture
async def scene(monkeypatch):
    async with Loopback() as loopback:
        monkeypatch.setattr(discord.http.Route, "BASE", loopback.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(loopback.gateway_url))
        guild = loopback.add_guild(locale="de")
        channel, alice = guild.add_channel(), guild.add_member("alice", manage_guild=True)
        client = discord.AutoShardedClient(
            intents=discord.Intents(guilds=True), guild_ready_timeout=0.01
        )
        async with client:
            await client.login(loopback.token)
            connection = asyncio.create_task(client.connect())
            await until(lambda: client.get_channel(channel.id))
            yield Scene(loopback=loopback, channel=channel, alice=alice, client=client)
        await connection


class Scene(SimpleNamespace):
    def send(self, content="hello", *, to=None, **options):
        return self.client.get_partial_messageable((to or self.channel).id).send(content, **options)

    async def click(self):
        """Return one click as the user and as the bot see it."""
        await self.send(view=view(ui.Button(label="Draw", custom_id="draw")))
        click = self.alice.click(self.channel.messages[-1], "Draw")
        return click, await self.client.wait_for("interaction")


def view(*items):
    result = ui.View()
    for item in items:
        result.add_item(item)
    result.stop()
    return result


async def refusal(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code
