"""Following which servers and channels the bot is in, and closing the games of those it loses."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot import clock
from bot.service.core import Core
from engine.refusals import Refusal


class Membership:
    """A change that can't be stored now is noticed again at the next start or failed message."""

    def __init__(self, client: discord.AutoShardedClient, core: Core) -> None:
        self._client, self._core = client, core
        self._at_disconnect: dict[int, dict[int, discord.Guild]] = {}
        # discord.py keeps a server in its cache if the bot was removed during a disconnect.
        self._left_in_cache: dict[int, discord.Guild] = {}

    def is_in(self, guild_id: int) -> bool:
        """Whether the bot is a member of a server on one of this process's shards."""
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild is not self._left_in_cache.get(guild_id)

    async def catch_up(self) -> None:
        """Find the servers that removed or re-invited the bot while it was down."""
        client = self._client
        with suppress(Refusal):
            for guild_id, was_in in (await self._core.servers.membership()).items():
                is_mine = (guild_id >> 22) % client.shard_count in client.shards
                if is_mine and self.is_in(guild_id) != was_in:
                    await self.record(guild_id, is_in=not was_in)

    def shard_disconnected(self, shard_id: int) -> None:
        """Remember the shard's servers, to compare them if it has to start a new session."""
        self._at_disconnect[shard_id] = self._servers_on(shard_id)

    def shard_resumed(self, shard_id: int) -> None:
        """Forget them, since Discord replays whatever was missed."""
        self._at_disconnect.pop(shard_id, None)

    async def shard_started_anew(self, shard_id: int) -> None:
        """Find the servers that came or went while a shard was disconnected."""
        if (before := self._at_disconnect.pop(shard_id, None)) is None:
            return
        after = self._servers_on(shard_id)
        # A new session replaces the object of every server that it lists.
        gone = {key: guild for key, guild in after.items() if guild is before.get(key)}
        self._left_in_cache |= gone
        for guild_id in (*gone, *(after.keys() - before.keys())):
            await self.record(guild_id, is_in=guild_id not in gone)

    async def record(self, guild_id: int, *, is_in: bool) -> None:
        """Note that a server has invited the bot, or has removed it and so lost its games."""
        self._core.tasks.adopt()
        with suppress(Refusal):
            if not is_in:
                games = self._core.games
                await games.close_for_lost_channel(await games.ids_in_server(guild_id))
            await self._core.servers.mark_removed(guild_id, None if is_in else clock.now())

    async def lose_channels(self, channel_ids: Iterable[int]) -> None:
        """Close the games of deleted channels or threads."""
        self._core.tasks.adopt()
        with suppress(Refusal):
            for channel_id in channel_ids:
                if game_id := await self._core.games.id_in_channel(channel_id):
                    await self._core.games.close_for_lost_channel([game_id])

    def _servers_on(self, shard_id: int) -> dict[int, discord.Guild]:
        guilds = self._client.guilds
        return {g.id: g for g in guilds if g.shard_id == shard_id and self.is_in(g.id)}
