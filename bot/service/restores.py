"""What follows a restore, when Discord shows a future that the database no longer has."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.outbox.outcomes import Outcome
from bot.service.games import GameService
from bot.service.jobs import Jobs
from bot.storage import restores
from bot.storage.database import Database

log = logging.getLogger(__name__)

JOB = "restored-game"
REQUESTS_PER_GAME = 5
"""What a new table and everyone's hands usually cost."""
SPARE_SECONDS = 60


class Restores:
    """Notices a restore at start-up, and brings each open game's players up to date."""

    def __init__(
        self, database: Database, games: GameService, jobs: Jobs, requests_per_second: int
    ) -> None:
        self._database, self._games = database, games
        self._seconds_apart = REQUESTS_PER_GAME / requests_per_second
        self.steps: list[Callable[[AsyncConnection], Awaitable[None]]] = []
        """Each is a feature's part. It runs once, in the transaction that notices the restore."""
        self.in_each_game: list[Outcome] = []
        """Each is applied to every open game, at least once."""
        jobs.handle(JOB, self._tell_players)

    async def notice(self) -> None:
        """Check for a restore. This must come before any game is opened or changed."""
        database, now = self._database, clock.now()
        async with database.write() as connection:
            if not await restores.take_mark(database, connection):
                return
            await restores.skip_lost_ids(database, connection, now)
            count = await restores.queue_open_games(connection, JOB, now, self._seconds_apart)
            # No clock may ring before its game's job has run.
            await restores.add_downtime(connection, count * self._seconds_apart + SPARE_SECONDS)
            for step in self.steps:
                await step(connection)
        log.warning("The database has been restored. Open games to bring up to date: %d", count)

    async def _tell_players(self, game_id: int) -> None:
        with suppress(GameUnreadable, NoSuchGame):
            for outcome in self.in_each_game:
                await self._games.record_delivery(game_id, outcome)
