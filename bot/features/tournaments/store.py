"""The one way to change a tournament, which also schedules whatever the change calls for."""

from collections.abc import Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.features.records.results.queries import lock_records
from bot.features.tournaments import queries, refusals, stages, timetable
from bot.features.tournaments.model import Outcome, Tournament
from bot.features.tournaments.queries import Stored
from bot.features.tournaments.refusals import NoSuchTournament
from bot.service import failures
from bot.service.contests import Contest
from bot.service.core import Core
from bot.service.jobs import Handler
from bot.storage.servers import note_server

CONTEST = "tournament"
STAGE_JOB = "tournament-stage"
MESSAGE_JOB = "tournament-message"
NOTICE_JOB = "tournament-notices"
MOST_OPEN_IN_A_SERVER = 20

UseCase = Callable[[Tournament], None]


class TournamentStore:
    """Stores each change in one transaction with the jobs that it calls for."""

    def __init__(self, core: Core) -> None:
        self._database, self._jobs, self._contests = core.database, core.jobs, core.contests
        self._people = core.people
        self.edit_seconds = core.intervals.table_edit_seconds
        """The least time between two edits of the standings."""

    async def get(self, tournament_id: int) -> Stored:
        """A tournament as last committed."""
        async with self._database.read() as connection:
            return await queries.load(connection, tournament_id)

    async def add(self, tournament: Tournament) -> None:
        """Store a new tournament, unless its server has too many."""
        guild_id = tournament.place.guild_id or 0
        async with self._database.write() as connection:
            await note_server(self._database, connection, guild_id)
            if len(await queries.open_ids(connection, guild_id)) >= MOST_OPEN_IN_A_SERVER:
                raise refusals.TooManyTournaments(MOST_OPEN_IN_A_SERVER)
            await self._add(connection, tournament, tournament.opened_at)

    async def change(self, tournament_id: int, use_case: UseCase) -> Tournament:
        """Apply a use case. If it raises, nothing changes."""
        async with self._database.write() as connection:
            return await self.change_within(connection, tournament_id, use_case)

    async def change_within(
        self, connection: AsyncConnection, tournament_id: int, use_case: UseCase
    ) -> Tournament:
        """As `change`, in the caller's transaction."""
        # A game's end takes both locks in this order, so the other order could deadlock.
        await lock_records(connection)
        stored, now = await queries.load(connection, tournament_id, lock=True), clock.now()
        tournament = stored.tournament
        entries, had_work = queries.entries_of(tournament), stages.has_work(tournament, now)
        was_over = bool(tournament.outcome)
        use_case(tournament)
        has_ended = bool(tournament.outcome) and not was_over
        if has_ended and tournament.next_id is None:
            await self._open_next(connection, tournament, now)
        if tournament.notices:
            await queries.add_notices(self._database, connection, tournament, now)
            # The wait lets the last match's own closing DM go first.
            await self._jobs.schedule(
                connection, NOTICE_JOB, tournament_id, now + self.edit_seconds
            )
        if not await queries.save(connection, stored, entries):
            return tournament
        # A job that already had work is waiting to retry, and is left to wait.
        if has_ended or (not had_work and stages.has_work(tournament, now)):
            await self._jobs.schedule(connection, STAGE_JOB, tournament_id, now)
        if stored.posted.version == stored.version:
            at = max(now, stored.posted.at + self.edit_seconds)
            await self._jobs.schedule(connection, MESSAGE_JOB, tournament_id, at)
        if has_ended and tournament.has_result:
            place = tournament.place
            contest = Contest(CONTEST, place.guild_id or 0, tournament_id, place.channel_id)
            await self._contests.ended(connection, contest)
        return tournament

    async def on_holiday(self, tournament: Tournament) -> set[int]:
        """The ids of the entrants who are on holiday now."""
        user_ids = [one.user_id for one in tournament.entrants if one.user_id]
        async with self._database.read() as connection:
            people = await self._people.load(connection, user_ids)
        return {one.id for one in people.values() if (one.away_until or 0) > clock.now()}

    async def show_all_again(self, connection: AsyncConnection) -> None:
        """Have each open tournament's message edited, since it shows what a restore has undone."""
        for tournament_id in await queries.all_open_ids(connection):
            await self._jobs.schedule(connection, MESSAGE_JOB, tournament_id, clock.now())

    async def _open_next(self, connection: AsyncConnection, ended: Tournament, now: float) -> None:
        if following := timetable.next_edition(ended, now):
            # The wait puts its sign-up below the podium.
            await self._add(connection, following, post_at=now + 2 * self.edit_seconds)
            ended.next_id = following.id

    async def _add(self, connection: AsyncConnection, new: Tournament, post_at: float) -> None:
        await queries.add(connection, new)
        await self._jobs.schedule(connection, MESSAGE_JOB, new.id, post_at)
        await self._jobs.schedule(connection, STAGE_JOB, new.id, timetable.due_at(new))

    async def run_job(self, work: Handler, tournament_id: int) -> float | None:
        """Run one of a tournament's jobs, and end the tournament if its channel is gone."""
        try:
            return await work(tournament_id)
        except NoSuchTournament:
            return None
        except failures.CALL_FAILED as error:
            if not failures.is_gone(error):
                raise
        await self.change(
            tournament_id, lambda one: stages.end(one, Outcome.CHANNEL_GONE, clock.now())
        )
        return clock.now()
