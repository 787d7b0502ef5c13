"""Results of finished matches."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.tables.game import Game


async def record(database: Database, connection: AsyncConnection, game: Game) -> None:
    """Record a finished match, in the transaction of its last move."""
