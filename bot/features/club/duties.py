"""Each server's queue of things to do at Discord, done in order and never lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.delivery.api import ATTEMPT_SECONDS
from bot.features.club import queries
from bot.features.club.model import Action, Duty
from bot.games.setup import DAY
from bot.service import failures
from bot.service.core import Core

log = logging.getLogger(__name__)

JOB = "club duties"
FIRST_RETRY_SECONDS = 1
LONGEST_RETRY_SECONDS = 60
RETRY_SHARE = 0.05
"""A retry waits this share of its duty's age, so that many come while Discord remembers a nonce."""
STALE_SECONDS = DAY


class Duties:
    """One job drains a server's queue, so fifty tables that end together post one at a time."""

    def __init__(self, core: Core, perform: Callable[[Duty], Awaitable[None]]) -> None:
        """`perform` must be safe to repeat."""
        self._core, self._perform = core, perform
        core.jobs.handle(JOB, self._do_first)

    async def add(
        self, connection: AsyncConnection, guild_id: int, action: Action, subject: str, number: int
    ) -> None:
        """Queue a duty in the caller's transaction."""
        now = clock.now()
        await queries.add_duty(connection, guild_id, action, subject, number, now)
        await self._core.jobs.schedule(connection, JOB, guild_id, now)

    async def _do_first(self, guild_id: int) -> float | None:
        if (duty := await queries.first_duty(self._core.database, guild_id)) is None:
            return None
        if retry_at := await self._attempt(duty):
            return retry_at
        await queries.finish_duty(self._core.database, duty)
        return clock.now()

    async def _attempt(self, duty: Duty) -> float | None:
        """Try a duty, and return when to try it again if that can help."""
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                await self._perform(duty)
        except Exception as error:
            waited = clock.now() - duty.queued_at
            if failures.is_transient(error) and waited < STALE_SECONDS:
                wait = max(waited * RETRY_SHARE, FIRST_RETRY_SECONDS)
                return clock.now() + min(wait, LONGEST_RETRY_SECONDS)
            what = f"Server {duty.guild_id}: can't {duty.action} for {duty.subject} {duty.number}"
            if isinstance(error, failures.CALL_FAILED):
                log.warning("%s (%s)", what, failures.describe(error))
            else:
                log.exception(what)
        return None
