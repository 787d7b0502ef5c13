"""Closing seasons by themselves when the month turns."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.features.club import queries
from bot.features.club.model import next_month
from bot.features.records.refusals import MembersUnknown
from bot.features.records.seasons.service import SEASON, SeasonService
from bot.games.setup import MINUTE
from bot.service.contests import Contest
from bot.service.core import Core

JOB = "monthly seasons"
PUT_OFF_SECONDS = 10 * MINUTE
"""How long a server whose season can't close yet lets the others go first."""


class MonthlySeasons:
    """One job serves every server in turn, since all their months end at the same moment."""

    def __init__(self, core: Core) -> None:
        self._database, self._jobs = core.database, core.jobs
        core.contests.listeners.append(self._contest_ended)

    def connect(self, seasons: SeasonService) -> None:
        """Say what closes a season."""
        self._jobs.handle(JOB, partial(self._close_next, seasons))

    async def wake(self, connection: AsyncConnection) -> None:
        """Run the job now, since another server's season may be the first to end."""
        await self._jobs.schedule(connection, JOB, 0, clock.now())

    async def _close_next(self, seasons: SeasonService, _key: int) -> float | None:
        first = await queries.first_season_end(self._database)
        if first is None or first[1] > clock.now():
            return first[1] if first else None
        guild_id, now = first[0], clock.now()
        running, again_at = await seasons.running(guild_id), next_month(now)
        try:
            # A season without a match runs on. So does one that another run of this job just began.
            if running.rows:
                await seasons.close(guild_id, running.number)
        except MembersUnknown:
            again_at = now + PUT_OFF_SECONDS
        async with self._database.write() as connection:
            await queries.put_off_season_end(connection, guild_id, now, again_at)
        return now

    async def _contest_ended(self, connection: AsyncConnection, contest: Contest) -> None:
        # In the closing transaction, so that no crash can close two seasons for one month.
        if contest.kind == SEASON:
            now = clock.now()
            await queries.put_off_season_end(connection, contest.guild_id, now, next_month(now))
