"""Reading one person's record."""

from sqlalchemy import ColumnElement, FromClause, and_, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.leaderboards.model import Measure
from bot.features.records.leaderboards.queries import ranking_of
from bot.features.records.results.outcomes import OpponentKind
from bot.features.records.results.tallies import LeaderboardKey
from bot.features.records.schema import results
from bot.features.records.stats.model import (
    CHARTED_MATCHES,
    Played,
    Rating,
    Record,
    Rivalry,
    Stats,
    rating_trail,
    record_of,
)
from bot.storage.database import Database

_IN_ORDER = results.c.ended_at, results.c.game_id
_PLAYED = select(*(results.c[name] for name in Played._fields)).order_by(*_IN_ORDER)


async def of_player(
    database: Database, guild_id: int | None, user_id: int, reader_id: int
) -> Stats:
    """A person's record as the reader sees it: in a server or, with no `guild_id`, everywhere."""
    async with database.read(report=True) as connection:
        people = await _record(connection, guild_id, user_id, OpponentKind.PEOPLE)
        computers = await _record(connection, guild_id, user_id, OpponentKind.COMPUTERS)
        if guild_id is None:
            return Stats(people, computers)
        rating = await _rating(connection, guild_id, user_id)
        if reader_id == user_id:
            return Stats(people, computers, rating)
        rivalry = await _rivalry(connection, guild_id, user_id, reader_id)
        return Stats(people, computers, rating, rivalry)


async def _record(
    connection: AsyncConnection, guild_id: int | None, user_id: int, opponents: OpponentKind
) -> Record | None:
    query = _PLAYED.where(results.c.user_id == user_id, results.c.league == opponents)
    if guild_id is not None:
        query = query.where(results.c.guild_id == guild_id)
    return record_of([Played(*row) for row in (await connection.execute(query)).all()])


async def _rating(connection: AsyncConnection, guild_id: int, user_id: int) -> Rating | None:
    ranking = await ranking_of(connection, LeaderboardKey(guild_id), Measure.RATING)
    row = await ranking.find(user_id)
    if row is None or row.tally.rating is None:
        return None
    latest = await connection.execute(
        select(results.c.ended_at, results.c.rating)
        .where(_against_people(guild_id, user_id), results.c.rating.is_not(None))
        .order_by(*(column.desc() for column in _IN_ORDER))
        .limit(CHARTED_MATCHES + 1)
    )
    trail = rating_trail([(match.ended_at, match.rating) for match in reversed(latest.all())])
    return Rating(trail, row.tally.rating, row.rank, await ranking.count())


async def _rivalry(
    connection: AsyncConnection, guild_id: int, user_id: int, reader_id: int
) -> Rivalry:
    rival = results.alias()
    mine, theirs = results.c.place, rival.c.place
    ways = {"ahead": mine < theirs, "behind": mine > theirs, "level": mine == theirs}
    counts = await connection.execute(
        select(*(func.count().filter(so).label(way) for way, so in ways.items()))
        .join_from(results, rival, results.c.game_id == rival.c.game_id)
        .where(results.c.counted, rival.c.counted)
        .where(_against_people(guild_id, reader_id), _against_people(guild_id, user_id, rival))
    )
    return Rivalry(**counts.mappings().one())


def _against_people(
    guild_id: int, user_id: int, table: FromClause = results
) -> ColumnElement[bool]:
    theirs = table.c.user_id == user_id, table.c.guild_id == guild_id
    return and_(*theirs, table.c.league == OpponentKind.PEOPLE)
