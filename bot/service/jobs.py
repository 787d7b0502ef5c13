"""Due work that belongs to no game, such as closing a season."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.games.game import Game
from bot.games.refusals import StorageUnavailable
from bot.service import failures, leases
from bot.service.commits import EndingStep
from bot.storage import due_work
from bot.storage.database import Database
from bot.storage.due_work import Job
from engine.refusals import Refusal

log = logging.getLogger(__name__)

RETRY_SHARE = 0.05
"""A retry waits this share of the time for which its job has been failing. Many tries therefore
come within the few minutes in which Discord remembers a nonce."""
PASSING_FAULT_SECONDS = (1, 60)
"""The shortest and longest wait after a failure that may pass by itself."""
LASTING_FAULT_SECONDS = (60, 600)

Handler = Callable[[int], Awaitable[float | None]]
"""Takes a job's key, and returns when to run it again or None if it is done.

A job never runs twice at once within its lease. One that raises or is cut short runs again, so it
must be safe to repeat.
"""


class Jobs:
    """Stores jobs for the scheduler. Each is named by its kind and a number, its key."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._handlers: dict[str, Handler] = {}
        self._failing_since: dict[tuple[str, int], float] = {}
        self.listeners: list[Callable[[float], None]] = []
        """Each is told the due time of every job that is scheduled."""

    def handle(self, kind: str, handler: Handler) -> None:
        """Say what runs the jobs of one kind."""
        self._handlers[kind] = handler

    async def schedule(self, connection: AsyncConnection, kind: str, key: int, at: float) -> None:
        """Set when a job is due, in the caller's transaction, in place of any earlier time."""
        await due_work.schedule_job(self._database, connection, Job(kind, key, at))
        self._tell(at)

    def after_game(self, kind: str, seconds: float, wanted: Callable[[Game], bool]) -> EndingStep:
        """A step for a game's end, which schedules a job for so much later if one is wanted."""

        async def schedule(connection: AsyncConnection, game: Game) -> None:
            if wanted(game):
                await self.schedule(connection, kind, game.id, game.ended_at + seconds)

        return schedule

    async def run(self, job: Job) -> None:
        """Run a job that this process has leased."""
        with suppress(StorageUnavailable):
            again_at = await self._attempt(job.kind, job.key, job.due_at)
            if (at := await due_work.finish_job(self._database, job, again_at)) is not None:
                self._tell(at)

    async def _attempt(self, kind: str, key: int, lease_ends_at: float) -> float | None:
        """Every job has this one policy for its time limit and its retries."""
        since = self._failing_since.pop((kind, key), clock.now())
        try:
            with leases.attempt(lease_ends_at):
                return await self._handlers[kind](key)
        except Exception as error:
            if isinstance(error, (*failures.CALL_FAILED, Refusal)):
                log.warning("Job %r %d will be retried (%s)", kind, key, failures.describe(error))
            else:
                log.exception("Job %r %d failed, and will be retried", kind, key)
            passing = failures.is_transient(error)
        self._failing_since[kind, key], now = since, clock.now()
        shortest, longest = PASSING_FAULT_SECONDS if passing else LASTING_FAULT_SECONDS
        return now + min(max((now - since) * RETRY_SHARE, shortest), longest)

    def _tell(self, at: float) -> None:
        for listener in self.listeners:
            listener(at)
