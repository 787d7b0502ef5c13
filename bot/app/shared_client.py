"""The bot as one of several processes, which take turns through their PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

from bot.app.client import Crazy8
from bot.games.refusals import StorageUnavailable

IDENTIFY_SECONDS = 5.5
"""Discord takes one identify per bucket in five seconds; the rest allows for the network."""
UPLOAD_SECONDS = 30


class SharedCrazy8(Crazy8):
    """Registers commands, uploads icons and identifies when no other process is doing so."""

    identify_buckets = 1
    """Discord's `max_concurrency` for this bot."""

    async def setup_hook(self) -> None:
        """Set up one process at a time, so that later ones find commands and icons in place."""
        async with self.database.one_at_a_time("set up"):
            await super().setup_hook()
            await self.tasks.wait(UPLOAD_SECONDS)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Lock the shard's identify bucket against other processes for `IDENTIFY_SECONDS`."""
        bucket = self.database.one_at_a_time(f"identify {(shard_id or 0) % self.identify_buckets}")
        held = AsyncExitStack()
        try:
            await held.enter_async_context(bucket)
        except StorageUnavailable:
            # Connect without the lock, so that players can be told that the database is out.
            await asyncio.sleep(IDENTIFY_SECONDS)
        else:
            self.tasks.spawn(_release_later(held))


async def _release_later(held: AsyncExitStack) -> None:
    async with held:
        await asyncio.sleep(IDENTIFY_SECONDS)
