"""Keeping count of how each two people have finished against each other in a server."""

from collections.abc import Sequence
from itertools import combinations

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.results.outcomes import Result
from bot.features.records.schema import meetings
from bot.features.records.stats.model import Rivalry
from bot.storage.database import Database

_COUNTS = meetings.c.user_ahead, meetings.c.other_user_ahead, meetings.c.level


async def add_match(
    database: Database, connection: AsyncConnection, guild_id: int, counted: Sequence[Result]
) -> None:
    """Count a match for each two of these people."""
    rows = [
        {
            "user_id": one.user_id,
            "other_user_id": other.user_id,
            "guild_id": guild_id,
            "user_ahead": int(one.place < other.place),
            "other_user_ahead": int(one.place > other.place),
            "level": int(one.place == other.place),
        }
        for one, other in combinations(sorted(counted, key=lambda it: it.user_id or 0), 2)
    ]
    if rows:
        insert = database.insert(meetings)
        sums = {count.name: count + insert.excluded[count.name] for count in _COUNTS}
        added = insert.on_conflict_do_update(index_elements=meetings.primary_key, set_=sums)
        await connection.execute(added, rows)


async def between(
    connection: AsyncConnection, guild_id: int, reader_id: int, rival_id: int
) -> Rivalry:
    """The reader's score against someone."""
    low, high = sorted((reader_id, rival_id))
    query = select(*_COUNTS).filter_by(user_id=low, other_user_id=high, guild_id=guild_id)
    ahead, behind, level = (await connection.execute(query)).first() or (0, 0, 0)
    return Rivalry(ahead, behind, level) if reader_id == low else Rivalry(behind, ahead, level)
