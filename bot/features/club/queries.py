"""Reading and writing clubs, their champions and their queues of duties."""

from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.club.model import Action, Club, Duty
from bot.features.club.schema import champions, club_duties, clubs
from bot.features.records.schema import players
from bot.storage.database import Database
from bot.storage.schema import games, seats
from bot.storage.servers import note_server

_CLUB = select(clubs).where(clubs.c.guild_id == bindparam("guild"))


class Holder(NamedTuple):
    """A row of `champions`."""

    user_id: int
    guild_id: int
    role_id: int


async def club(connection: AsyncConnection, guild_id: int) -> Club:
    """A server's settings, or the default ones."""
    row = (await connection.execute(_CLUB, {"guild": guild_id})).first()
    return Club(*row) if row else Club(guild_id)


async def change_club(
    database: Database, connection: AsyncConnection, guild_id: int, changes: dict[str, Any]
) -> None:
    """Change some of a server's settings, which must include its language."""
    await note_server(database, connection, guild_id)
    new = database.insert(clubs).values(guild_id=guild_id, **changes)
    await connection.execute(new.on_conflict_do_update(index_elements=["guild_id"], set_=changes))


async def forget_results_channel(database: Database, guild_id: int, channel_id: int) -> None:
    """Turn results off, unless they have been moved to another channel meanwhile."""
    same = clubs.c.guild_id == guild_id, clubs.c.results_channel_id == channel_id
    async with database.write() as connection:
        await connection.execute(update(clubs).where(*same).values(results_channel_id=None))


async def servers_with_a_role(connection: AsyncConnection) -> list[int]:
    """The servers that have a champion's role."""
    query = select(clubs.c.guild_id).where(clubs.c.role_id.is_not(None))
    return list(await connection.scalars(query))


async def set_restored(connection: AsyncConnection, guild_id: int, *, restored: bool) -> None:
    """Record whether a server may have a champion whom the database doesn't know of."""
    await connection.execute(update(clubs).filter_by(guild_id=guild_id).values(restored=restored))


async def player_ids(database: Database, guild_id: int, skipped: int, most: int) -> list[int]:
    """A page of the people who have a result in a server, or a seat in one of its open games."""
    is_open = games.c.guild_id == guild_id, games.c.ended_at.is_(None)
    everyone = union(
        select(players.c.user_id).filter_by(guild_id=guild_id),
        select(seats.c.user_id).join(games).where(*is_open, seats.c.user_id.is_not(None)),
    )
    async with database.read() as connection:
        page = everyone.order_by("user_id").offset(skipped).limit(most)
        return list(await connection.scalars(page))


async def first_season_end(database: Database) -> tuple[int, float] | None:
    """The server whose monthly season ends first, and when."""
    ends_at = clubs.c.season_ends_at
    query = select(clubs.c.guild_id, ends_at).where(ends_at.is_not(None)).order_by(ends_at)
    async with database.read() as connection:
        row = (await connection.execute(query.limit(1))).first()
    return (row.guild_id, row.season_ends_at) if row else None


async def put_off_season_end(
    connection: AsyncConnection, guild_id: int, now: float, until: float
) -> None:
    """Move the end of a server's monthly season, if it has passed."""
    due = clubs.c.guild_id == guild_id, clubs.c.season_ends_at <= now
    await connection.execute(update(clubs).where(*due).values(season_ends_at=until))


async def holders(database: Database, **values: int) -> list[Holder]:
    """The champions whose rows have these values."""
    async with database.read() as connection:
        rows = await connection.execute(select(champions).filter_by(**values))
    return [Holder(*row) for row in rows]


async def add_holder(database: Database, holder: Holder) -> None:
    """Note that someone has a role."""
    new = database.insert(champions).values(holder._asdict()).on_conflict_do_nothing()
    async with database.write() as connection:
        await connection.execute(new)


async def forget_holders(connection: AsyncConnection, **values: int) -> None:
    """Forget the champions whose rows have these values."""
    await connection.execute(delete(champions).filter_by(**values))


async def add_duty(
    connection: AsyncConnection,
    guild_id: int,
    action: Action,
    subject: str,
    number: int,
    now: float,
) -> None:
    """Put a duty at the end of a server's queue."""
    about = {"guild_id": guild_id, "action": action, "subject": subject, "number": number}
    await connection.execute(insert(club_duties).values(**about, queued_at=now))


async def first_duty(database: Database, guild_id: int) -> Duty | None:
    """A server's oldest duty."""
    queue = select(club_duties).filter_by(guild_id=guild_id).order_by(club_duties.c.id)
    async with database.read() as connection:
        row = (await connection.execute(queue.limit(1))).first()
    return Duty(*row) if row else None


async def finish_duty(database: Database, duty: Duty) -> None:
    """Take a duty off its queue."""
    async with database.write() as connection:
        await connection.execute(delete(club_duties).filter_by(id=duty.id))
