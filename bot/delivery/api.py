"""The bot's rate-limited calls to Discord, paced to stay within its global limit."""

from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from aiolimiter import AsyncLimiter
from discord.http import HTTPClient, handle_message_parameters

from bot import clock
from bot.delivery.gate import Gate
from bot.delivery.payload import to_edit, to_send
from bot.delivery.uploads import Uploads
from bot.games.game import Game
from bot.render.screen import Screen
from bot.service import leases
from bot.service.failures import Code

STEADY_SHARE = 0.9
BURST_SHARE = 0.06
"""With `STEADY_SHARE`, this leaves a little of each second's limit for calls that bunch up."""


class DiscordApi:
    """Addresses everything by id, so it needs no cache and works for any shard's servers.

    It uses discord.py's HTTP layer, since the layer above builds a `Message` from every reply.
    """

    def __init__(self, client: discord.Client, gate: Gate, requests_per_second: int) -> None:
        self.client, self.gate = client, gate
        self.uploads = Uploads()
        burst = max(1, requests_per_second * BURST_SHARE)
        self._pace = AsyncLimiter(burst, burst / (requests_per_second * STEADY_SHARE))
        self._calls: deque[float] = deque()
        self._queued = 0

    def load(self) -> int:
        """How many calls were started within the last second, or are waiting to start."""
        horizon = clock.steady() - 1
        while self._calls and self._calls[0] <= horizon:
            self._calls.popleft()
        return len(self._calls) + self._queued

    @asynccontextmanager
    async def call(self) -> AsyncIterator[HTTPClient]:
        """Wait in line to make one call. It is safe to cancel, and may raise `DiscordPaused`."""
        async with leases.time_limit():
            self._queued += 1
            try:
                await self._pace.acquire()
            finally:
                self._queued -= 1
            self.load()
            self._calls.append(clock.steady())
            with self.gate.guarding():
                yield self.client.http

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
        flags = discord.MessageFlags(suppress_notifications=not notify)

        async def attempt(screen: Screen) -> int:
            with handle_message_parameters(
                **to_send(screen), nonce=nonce, flags=flags, allowed_mentions=mentions
            ) as params:
                async with self.call() as http:
                    return int((await http.send_message(channel_id, params=params))["id"])

        return await self.uploads.send(channel_id, screen, attempt)

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> bool:
        """Replace a message's contents. False if a moderator has hidden its embeds for good."""
        attempt = partial(self._edit, channel_id, message_id)
        flags = await self.uploads.send(channel_id, screen, attempt)
        return not (screen.panels and flags & discord.MessageFlags.suppress_embeds.flag)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message."""
        async with self.call() as http:
            await http.delete_message(channel_id, message_id)

    async def open_dm(self, user_id: int) -> int:
        """The id of the DM channel with a person."""
        async with self.call() as http:
            return int((await http.start_private_message(user_id))["id"])

    async def start_thread(self, channel_id: int, name: str) -> int:
        """Start a public thread and return its id. `OwnThreads` makes it safe to retry."""
        async with self.call() as http:
            thread = await http.start_thread_without_message(
                channel_id, name=name, type=11, auto_archive_duration=10080
            )
        return int(thread["id"])

    async def own_threads(self, guild_id: int, channel_id: int) -> dict[int, str]:
        """The names, by id, of the active threads that the bot has started in a channel."""
        async with self.call() as http:
            active = await http.get_active_threads(guild_id)
        wanted = (channel_id, self.client.user and self.client.user.id)
        return {
            int(thread["id"]): thread["name"]
            for thread in active["threads"]
            if (int(thread["parent_id"]), int(thread["owner_id"])) == wanted
        }

    async def archive_thread(self, thread_id: int) -> None:
        """Archive a thread. Whoever started it needs no permission for that."""
        async with self.call() as http:
            await http.edit_channel(thread_id, archived=True)

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """Whether a person is in a server. The event for their leaving is privileged, so ask."""
        try:
            async with self.call() as http:
                await http.get_member(guild_id, user_id)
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

    async def _edit(self, channel_id: int, message_id: int, screen: Screen) -> int:
        with handle_message_parameters(
            **to_edit(screen), allowed_mentions=discord.AllowedMentions.none()
        ) as params:
            async with self.call() as http:
                edited = await http.edit_message(channel_id, message_id, params=params)
        return edited.get("flags", 0)
