"""The processes that run searches, so that the event loop is never held up by one."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from bot.service.worker_process import prepare_worker
from engine.refusals import Refusal

log = logging.getLogger(__name__)

WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))
MOST_SEARCHES = 8 * WORKERS
"""The most urgent jobs that may be running or queued."""
URGENT_SECONDS = 5
BACKGROUND_SECONDS = 30

T = TypeVar("T")


class WorkersUnavailable(Refusal):
    """The workers are too busy, or one has died or is too slow."""


class Workers:
    """A pool that starts on first use. A job and its result must be picklable."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._urgent: set[asyncio.Future[Any]] = set()

    async def run(self, job: Callable[[], T]) -> T:
        """Run a job that a game in play is waiting for."""
        if len(self._urgent) >= MOST_SEARCHES:
            raise WorkersUnavailable
        finished = asyncio.get_running_loop().create_future()
        self._urgent.add(finished)
        try:
            return await self._submit(job, URGENT_SECONDS)
        finally:
            self._urgent.discard(finished)
            finished.set_result(None)

    async def run_in_background(self, job: Callable[[], T]) -> T:
        """Run a job once urgent ones leave a worker free. Keep it short: it can't be stopped."""
        while len(self._urgent) >= WORKERS:
            await asyncio.wait(self._urgent, return_when=asyncio.FIRST_COMPLETED)
        return await self._submit(job, BACKGROUND_SECONDS)

    def close(self) -> None:
        """Stop the workers. A later job starts new ones."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _submit(self, job: Callable[[], T], seconds: float) -> T:
        pool = None
        try:
            # A forked worker would inherit the token, the database lock and every socket.
            pool = self._pool = self._pool or ProcessPoolExecutor(
                WORKERS, multiprocessing.get_context("spawn"), prepare_worker
            )
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(pool.submit(job))
        except (BrokenExecutor, OSError) as error:
            log.warning("A search failed (%r)", error)
            if isinstance(error, BrokenExecutor) and self._pool is pool:
                self.close()
            raise WorkersUnavailable from error
