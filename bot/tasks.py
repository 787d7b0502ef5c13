"""The owner of every background task."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from contextvars import ContextVar, copy_context
from typing import Any

log = logging.getLogger(__name__)

attempt_ends_at: ContextVar[float | None] = ContextVar("attempt_ends_at", default=None)
"""The time limit of leased work. Background work that it starts is free of that limit."""


class Tasks:
    """Keeps tasks alive, logs their failures, and stops them."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        """Run some work in the background."""
        context = copy_context()
        context.run(attempt_ends_at.set, None)
        task = asyncio.create_task(work, context=context)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def adopt(self) -> None:
        """Have `drain` wait for the calling task too."""
        if task := asyncio.current_task():
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    async def wait(self, seconds: float) -> None:
        """Wait for the work to finish, for at most so long. Nothing is cancelled."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)

    async def drain(self, seconds: float) -> None:
        """Let the work finish, and cancel what is still running after so long."""
        await self.wait(seconds)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
