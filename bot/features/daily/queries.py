"""Reading and writing the daily deal's rows. Each function runs in its caller's transaction."""

from sqlalchemy import Table, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.daily.model import Attempt, Rank
from bot.features.daily.schema import attempts, deals, entries, marks, reminders
from bot.features.daily.streaks import Finish
from bot.storage.database import Database


async def seed(connection: AsyncConnection, day: int) -> str | None:
    """A day's seed, if anyone has asked for its deal."""
    found: str | None = await connection.scalar(select(deals.c.seed).where(deals.c.day == day))
    return found


async def add_deal(database: Database, connection: AsyncConnection, day: int, seed: str) -> bool:
    """Give a day its seed. Returns False if it has one already."""
    return await _add(database, connection, deals, day=day, seed=seed)


async def hard_score(connection: AsyncConnection, day: int) -> int | None:
    """What `hard` scored with a day's cards, if that is known."""
    score: int | None = await connection.scalar(
        select(deals.c.hard_score).where(deals.c.day == day)
    )
    return score


async def set_hard_score(connection: AsyncConnection, day: int, score: int) -> None:
    """Record what `hard` scored."""
    await connection.execute(update(deals).where(deals.c.day == day).values(hard_score=score))


async def attempt(connection: AsyncConnection, user_id: int, day: int) -> Attempt | None:
    """A person's attempt at a day's deal."""
    query = select(attempts).where(attempts.c.user_id == user_id, attempts.c.day == day)
    row = (await connection.execute(query)).first()
    return Attempt(day, row.game_id, row.score) if row else None


async def add_mark(database: Database, connection: AsyncConnection, day: int, mark: str) -> bool:
    """Use up a person's one attempt. Returns False if they have had it."""
    return await _add(database, connection, marks, day=day, mark=mark)


async def add_attempt(connection: AsyncConnection, user_id: int, day: int, game_id: int) -> None:
    """Record that a person has been dealt a day's cards, and so hasn't ignored their reminders."""
    await connection.execute(insert(attempts).values(user_id=user_id, day=day, game_id=game_id))
    await connection.execute(
        update(reminders).where(reminders.c.user_id == user_id).values(ignored=0)
    )


async def set_score(connection: AsyncConnection, user_id: int, finish: Finish) -> None:
    """Record the score of an attempt that has been played to its end."""
    theirs = attempts.c.user_id == user_id, attempts.c.day == finish.day
    scored = update(attempts).where(*theirs).values(score=finish.score, finished_at=finish.moment)
    await connection.execute(scored)


async def finishes(connection: AsyncConnection, user_id: int) -> list[Finish]:
    """Every deal that a person has finished, oldest first."""
    finished = attempts.c.user_id == user_id, attempts.c.score.is_not(None)
    query = select(attempts.c.day, attempts.c.finished_at, attempts.c.score).where(*finished)
    return [Finish(*row) for row in await connection.execute(query.order_by(attempts.c.day))]


async def last_game_before(connection: AsyncConnection, user_id: int, day: int) -> int | None:
    """The game of the latest deal that a person finished before this day's."""
    earlier = attempts.c.user_id == user_id, attempts.c.day < day, attempts.c.score.is_not(None)
    query = select(attempts.c.game_id).where(*earlier).order_by(attempts.c.day.desc()).limit(1)
    game_id: int | None = await connection.scalar(query)
    return game_id


async def enter(
    database: Database, connection: AsyncConnection, user_id: int, day: int, guild_id: int
) -> None:
    """Count a person's attempt among a server's."""
    await _add(database, connection, entries, day=day, guild_id=guild_id, user_id=user_id)


async def rank(connection: AsyncConnection, day: int, guild_id: int, score: int) -> Rank:
    """Where a score stands among those that a server's people have finished with."""
    same_attempt = (attempts.c.user_id == entries.c.user_id) & (attempts.c.day == entries.c.day)
    query = (
        select(func.count().filter(attempts.c.score > score), func.count(attempts.c.score))
        .select_from(entries.join(attempts, same_attempt))
        .where(entries.c.day == day, entries.c.guild_id == guild_id)
    )
    better, finished = (await connection.execute(query)).one()
    return Rank(better + 1, finished)


async def clear_day(connection: AsyncConnection, day: int) -> None:
    """Delete what is needed only while a day lasts."""
    for table in (entries, marks):
        await connection.execute(delete(table).where(table.c.day <= day))


async def _add(
    database: Database, connection: AsyncConnection, table: Table, **values: object
) -> bool:
    new = database.insert(table).values(values).on_conflict_do_nothing().returning(table.c.day)
    return await connection.scalar(new) is not None
