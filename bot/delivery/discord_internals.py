"""Discord's addresses, which discord.py has no public way to read or change.

Nothing else in the bot may use discord.py's internals, and no move passes through here.
"""

from typing import TYPE_CHECKING

import discord
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION, Route
from yarl import URL

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit


def use_api(url: str) -> None:
    """Send every request to this address in place of Discord's."""
    Route.BASE = url.rstrip("/")


async def find_gateway(client: discord.Client, *, follow: bool) -> "tuple[int, SessionStartLimit]":
    """The advised number of shards, and the limits on starting sessions.

    With `follow`, shards connect to the gateway that the API names, and not to the built-in one.
    """
    shards, address, limit = await client.http.get_bot_gateway()
    if follow:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(address)
    return shards, limit


async def reach_gateway(client: discord.Client) -> str | None:
    """Open and close a connection as a shard would, but start no session. Returns the host."""
    _, address, _ = await client.http.get_bot_gateway()
    url = URL(address).with_query(v=INTERNAL_API_VERSION, encoding="json")
    await (await client.http.ws_connect(str(url))).close()
    return url.host
