"""The bot's rate-limited calls to Discord, counted so that background work can give way."""

from collections import deque

import discord

from bot import clock
from bot.delivery.failures import Code
from bot.delivery.payload import to_edit, to_send
from bot.render.screen import Screen
from bot.tables.game import Game


class Line:
    """Addresses everything by id, so it needs no cache and works for any shard's servers."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self._calls: deque[float] = deque()

    def calls_last_second(self) -> int:
        """How many calls were started within the last second."""
        horizon = clock.now() - 1
        while self._calls and self._calls[0] <= horizon:
            self._calls.popleft()
        return len(self._calls)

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
        message = await self._channel(channel_id).send(
            **to_send(screen), nonce=nonce, silent=not notify, allowed_mentions=mentions
        )
        return int(message.id)

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        """Replace a message's contents."""
        await self._channel(channel_id).get_partial_message(message_id).edit(**to_edit(screen))

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message."""
        await self._channel(channel_id).get_partial_message(message_id).delete()

    async def open_dm(self, user_id: int) -> int:
        """The id of the DM channel with a person."""
        self._count()
        return (await self.client.create_dm(discord.Object(user_id))).id

    async def has_left_server(self, game: Game, user_id: int) -> bool:
        """Whether Discord says so. Its member events are privileged, so the bot has to ask."""
        self._count()
        try:
            await self.client.http.get_member(game.guild_id, user_id)
        except discord.HTTPException as error:
            return error.code in (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER)
        return False

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        self._count()
        return self.client.get_partial_messageable(channel_id)

    def _count(self) -> None:
        self.calls_last_second()
        self._calls.append(clock.now())
