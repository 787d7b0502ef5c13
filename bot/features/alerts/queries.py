"""Reading and writing table alerts. Each function runs in its caller's transaction."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.alerts.schema import alerts
from bot.storage.database import Database


async def add(
    database: Database, connection: AsyncConnection, guild_id: int, channel_id: int, user_id: int
) -> None:
    """Turn a person's alert on."""
    row = {"guild_id": guild_id, "channel_id": channel_id, "user_id": user_id}
    await connection.execute(database.insert(alerts).values(row).on_conflict_do_nothing())


async def remove(connection: AsyncConnection, channel_id: int, user_ids: Sequence[int]) -> None:
    """Turn some people's alerts off."""
    theirs = alerts.c.channel_id == channel_id, alerts.c.user_id.in_(user_ids)
    await connection.execute(delete(alerts).where(*theirs))


async def is_on(connection: AsyncConnection, channel_id: int, user_id: int | None = None) -> bool:
    """Whether this person has an alert for a channel or, with no person, whether anyone has."""
    query = select(alerts.c.user_id).where(alerts.c.channel_id == channel_id).limit(1)
    if user_id is not None:
        query = query.where(alerts.c.user_id == user_id)
    return await connection.scalar(query) is not None


async def unalerted(connection: AsyncConnection, channel_id: int, since: float) -> Sequence[int]:
    """Those who have had no alert anywhere since then, whoever has waited longest first."""
    query = select(alerts.c.user_id).where(alerts.c.channel_id == channel_id, _had_none(since))
    return (await connection.scalars(query.order_by(alerts.c.alerted_at, alerts.c.user_id))).all()


async def claim(
    connection: AsyncConnection,
    channel_id: int,
    user_ids: Sequence[int],
    game_id: int,
    since: float,
    now: float,
) -> None:
    """Spend these people's alert on one table, unless another table has just taken it."""
    # Locking all of their rows keeps two processes from each spending one person's alert.
    theirs = select(alerts.c.user_id).where(alerts.c.user_id.in_(user_ids))
    await connection.execute(theirs.order_by(*alerts.primary_key).with_for_update())
    unspent = alerts.c.channel_id == channel_id, alerts.c.user_id.in_(user_ids), _had_none(since)
    await connection.execute(
        update(alerts).where(*unspent).values(alerted_at=now, pending_game_id=game_id)
    )


async def pending(connection: AsyncConnection, channel_id: int, game_id: int) -> Sequence[int]:
    """Those whose alert has been spent on a table, and perhaps not yet sent."""
    spent = alerts.c.channel_id == channel_id, alerts.c.pending_game_id == game_id
    query = select(alerts.c.user_id).where(*spent).order_by(alerts.c.user_id)
    return (await connection.scalars(query)).all()


async def settle(connection: AsyncConnection, channel_id: int, game_id: int) -> None:
    """Note that a table's alert needs no more sending."""
    spent = alerts.c.channel_id == channel_id, alerts.c.pending_game_id == game_id
    await connection.execute(update(alerts).where(*spent).values(pending_game_id=None))


def _had_none(since: float) -> ColumnElement[bool]:
    any_channel = alerts.alias()
    lately = any_channel.c.user_id == alerts.c.user_id, any_channel.c.alerted_at > since
    return ~select(any_channel.c.user_id).where(*lately).exists()
