"""Every command, button and job, with 4 days of a server's history and with 400.

Each day, 1,000 people played the daily deal, and 400 of them a match of four. Two real processes,
one for each history, take turns to act out the small scene of `benchmarks.commands`. The actors are
among the 400, except whoever exports and deletes their data, which must take as long as that data
is. Each figure is the least over the scenes, since whatever else the machine does only adds time.

python -m benchmarks.history [--scenes 9] [--postgresql]
"""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass

import click
from sqlalchemy import URL, make_url, update

from benchmarks.actions import act_out
from benchmarks.load import fast_discord
from benchmarks.scenes import ACTORS, Scene, set_scene, store_scenes
from benchmarks.stopwatch import Stopwatch
from benchmarks.stored_history import store_history
from benchmarks.timing_jobs import PREFIX
from bot.storage.database import Database
from bot.storage.schema import jobs
from tests.loopback.process import BotProcess
from tests.postgres.cluster import Cluster

DAYS = (4, 400)
REGULARS = 1000
HEARTBEAT_SECONDS = 12


@dataclass
class Server:
    """One history, with its own Discord and bot."""

    url: URL
    bot: BotProcess
    watch: Stopwatch
    scenes: list[Scene]


async def set_up(stack: AsyncExitStack, days: int, count: int, cluster: Cluster | None) -> Server:
    """Store a history and the scenes, and start a bot on them."""
    loopback = await stack.enter_async_context(fast_discord())
    guild = loopback.add_guild()
    regulars = [guild.add_member(f"Regular {n}", manage_guild=True) for n in range(REGULARS)]
    scenes = [set_scene("small", guild, regulars[n * ACTORS :]) for n in range(count)]
    bot = await loopback.process("benchmarks.timing_jobs", "run")
    if cluster:
        bot.env["DATABASE_URL"] = await cluster.empty_database(f"days_{days}")
    url = make_url(bot.env["DATABASE_URL"])
    await store_history(url, guild.id, [regular.id for regular in regulars], days)
    await store_scenes(url, scenes)
    return Server(url, await bot.start(), Stopwatch(loopback, bot), scenes)


async def make_jobs_due(url: URL) -> None:
    """Have the jobs that are waiting for later run at the next heartbeat."""
    database = Database(url)
    async with database.write() as connection:
        await connection.execute(update(jobs).values(due_at=0))
    await database.close()


async def run(count: int, postgresql: bool) -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        if cluster := Cluster() if postgresql else None:
            stack.callback(cluster.remove)
            cluster.create()
        servers = {days: await set_up(stack, days, count, cluster) for days in DAYS}
        for number in range(count):
            for days, server in servers.items():
                await act_out(server.watch, server.scenes[number])
                for name, milliseconds in server.watch.took.items():
                    times[name][days].append(milliseconds)
        for days, server in servers.items():
            await make_jobs_due(server.url)
            await asyncio.sleep(HEARTBEAT_SECONDS)
            assert " ERROR " not in server.bot.log, server.bot.log
            for line in server.bot.log.splitlines():
                if line.startswith(PREFIX):
                    _, milliseconds, name = line.split(" ", 2)
                    times[name][days].append(float(milliseconds))
        untimed = server.watch.untimed()
    least = {name: [min(by[days]) for days in DAYS] for name, by in times.items() if len(by) > 1}
    print(f"{'ms':36}  4 days     400   ratio")
    for name, (short, long) in sorted(least.items(), key=lambda row: row[1][0] / row[1][1]):
        print(f"{name:36}{short:8.1f}{long:8.1f}{long / short:8.2f}")
    print("Not timed:", ", ".join(untimed) or "nothing")


@click.command(help=__doc__)
@click.option("--scenes", default=9)
@click.option("--postgresql", is_flag=True)
def main(scenes: int, postgresql: bool) -> None:
    asyncio.run(run(scenes, postgresql))


if __name__ == "__main__":
    main()
