"""The global leaderboards, which add up a person's tallies in every server while they opt in."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.results.queries import lock_records, read_tallies, write_tallies
from bot.features.records.results.tallies import (
    EVERY_SERVER,
    LeaderboardKey,
    Period,
    Tally,
    global_key,
)
from bot.features.records.schema import tallies
from bot.storage.database import Database
from bot.storage.schema import people

_OPTED_IN = select(people.c.id).where(
    people.c.id.in_(bindparam("ids", expanding=True)), people.c.global_board
)


async def opted_in(connection: AsyncConnection, user_ids: Collection[int]) -> set[int]:
    """Those of these people who want to be on the global board."""
    return set(await connection.scalars(_OPTED_IN, {"ids": list(user_ids)}))


async def rebuild(
    database: Database, connection: AsyncConnection, user_ids: Collection[int]
) -> None:
    """Add up people's global tallies again, after they opt in or out or lose a server's results."""
    await lock_records(connection)
    theirs = tallies.c.user_id.in_(user_ids)
    await connection.execute(delete(tallies).where(theirs, tallies.c.guild_id == EVERY_SERVER))
    listed = tallies.c.user_id.in_(await opted_in(connection, user_ids))
    # Seasons have no global board, and are the only tallies that pile up.
    found = await read_tallies(connection, listed, tallies.c.period != Period.SEASON)
    sums: dict[tuple[LeaderboardKey, int], Tally] = {}
    for (key, user_id), tally in found.items():
        if wider := global_key(key):
            sums[wider, user_id] = tally.plus(sums.get((wider, user_id), Tally()))
    await write_tallies(database, connection, sums)
