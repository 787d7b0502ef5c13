"""The bot's rate-limited calls to Discord, paced to stay within its global limit."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import cast

import discord

from bot.delivery.dms import Dms
from bot.delivery.gate import Gate
from bot.delivery.pace import Pace
from bot.delivery.payload import to_edit, to_send
from bot.delivery.threads import ThreadStarter
from bot.delivery.uploads import Uploads
from bot.games.game import Game
from bot.render.screen import Screen
from bot.service import leases
from bot.service.core import Core
from bot.service.failures import Code


class DiscordApi:
    """Takes ids, and fetches what isn't cached, so it works for any shard's servers."""

    def __init__(self, client: discord.Client, gate: Gate, core: Core) -> None:
        self.client, self.gate = client, gate
        self.uploads, self.dms = Uploads(), Dms(self, core)
        self._pace, self._threads = Pace(core.settings, core.database), ThreadStarter(gate)
        self.load, self.thread_wait = self._pace.load, self._threads.seconds_to_wait

    @asynccontextmanager
    async def call(self) -> AsyncIterator[None]:
        """Wait in line to make one call. It is safe to cancel, and may raise `DiscordPaused`."""
        await self._pace.wait_for_turn()
        async with leases.time_limit():
            with self.gate.guarding():
                yield

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        nonce: str,
        *,
        notify: bool,
        ping: tuple[int, ...] = (),
    ) -> int:
        """Send a message and return its id. Only the people in `ping` can be pinged."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id) for user_id in ping] or False
        channel = self.client.get_partial_messageable(channel_id)

        async def attempt(screen: Screen) -> discord.Message:
            async with self.call():
                return await channel.send(
                    **to_send(screen), nonce=nonce, silent=not notify, allowed_mentions=mentions
                )

        return (await self.uploads.send(channel_id, screen, attempt)).id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        """Replace a message's contents. False if a moderator has hidden its embeds for good."""

        async def attempt(screen: Screen) -> discord.Message:
            async with self.call():
                return await self._message(channel_id, message_id).edit(**to_edit(screen))

        edited = await self.uploads.send(channel_id, screen, attempt)
        return not (screen.panels and edited.flags.suppress_embeds)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message."""
        async with self.call():
            await self._message(channel_id, message_id).delete()

    async def server(self, guild_id: int) -> discord.Guild:
        """A server with its roles, and perhaps without its channels."""
        if (guild := self.client.get_guild(guild_id)) and not guild.unavailable:
            return guild
        async with self.call():
            return await self.client.fetch_guild(guild_id, with_counts=False)

    async def channel(self, channel_id: int) -> object:
        """A channel or thread of any type."""
        if cached := self.client.get_channel(channel_id):
            return cached
        async with self.call():
            return await self.client.fetch_channel(channel_id)

    async def start_thread(self, channel_id: int, name: str) -> int:
        """Start a public thread and return its id, or raise `ThreadsLimited` without waiting."""
        channel = cast(discord.TextChannel, await self.channel(channel_id))
        return await self._threads.start(channel, name, self.call())

    async def archive_thread(self, thread_id: int) -> None:
        """Archive a thread. Whoever started it needs no permission for that."""
        thread = cast(discord.Thread, await self.channel(thread_id))
        async with self.call():
            await thread.edit(archived=True)

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """Whether a person is in a server. The event for their leaving is privileged, so ask."""
        guild = await self.server(guild_id)
        try:
            async with self.call():
                await guild.fetch_member(user_id)
        except discord.HTTPException as error:
            if error.code in (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER):
                return False
            raise
        return True

    async def has_left_server(self, game: Game, user_id: int) -> bool:
        """Whether Discord says that a player is no longer in their game's server."""
        guild_id = game.place.guild_id
        with suppress(discord.HTTPException):
            return guild_id is not None and not await self.is_member(guild_id, user_id)
        return False

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
