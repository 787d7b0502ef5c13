"""Each server's queue of things to do at Discord, done in order and never lost."""

import logging
from collections.abc import Awaitable, Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.features.club import queries
from bot.features.club.model import Action, Duty
from bot.games.setup import DAY
from bot.service import failures
from bot.service.core import Core

log = logging.getLogger(__name__)

JOB = "club duties"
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
        try:
            await self._perform(duty)
        except Exception as error:
            if failures.is_transient(error) and clock.now() - duty.queued_at < STALE_SECONDS:
                raise
            # A duty that can't be done must not hold up those behind it.
            what = f"Server {duty.guild_id}: can't {duty.action} for {duty.subject} {duty.number}"
            if isinstance(error, failures.CALL_FAILED):
                log.warning("%s (%s)", what, failures.describe(error))
            else:
                log.exception(what)
        await queries.finish_duty(self._core.database, duty)
        return clock.now()
