"""Who is listed on a server's leaderboards, and under what name. These are the queries."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Select, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.leaderboards.model import Unlisted
from bot.features.records.results.queries import lock_records
from bot.features.records.schema import players, unlisted
from bot.games.people import Player
from bot.storage.database import Database


def unlisted_ids(guild_id: int, *reasons: Unlisted) -> Select[int]:
    """A subquery for the people kept off a server's boards, for any reason or for these."""
    return select(unlisted.c.user_id).where(
        unlisted.c.guild_id == guild_id, unlisted.c.reason.in_(reasons or tuple(Unlisted))
    )


async def stored_as(
    database: Database, guild_id: int, user_id: int
) -> tuple[Player | None, set[Unlisted]]:
    """A person's stored names, if they have a result in the server, and why they are not listed."""
    reasons = select(unlisted.c.reason).filter_by(guild_id=guild_id, user_id=user_id)
    async with database.read(report=True) as connection:
        row = (await connection.execute(select(players).where(*_player(guild_id, user_id)))).first()
        found = set(map(Unlisted, await connection.scalars(reasons)))
    return Player(user_id, row.name, row.username) if row else None, found


async def rename(database: Database, guild_id: int, player: Player) -> None:
    """Change the names under which a server's boards list someone."""
    names = update(players).values(name=player.name, username=player.username)
    async with database.write() as connection:
        await connection.execute(names.where(*_player(guild_id, player.id)))


async def unlist(database: Database, guild_id: int, user_id: int, reason: Unlisted) -> bool:
    """Keep a person off a server's boards. Returns False if they have no result there."""
    async with database.write() as connection:
        await lock_records(connection)
        if not await connection.scalar(
            select(players.c.user_id).where(*_player(guild_id, user_id))
        ):
            return False
        mark = database.insert(unlisted).values(guild_id=guild_id, user_id=user_id, reason=reason)
        await connection.execute(mark.on_conflict_do_nothing())
    return True


async def relist(
    connection: AsyncConnection, guild_id: int, user_ids: Collection[int], reason: Unlisted
) -> bool:
    """Lift one reason for keeping people off a server's boards. Returns False if none had it."""
    marks = delete(unlisted).filter_by(guild_id=guild_id, reason=reason)
    return bool((await connection.execute(marks.where(unlisted.c.user_id.in_(user_ids)))).rowcount)


async def removed_by_moderators(database: Database, guild_id: int) -> list[Player]:
    """The people whom moderators have taken off a server's boards, by name."""
    removed = players.c.user_id.in_(unlisted_ids(guild_id, Unlisted.MODERATOR))
    query = select(players).where(players.c.guild_id == guild_id, removed).order_by(players.c.name)
    async with database.read(report=True) as connection:
        return [Player(r.user_id, r.name, r.username) for r in await connection.execute(query)]


def _player(guild_id: int, user_id: int) -> tuple[ColumnElement[bool], ...]:
    return players.c.user_id == user_id, players.c.guild_id == guild_id
