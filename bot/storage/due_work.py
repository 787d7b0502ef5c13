"""Leasing the games and jobs that are due."""

import math
from typing import NamedTuple

from sqlalchemy import bindparam, case, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.outbox.routing import LEASE_SECONDS
from bot.storage.database import Database
from bot.storage.rows import Urgency
from bot.storage.schema import games, jobs

JOBS_AT_ONCE = 10

_OF_URGENCY = games.c.urgency == bindparam("urgency")
_NEXT_DUE = select(func.min(games.c.due_at)).where(_OF_URGENCY, games.c.due_at.is_not(None))
_DUE = (
    select(games.c.id)
    .where(_OF_URGENCY, games.c.due_at <= bindparam("now"))
    .order_by(games.c.due_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_LEASE = (
    update(games)
    .where(games.c.id.in_(bindparam("ids", expanding=True)))
    .values(due_at=bindparam("until"))
)
_FIRST_JOBS = (
    select(jobs.c.kind, jobs.c.key, jobs.c.due_at)
    .order_by(jobs.c.due_at)
    .limit(JOBS_AT_ONCE)
    .with_for_update(skip_locked=True)
)


class Job(NamedTuple):
    """Which job, and when it is due or its lease ends."""

    kind: str
    key: int
    due_at: float


async def claim_due(
    database: Database, now: float, most: int, urgency: Urgency
) -> tuple[list[int], float]:
    """Lease the games of one urgency that have been due longest, and say when the next one is."""
    wanted = {"urgency": urgency, "now": now, "most": most}
    async with database.write() as connection:
        ids = list(await connection.scalars(_DUE, wanted))
        if ids:
            await connection.execute(_LEASE, {"ids": ids, "until": now + LEASE_SECONDS})
        next_at = await connection.scalar(_NEXT_DUE, {"urgency": urgency})
    return ids, math.inf if next_at is None else next_at


async def bring_forward(database: Database, was: float, now: float) -> None:
    """Make work due earlier, after the system clock went back from `was` to `now`.

    Waking a game early is harmless. Of the jobs, only those that were due or leased are moved.
    """
    moved = {games: games.c.due_at.is_not(None), jobs: jobs.c.due_at <= was + LEASE_SECONDS}
    async with database.write() as connection:
        for table, which in moved.items():
            earlier = table.c.due_at - (was - now)
            await connection.execute(update(table).where(which).values(due_at=earlier))


async def claim_jobs(database: Database, now: float) -> tuple[list[Job], float]:
    """Lease some jobs that are due, and say when to look for more."""
    async with database.write() as connection:
        first = [Job(*row) for row in await connection.execute(_FIRST_JOBS)]
        leased = [job._replace(due_at=now + LEASE_SECONDS) for job in first if job.due_at <= now]
        for job in leased:
            lease = update(jobs).filter_by(kind=job.kind, key=job.key)
            await connection.execute(lease.values(due_at=job.due_at, running=True))
    if len(leased) == JOBS_AT_ONCE:
        return leased, now
    return leased, min((job.due_at for job in (*leased, *first[len(leased) :])), default=math.inf)


async def schedule_job(database: Database, connection: AsyncConnection, job: Job) -> None:
    """Add a job, or change its due time. One that is running keeps its lease, and runs again."""
    insert = database.insert(jobs).values(job._asdict())
    changes = {
        "due_at": case((jobs.c.running, jobs.c.due_at), else_=job.due_at),
        "asked_at": case((jobs.c.running, job.due_at)),
    }
    await connection.execute(
        insert.on_conflict_do_update(index_elements=jobs.primary_key, set_=changes)
    )


async def finish_job(database: Database, job: Job, again_at: float | None) -> float | None:
    """End a job's lease, and return when it is next due. With no such time, it is deleted."""
    lease = job._asdict()
    async with database.write() as connection:
        asked = select(jobs.c.asked_at).filter_by(**lease).with_for_update()
        times = (again_at, await connection.scalar(asked))
        due_at: float | None = min((at for at in times if at is not None), default=None)
        put_off = update(jobs).values(due_at=due_at, running=False, asked_at=None)
        await connection.execute((delete(jobs) if due_at is None else put_off).filter_by(**lease))
    return due_at


async def void_leases(database: Database, now: float) -> None:
    """Make due at once the work that an earlier process left unfinished.

    A game doesn't say whether it is leased, but waking one early is harmless.
    """
    leased = games.c.urgency.in_(Urgency), games.c.due_at.between(now, now + LEASE_SECONDS)
    cut_short = jobs.c.running, jobs.c.due_at > now
    async with database.write() as connection:
        await connection.execute(update(games).where(*leased).values(due_at=now))
        await connection.execute(update(jobs).where(*cut_short).values(due_at=now))


async def watched_games(database: Database) -> list[int]:
    """The ids of the games that someone was watching, and that have something due."""
    query = select(games.c.id).where(
        games.c.urgency == Urgency.WATCHED, games.c.due_at.is_not(None)
    )
    async with database.read() as connection:
        return list(await connection.scalars(query))
