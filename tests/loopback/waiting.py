"""Waiting for conditions."""

import asyncio

PATIENCE_SECONDS = 15


async def until(condition, seconds=PATIENCE_SECONDS):
    """Poll any condition and return its first true value, or raise TimeoutError."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return value


class Changes:
    """Wakes those who wait on one object, so that a load test never polls."""

    def __init__(self):
        self._event = asyncio.Event()

    def announce(self):
        """Have every waiter check its condition again."""
        self._event.set()
        self._event.clear()

    async def until(self, condition, seconds):
        """Return the condition's first true value, or raise TimeoutError."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                await self._event.wait()
        return value
