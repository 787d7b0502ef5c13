"""Reaching people by DM. Discord quarantines a bot that opens a few dozen new DMs at once."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import discord

from bot import clock
from bot.delivery.gate import wait_asked_for
from bot.games.people import Person
from bot.games.refusals import StorageUnavailable
from bot.games.setup import DAY, MINUTE
from bot.render.screen import Screen
from bot.service.core import Core
from bot.service.failures import BOT_IS_BLOCKED, CALL_FAILED, PLAYER_REFUSES_DMS, Code
from engine.rules import MAX_PLAYERS

if TYPE_CHECKING:
    from bot.delivery.api import DiscordApi

log = logging.getLogger(__name__)

REQUESTS_PER_OPENING = 50
"""At Discord's usual limit on requests, this allows one new DM a second."""
PATIENCE_SECONDS = 3
"""How long a message waits for its turn to open a DM."""
LONGEST_PAUSE_SECONDS = 10 * MINUTE
T = TypeVar("T")


class DmNotOpen(Exception):
    """The person's DM can't be opened yet. It will be, in the background."""


class Dms:
    """Opens each person's DM once: a table's worth at a time, and then at a steady pace."""

    def __init__(self, api: "DiscordApi", core: Core) -> None:
        self._api, self._people, self._tasks = api, core.people, core.tasks
        share = core.settings.shard_share
        self._seconds_each = REQUESTS_PER_OPENING / (core.settings.requests_per_second * share)
        self._burst_seconds = (math.ceil(MAX_PLAYERS * share) - 1) * self._seconds_each
        # At the steady pace, the finished openings would be over at this time.
        self._caught_up_at = self._paused_until = -math.inf
        self._unfinished = 0
        self._pause_seconds = 0.0
        self._queue: dict[int, None] = {}

    def open_ahead(self, user_id: int) -> None:
        """Open a person's DM in the background, when no message is waiting to open one."""
        if not self._queue:
            self._open_next_later()
        self._queue[user_id] = None

    async def send(self, user_id: int, screen: Screen, nonce: str, *, notify: bool = True) -> bool:
        """Send a DM that belongs to no game. False means that the person needs a mention."""
        person = await self._people.get(user_id)
        if not person.takes_dms(clock.now() - DAY):
            return False
        send = partial(self._api.send, screen=screen, nonce=nonce, notify=notify)
        try:
            await self.deliver(person, send)
        except DmNotOpen:
            return False
        except discord.HTTPException as error:
            if error.code in (*PLAYER_REFUSES_DMS, *BOT_IS_BLOCKED):
                return False
            # An earlier try arrived, and has been deleted since.
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
        return True

    async def deliver(self, person: Person, send: Callable[[int], Awaitable[T]]) -> T:
        """As `in_channel`, for a new message. Whether the person refuses it is remembered."""
        try:
            sent = await self.in_channel(person, send)
        except discord.HTTPException as error:
            if error.code in PLAYER_REFUSES_DMS:
                await self._people.amend(person.id, dm_refused_at=clock.now())
            raise
        if person.dm_refused_at:
            await self._people.amend(person.id, dm_refused_at=None)
        return sent

    async def in_channel(self, person: Person, send: Callable[[int], Awaitable[T]]) -> T:
        """Call `send` with the id of a person's DM, which is opened if need be."""
        if person.dm_channel_id:
            try:
                return await send(person.dm_channel_id)
            except discord.HTTPException as error:
                # A stored id is no use if the operator has changed to another application.
                if error.code not in (Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS):
                    raise
            await self._people.amend(person.id, dm_channel_id=None)
        try:
            channel_id = await self._open(person.id)
        except DmNotOpen:
            self.open_ahead(person.id)
            raise
        return await send(channel_id)

    async def _open(self, user_id: int) -> int:
        try:
            async with self._turn(), self._api.call():
                channel = await self._api.client.create_dm(discord.Object(user_id))
        except discord.HTTPException as error:
            if error.code != Code.OPENING_DMS_TOO_FAST:
                raise
            self._pause(wait_asked_for(error.response))
            raise DmNotOpen from None
        if clock.steady() >= self._paused_until:
            self._pause_seconds = 0
        await self._people.amend(user_id, dm_channel_id=channel.id)
        return channel.id

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """An opening counts from its end, or one that is held up would bunch with later ones."""
        wait = self._backlog_seconds() - self._burst_seconds
        if wait > PATIENCE_SECONDS or clock.steady() < self._paused_until:
            raise DmNotOpen
        self._unfinished += 1
        try:
            if wait > 0:
                await asyncio.sleep(wait)
                if clock.steady() < self._paused_until:
                    raise DmNotOpen
            yield
        finally:
            self._unfinished -= 1
            self._caught_up_at = max(self._caught_up_at, clock.steady()) + self._seconds_each

    def _backlog_seconds(self) -> float:
        """How long the steady pace needs to catch up with every opening, finished or not."""
        return max(0, self._caught_up_at - clock.steady()) + self._unfinished * self._seconds_each

    def _pause(self, asked_seconds: float) -> None:
        """Stop opening DMs, for twice as long as last time, and then allow no burst."""
        if (now := clock.steady()) < self._paused_until:
            return
        doubled = min(2 * self._pause_seconds, LONGEST_PAUSE_SECONDS)
        self._pause_seconds = max(asked_seconds, doubled)
        self._paused_until = now + self._pause_seconds
        self._caught_up_at = self._paused_until + self._burst_seconds
        log.warning("New DMs must wait %.0f s, so mentions take their place", self._pause_seconds)

    def _open_next_later(self) -> None:
        asyncio.get_running_loop().call_later(
            max(self._backlog_seconds(), self._api.gate.seconds_left),
            lambda: self._api.client.is_closed() or self._tasks.spawn(self._open_next()),
        )

    async def _open_next(self) -> None:
        """Only an idle limiter is used, which keeps the burst for a table that is being dealt."""
        user_id = next(iter(self._queue))
        if not self._backlog_seconds() and not self._api.gate.is_shut:
            with suppress(DmNotOpen):
                # After any other failure, the person's first message tries again.
                with suppress(StorageUnavailable, *CALL_FAILED):
                    person = await self._people.get(user_id)
                    if person.dm_notices and not person.dm_channel_id:
                        await self._open(user_id)
                del self._queue[user_id]
        if self._queue:
            self._open_next_later()
