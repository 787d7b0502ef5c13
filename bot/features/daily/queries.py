"""Reading and writing the daily deal's rows. Each function runs in its caller's transaction."""

from sqlalchemy import Table, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.daily import streaks
from bot.features.daily.model import Attempt, Rank
from bot.features.daily.schema import attempts, deals, entries, marks, reminders
from bot.features.daily.streaks import Finish, Milestone, Totals
from bot.storage.database import Database
from bot.storage.schema import people

_FINISHES = select(attempts.c.day, attempts.c.finished_at, attempts.c.score)
_LATEST_FIRST = (
    _FINISHES.add_columns(*(attempts.c[name] for name in Totals._fields))
    .where(attempts.c.score.is_not(None))
    .order_by(attempts.c.day.desc())
)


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


async def add_finish(connection: AsyncConnection, user_id: int, finish: Finish) -> None:
    """Record an attempt that has been played to its end, and the person's totals with it."""
    theirs = attempts.c.user_id == user_id
    # Yesterday's deal can be finished after today's, whose totals then change too.
    since = _FINISHES.where(theirs, attempts.c.day >= finish.day).order_by(attempts.c.day)
    rows = await connection.execute(since.with_for_update())
    later = [Finish(*row) for row in rows if row.day > finish.day and row.score is not None]
    zone = await connection.scalar(select(people.c.time_zone).where(people.c.id == user_id))
    last = next(iter(await milestones(connection, user_id, finish.day - 1, most=1)), None)
    for one in (finish, *later):
        last = streaks.after(last, one, zone)
        values = {"score": one.score, "finished_at": one.moment, **last.totals._asdict()}
        await connection.execute(update(attempts).where(theirs, attempts.c.day == one.day), values)


async def milestones(
    connection: AsyncConnection, user_id: int, day: int, *, most: int
) -> list[Milestone]:
    """The latest deals that a person has finished, up to this day's. The newest is first."""
    query = _LATEST_FIRST.where(attempts.c.user_id == user_id, attempts.c.day <= day).limit(most)
    return [
        Milestone(Finish(day, moment, score), Totals(*totals))
        for day, moment, score, *totals in await connection.execute(query)
    ]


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
