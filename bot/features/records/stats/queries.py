"""Reading one person's record."""

from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.leaderboards.model import Measure
from bot.features.records.leaderboards.queries import ranking_of
from bot.features.records.results.outcomes import OpponentKind
from bot.features.records.results.tallies import LeaderboardKey
from bot.features.records.schema import results
from bot.features.records.stats import careers, meetings
from bot.features.records.stats.model import CHARTED_MATCHES, Rating, Stats, rating_trail
from bot.storage.database import Database
from engine.opponents import Level


async def of_player(
    database: Database, guild_id: int | None, user_id: int, reader_id: int
) -> Stats:
    """A person's record as the reader sees it: in a server or, with no `guild_id`, everywhere."""
    async with database.read(report=True) as connection:
        against = await careers.of_person(connection, user_id, guild_id)
        by_level = {
            level: one.tally for level in Level if (one := against.get(level)) and one.matches
        }
        stats = Stats(
            against.get(OpponentKind.PEOPLE), against.get(OpponentKind.COMPUTERS), by_level
        )
        if guild_id is None:
            return stats
        stats = replace(stats, rating=await _rating(connection, guild_id, user_id))
        if reader_id == user_id:
            return stats
        rivalry = await meetings.between(connection, guild_id, reader_id, user_id)
        return replace(stats, rivalry=rivalry)


async def _rating(connection: AsyncConnection, guild_id: int, user_id: int) -> Rating | None:
    ranking = await ranking_of(connection, LeaderboardKey(guild_id), Measure.RATING)
    row = await ranking.find(user_id)
    if row is None or row.tally.rating is None:
        return None
    latest = await connection.execute(
        select(results.c.ended_at, results.c.rating)
        .filter_by(user_id=user_id, guild_id=guild_id)
        .where(results.c.rating.is_not(None))
        .order_by(results.c.ended_at.desc(), results.c.game_id.desc())
        .limit(CHARTED_MATCHES + 1)
    )
    trail = rating_trail([(match.ended_at, match.rating) for match in reversed(latest.all())])
    return Rating(trail, row.tally.rating, row.rank, await ranking.count())
