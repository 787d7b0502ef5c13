"""Spacing the bot's calls so that they stay within Discord's global limit."""

import asyncio
from collections import deque

from aiolimiter import AsyncLimiter

from bot import clock
from bot.service import leases
from bot.settings import Settings
from bot.storage import installation
from bot.storage.database import Database

STEADY_SHARE = 0.9
BURST_SHARE = 0.06
"""With `STEADY_SHARE`, this leaves a little of each second's limit for calls that bunch up."""


class Pace:
    """Processes that share the bot's shards take turns through their database.

    Fixed shares would starve the one with shard 0, where every tap in a DM arrives.
    """

    def __init__(self, settings: Settings, database: Database) -> None:
        self._seconds_each = 1 / (settings.requests_per_second * STEADY_SHARE)
        burst = max(1, settings.requests_per_second * BURST_SHARE)
        self._limiter = AsyncLimiter(burst, burst * self._seconds_each)
        self._database = database
        self._is_shared = settings.shard_share < 1 and not database.exclusive
        self._line = asyncio.Lock()
        self._calls: deque[float] = deque()
        self._queued = 0

    def load(self) -> int:
        """How many of this process's calls began within the last second, or are waiting to."""
        horizon = clock.steady() - 1
        while self._calls and self._calls[0] <= horizon:
            self._calls.popleft()
        return len(self._calls) + self._queued

    async def wait_for_turn(self) -> None:
        """Return when one call may begin."""
        self._queued += 1
        try:
            async with leases.time_limit():
                await (self._line if self._is_shared else self._limiter).acquire()
            if self._is_shared:
                await self._take_shared_turn()
        finally:
            self._queued -= 1
        self.load()
        self._calls.append(clock.steady())

    async def _take_shared_turn(self) -> None:
        """A process books one turn at a time, so its backlog never holds up the others."""
        try:
            await asyncio.sleep(await installation.reserve_call(self._database, self._seconds_each))
        finally:
            self._line.release()
