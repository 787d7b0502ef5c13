"""Deleting lobbies that closed without a deal."""

from sqlalchemy import delete

from bot.games.setup import DAY
from bot.service.games import GameService
from bot.service.jobs import Jobs
from bot.storage.database import Database
from bot.storage.schema import games

JOB = "prune-lobby"
KEPT_SECONDS = 7 * DAY
"""How long a closed lobby is kept, so that its button can open a table with its settings."""


def prune_undealt_lobbies(database: Database, service: GameService, jobs: Jobs) -> None:
    """Give each lobby that closes from now on a job that deletes it."""

    async def prune(game_id: int) -> None:
        async with database.write() as connection:
            await connection.execute(delete(games).where(games.c.id == game_id))
        service.evict(game_id)

    service.endings.append(jobs.after_game(JOB, KEPT_SECONDS, lambda game: game.checkpoint is None))
    jobs.handle(JOB, prune)
