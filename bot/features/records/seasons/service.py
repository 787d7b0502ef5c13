"""Closing a server's seasons."""

from bot import clock
from bot.features.records.leaderboards.members import MemberCheck
from bot.features.records.leaderboards.model import Measure, SeasonStandings
from bot.features.records.leaderboards.queries import top_rows
from bot.features.records.results.tallies import season_key
from bot.features.records.seasons import queries
from bot.features.records.seasons.screens import season_announcement
from bot.render.context import RenderContext
from bot.service.contests import Contest, Podium
from bot.service.core import Core

SEASON = "season"
"""The kind of `Contest` that a season is."""


class SeasonService:
    """A season is won by the highest-rated player who is still on the server's boards."""

    def __init__(self, core: Core, members: MemberCheck) -> None:
        self._database, self._contests, self._members = core.database, core.contests, members
        core.contests.describe(SEASON, self._podium)

    async def running(self, guild_id: int) -> SeasonStandings:
        """The running season, and who would win it if it closed now."""
        number = await self._running_number(guild_id)
        await self._members.before_showing(season_key(guild_id, number), Measure.RATING, 0)
        return await self.standings(guild_id, number)

    async def close(
        self, guild_id: int, number: int, shown_in: int | None = None
    ) -> SeasonStandings | None:
        """Close a season and begin the next. Returns None if it is not the one that is running.

        `shown_in` is the channel in which the caller will announce it, if any.
        Raises `MembersUnknown`, and leaves it open, if Discord can't say who is still a member.
        """
        if number != await self._running_number(guild_id):
            return None
        await self._members.before_closing(season_key(guild_id, number))
        async with self._database.write() as connection:
            if not await queries.close(self._database, connection, guild_id, number, clock.now()):
                return None
            await self._contests.ended(connection, Contest(SEASON, guild_id, number, shown_in))
        return await self.standings(guild_id, number)

    async def standings(self, guild_id: int, number: int) -> SeasonStandings:
        """The top of a season's leaderboard."""
        key = season_key(guild_id, number)
        return SeasonStandings(number, await top_rows(self._database, key, Measure.RATING))

    async def _podium(self, contest: Contest, say: RenderContext) -> Podium | None:
        if contest.number >= await self._running_number(contest.guild_id):
            return None
        standings = await self.standings(contest.guild_id, contest.number)
        winner_ids = tuple(row.user_id for row in standings.winners if row.name)
        return Podium(season_announcement(say, standings), winner_ids)

    async def _running_number(self, guild_id: int) -> int:
        return len(await queries.seasons_of(self._database, guild_id))
