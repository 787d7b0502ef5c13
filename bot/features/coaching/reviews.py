"""Running reviews in the worker processes, each once, and remembering the latest in memory."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from cachetools import LRUCache

from bot.features.coaching.own_decisions import Coverage, own_decisions
from bot.features.coaching.refusals import TooBusy
from bot.features.records.history import queries as history
from bot.games.game import Game
from bot.games.refusals import StorageUnavailable
from bot.service.core import Core
from bot.service.workers import WORKERS, WorkersUnavailable
from engine.coaching.review import Review, review

MOST_WAITING = 20 * WORKERS
"""The most reviews that may be running or queued, which is about a minute's work."""
MOST_KEPT = 256
GIVE_UP_SECONDS = 600
"""An answer can be edited for 15 minutes, so a review must finish or fail well before that."""

T = TypeVar("T")


@dataclass
class ReviewJob:
    """One person's review of one match. Once `task` is done, `result` is None only if it failed."""

    progress: float = 0
    """The share of the work done."""
    result: tuple[Review, Coverage] | None = None
    task: asyncio.Task[None] = field(init=False)


class Reviews:
    """Reviews run in the order asked for, one for each worker at a time."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._turns = asyncio.Semaphore(WORKERS)
        self._waiting: dict[tuple[int, int], ReviewJob] = {}
        self._kept: LRUCache[tuple[int, int], ReviewJob] = LRUCache(MOST_KEPT)

    def of(self, game: Game, seat: int, on_start: Callable[[], None]) -> ReviewJob:
        """A seat's review. If it has to be started, `on_start` is called first and may refuse."""
        key = game.id, seat
        if job := self._waiting.get(key) or self._kept.get(key):
            return job
        if len(self._waiting) >= MOST_WAITING:
            raise TooBusy
        on_start()
        job = self._waiting[key] = ReviewJob()
        job.task = self._core.tasks.spawn(self._run(job, game, seat))
        return job

    async def _run(self, job: ReviewJob, game: Game, seat: int) -> None:
        async def run(piece: Callable[[], T], progress: float) -> T:
            job.progress = progress
            return await self._core.workers.run_in_background(piece)

        try:
            async with asyncio.timeout(GIVE_UP_SECONDS), self._turns:
                logs = await history.logs(self._core.database, game.id)
                made, coverage = await own_decisions(game, logs, seat)
                job.result = await review(made, f"{game.id}/{seat}", run), coverage
            self._kept[game.id, seat] = job
        except (WorkersUnavailable, StorageUnavailable, TimeoutError):
            # A failure is not kept, so the next tap tries again.
            pass
        finally:
            del self._waiting[game.id, seat]
