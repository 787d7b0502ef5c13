"""A server's seasons. Once one is closed, its places never change."""

import secrets

from sqlalchemy import ColumnElement, and_, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.leaderboards.listing import unlisted_ids
from bot.features.records.leaderboards.model import Season
from bot.features.records.results.queries import lock_records
from bot.features.records.results.tallies import Period
from bot.features.records.schema import seasons, tallies
from bot.storage.database import Database
from bot.storage.servers import note_server

_OF_SERVER = seasons.c.guild_id == bindparam("guild")
_LAST_CLOSED = select(func.max(seasons.c.number)).where(_OF_SERVER)
_ENDS = select(seasons.c.ended_at).where(_OF_SERVER).order_by(seasons.c.number)


async def running_season(connection: AsyncConnection, guild_id: int) -> int:
    """The number of the season that is running."""
    return 1 + (await connection.scalar(_LAST_CLOSED, {"guild": guild_id}) or 0)


async def seasons_of(database: Database, guild_id: int) -> list[Season]:
    """Every season, with the running one last."""
    async with database.read(report=True) as connection:
        ends = list(await connection.scalars(_ENDS, {"guild": guild_id}))
    spans = zip([None, *ends], [*ends, None], strict=True)
    return [Season(number, *span) for number, span in enumerate(spans, 1)]


async def close(
    database: Database, connection: AsyncConnection, guild_id: int, number: int, now: float
) -> bool:
    """Close a season and so begin the next. False if it is not the one that is running."""
    await lock_records(connection)
    if number != await running_season(connection, guild_id):
        return False
    # Whoever is off the boards now has no place in this season, even if they come back.
    await connection.execute(
        delete(tallies).where(
            tallies.c.user_id.in_(unlisted_ids(guild_id)), *_in_season(guild_id, number)
        )
    )
    await note_server(database, connection, guild_id)
    await connection.execute(insert(seasons).values(guild_id=guild_id, number=number, ended_at=now))
    return True


async def hold_places(connection: AsyncConnection, user_id: int) -> None:
    """Hand a person's tallies in each closed season to a random id, so that nobody moves up."""
    theirs = tallies.c.user_id == user_id
    closed = and_(seasons.c.guild_id == tallies.c.guild_id, seasons.c.number == tallies.c.number)
    query = select(tallies.c.guild_id, tallies.c.number).join(seasons, closed).distinct()
    found = await connection.execute(query.where(theirs, tallies.c.period == Period.SEASON))
    for guild_id, number in found.all():
        nobody = update(tallies).values(user_id=-1 - secrets.randbits(62))
        await connection.execute(nobody.where(theirs, *_in_season(guild_id, number)))


def _in_season(guild_id: int, number: int) -> tuple[ColumnElement[bool], ...]:
    return (
        tallies.c.guild_id == guild_id,
        tallies.c.period == Period.SEASON,
        tallies.c.number == number,
    )
