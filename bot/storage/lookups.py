"""Finding open games by channel, person or server."""

from sqlalchemy import bindparam, or_, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.game import Game
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.schema import games, people, seats

_IN_CHANNEL = select(games.c.id).where(games.c.open_channel_id == bindparam("channel"))
_IS_OPEN = games.c.ended_at.is_(None)
_OPEN_TABLES = select(games).where(
    games.c.guild_id == bindparam("guild"), ~games.c.private, _IS_OPEN
)
_IN_SERVER = _OPEN_TABLES.where(games.c.open_channel_id.is_not(None))
_OF_PERSON = select(games).join(seats).where(seats.c.user_id == bindparam("user"), seats.c.playing)


async def open_in_channel(database: Database, channel_id: int) -> int | None:
    """The id of the channel's open game."""
    async with database.read() as connection:
        game_id: int | None = await connection.scalar(_IN_CHANNEL, {"channel": channel_id})
    return game_id


async def open_in_server(database: Database, guild_id: int) -> list[int]:
    """The ids of a server's open tables, including any that have given up their channel."""
    async with database.read() as connection:
        ids = _OPEN_TABLES.with_only_columns(games.c.id)
        return list(await connection.scalars(ids, {"guild": guild_id}))


async def games_in_server(database: Database, guild_id: int) -> list[Game]:
    """The games that hold a server's channels and threads."""
    async with database.read(report=True) as connection:
        found = (await connection.execute(_IN_SERVER, {"guild": guild_id})).all()
    return rows.readable(found, replay=False)


async def sharing_channel(database: Database, guild_id: int, channel_id: int) -> list[Game]:
    """The open tables that are shown in a channel which they no longer hold, newest first."""
    # Adding 0 keeps the planner off that column's index, in which every old game is null too.
    query = _OPEN_TABLES.where((games.c.open_channel_id + 0).is_(None))
    async with database.read(report=True) as connection:
        found = (await connection.execute(query, {"guild": guild_id})).all()
    found = sorted(found, key=lambda row: row.id, reverse=True)
    return [g for g in rows.readable(found, replay=False) if g.place.channel_id == channel_id]


async def open_for_person(database: Database, user_id: int) -> list[Game]:
    """The open games that a person is in."""
    async with database.read() as connection:
        found = (await connection.execute(_OF_PERSON, {"user": user_id})).all()
    return rows.readable(found, replay=False)


async def open_for_locked_person(connection: AsyncConnection, user_id: int) -> list[Game]:
    """As `open_for_person`, in a transaction. Another that asks the same waits until it ends."""
    await connection.execute(select(people.c.id).where(people.c.id == user_id).with_for_update())
    return rows.readable(await connection.execute(_OF_PERSON, {"user": user_id}), replay=False)


async def active_naming(database: Database, user_id: int) -> list[int]:
    """The ids of games that are open or owe a message, and whose text holds a person's id.

    This finds those who have no seat: they asked for one, or a message about them is waiting.
    """
    named = or_(games.c.state.contains(str(user_id)), games.c.outbox.contains(str(user_id)))
    owing = games.c.urgency.in_(rows.Urgency) & games.c.due_at.is_not(None)
    each = (select(games.c.id).where(active, named) for active in (_IS_OPEN, owing))
    async with database.read(report=True) as connection:
        return sorted(set(await connection.scalars(union_all(*each))))
