"""The time limit on leased work, which must stop calling Discord before its lease ends."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager

from bot.outbox import routing
from bot.tasks import attempt_ends_at

SHARE_OF_LEASE = 0.8


@contextmanager
def attempt() -> Iterator[None]:
    """Start the time limit. It cuts short calls to Discord, and never a transaction."""
    seconds = SHARE_OF_LEASE * routing.LEASE_SECONDS
    mark = attempt_ends_at.set(asyncio.get_running_loop().time() + seconds)
    try:
        yield
    finally:
        attempt_ends_at.reset(mark)


def seconds_left() -> float:
    """How much longer the running attempt, if there is one, may call Discord."""
    return (attempt_ends_at.get() or math.inf) - asyncio.get_running_loop().time()


def time_limit() -> asyncio.Timeout:
    """Bounds one call to Discord."""
    return asyncio.timeout_at(attempt_ends_at.get())
