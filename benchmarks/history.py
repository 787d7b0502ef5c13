"""Every command, button and job, with 4 days of a server's history and with 400.

Each day, 1,000 people played the daily deal, and 400 of them a match of four. Two real processes,
one for each history, take turns to act out the small scene of `benchmarks.commands`. The actors are
among the 400, except whoever exports and deletes their data, which must take as long as that data
is.

An interaction's cost is the CPU time of the bot and its PostgreSQL until all that follows is done,
which needs Linux. A job's is the time that it takes. Each figure is the least over the scenes,
since whatever else the machine does only adds to it.

python -m benchmarks.history [--scenes 9] [--postgresql]
"""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

import click
import psutil
from sqlalchemy import URL, make_url, select, update

from benchmarks.actions import act_out
from benchmarks.load import fast_discord
from benchmarks.scenes import ACTORS, Scene, set_scene, store_scenes
from benchmarks.stopwatch import Stopwatch
from benchmarks.stored_history import store_history
from benchmarks.timing_jobs import PREFIX
from bot.storage.database import Database
from bot.storage.schema import jobs
from tests.loopback import Interaction, Loopback
from tests.loopback.process import BotProcess
from tests.postgres.cluster import Cluster

DAYS = (4, 400)
REGULARS = 1000
HEARTBEAT_SECONDS = 11
SECONDS_BETWEEN_JOBS = 0.1
JOB_ROUNDS = 3


class CpuStopwatch(Stopwatch):
    """Also notes the CPU time of each interaction."""

    def __init__(self, loopback: Loopback, bot: BotProcess, cluster: Cluster | None) -> None:
        super().__init__(loopback, bot)
        self.cost: dict[str, float] = {}
        """Milliseconds, by name."""
        self._pid, self._cluster = bot.pid, cluster

    async def __call__(self, name: str, interaction: Interaction, **options: bool) -> Any:
        # The interaction doesn't leave this process until something is awaited.
        before = {pid: _cpu_seconds(pid) for pid in self._pids()}
        answer = await super().__call__(name, interaction, **options)
        self.cost[name] = 1000 * sum(max(0, _cpu_seconds(pid) - at) for pid, at in before.items())
        return answer

    def _pids(self) -> list[int]:
        if self._cluster is None:
            return [self._pid]
        server = int((self._cluster.folder / "data/postmaster.pid").read_text().split()[0])
        return [self._pid, *(child.pid for child in psutil.Process(server).children())]


def _cpu_seconds(pid: int) -> float:
    """Linux's clock for a process, which unlike psutil's counts nanoseconds. 0 if it has ended."""
    with suppress(OSError):
        return time.clock_gettime((~pid << 3) | 2)
    return 0


@dataclass
class Server:
    """One history, with its own Discord and bot."""

    url: URL
    bot: BotProcess
    watch: CpuStopwatch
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
    await bot.start()
    return Server(url, bot, CpuStopwatch(loopback, bot, cluster), scenes)


async def run_waiting_jobs(server: Server) -> None:
    """Have the jobs that are due later run now, one by one, from the next heartbeat on."""
    database, at = Database(server.url), time.time() + HEARTBEAT_SECONDS
    async with database.write() as connection:
        for kind, key in await connection.execute(select(jobs.c.kind, jobs.c.key)):
            at += SECONDS_BETWEEN_JOBS
            await connection.execute(update(jobs).filter_by(kind=kind, key=key).values(due_at=at))
    await database.close()
    await asyncio.sleep(at + 1 - time.time())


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
                for name, milliseconds in server.watch.cost.items():
                    times[name][days].append(milliseconds)
        for _ in range(JOB_ROUNDS):
            await asyncio.gather(*map(run_waiting_jobs, servers.values()))
        for days, server in servers.items():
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
