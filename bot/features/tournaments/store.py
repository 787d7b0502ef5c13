"""The one way to change a tournament, which also schedules whatever the change calls for."""

from collections.abc import Callable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.features.records.results.queries import lock_records
from bot.features.tournaments import queries, refusals, sign_up, stages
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
MOST_OPEN_IN_A_SERVER = 20

UseCase = Callable[[Tournament], None]


class TournamentStore:
    """Stores each change in one transaction with the jobs that it calls for."""

    def __init__(self, core: Core) -> None:
        self._database, self._jobs, self._contests = core.database, core.jobs, core.contests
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
            await self._add(connection, tournament)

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
        was_signing_up, was_over = tournament.signing_up, bool(tournament.outcome)
        use_case(tournament)
        if not await queries.save(connection, stored, entries):
            return tournament
        has_ended = bool(tournament.outcome) and not was_over
        # A job that already had work is waiting to retry, and is left to wait.
        if has_ended or (not had_work and stages.has_work(tournament, now)):
            await self._jobs.schedule(connection, STAGE_JOB, tournament_id, now)
        if stored.posted.version == stored.version:
            at = max(now, stored.posted.at + self.edit_seconds)
            await self._jobs.schedule(connection, MESSAGE_JOB, tournament_id, at)
        sign_up_closed = was_signing_up and not tournament.signing_up
        if sign_up_closed and (following := sign_up.next_edition(tournament, now)):
            await self._add(connection, following)
        if has_ended and tournament.has_result:
            place = tournament.place
            contest = Contest(CONTEST, place.guild_id or 0, tournament_id, place.channel_id)
            await self._contests.ended(connection, contest)
        return tournament

    async def _add(self, connection: AsyncConnection, tournament: Tournament) -> None:
        await queries.add(connection, tournament)
        await self._jobs.schedule(connection, MESSAGE_JOB, tournament.id, tournament.opened_at)
        await self._jobs.schedule(connection, STAGE_JOB, tournament.id, tournament.sign_up_ends_at)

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
