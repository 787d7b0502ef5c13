"""The time limit on leased work, which must stop calling Discord before its lease ends."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager

from bot import clock
from bot.outbox import routing
from bot.tasks import attempt_ends_at

SHARE_OF_LEASE = 0.8


@contextmanager
def attempt(lease_ends_at: float) -> Iterator[None]:
    """Set the time limit. It cuts short calls to Discord, and never a transaction.

    Work that begins late has less time, since another process takes over when the lease ends.
    """
    used_seconds = max(0, routing.LEASE_SECONDS - (lease_ends_at - clock.now()))
    seconds = SHARE_OF_LEASE * routing.LEASE_SECONDS - used_seconds
    mark = attempt_ends_at.set(asyncio.get_running_loop().time() + seconds)
    try:
        yield
    finally:
        attempt_ends_at.reset(mark)


def seconds_left() -> float:
    """How much longer the running attempt, if there is one, may call Discord."""
    return (attempt_ends_at.get() or math.inf) - asyncio.get_running_loop().time()


def time_limit() -> asyncio.Timeout:
    """Bounds one call to Discord. Once the time is up, the call doesn't even begin."""
    if seconds_left() <= 0:
        raise TimeoutError
    return asyncio.timeout_at(attempt_ends_at.get())
