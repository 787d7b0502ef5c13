"""The real process under load on the loopback Discord, with pictures and durable commits on.

python -m benchmarks.load cpu | latency | idle | memory | deadlines | calls | overload
"""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import click

from benchmarks.stored_games import dealt_game, store
from bot.games.clock import Alarm
from bot.games.people import Person
from bot.games.setup import Setup
from tests.crowd import Crowd, Table
from tests.faults.audit import query
from tests.loopback import Loopback, Message
from tests.loopback.rest import ROUTES

MB = 2**20
PATIENCE_SECONDS = 3600
table_sizes = click.option(
    "--players", "sizes", multiple=True, default=(2, 4, 7), help="A table's size. May be repeated."
)


class FloorTable(Table):
    """A table at the bare bot, whose one game never ends."""

    prefix = ""

    def position(self, custom_id: str) -> tuple[int, int]:
        return 1, int(custom_id.split(":")[3])

    async def open(self) -> None:
        await self.users[0].slash(self.channel, "table", rival=self.users[1]).answer()


class SteadyTable(Table):
    """A table whose players think for some seconds before each tap."""

    def __init__(self, *arguments: Any, seconds: float) -> None:
        super().__init__(*arguments)
        self.seconds = seconds
        self.waits: list[float] = []
        """The time from each tap that passed the turn to a computer, until the turn came back."""

    async def think(self) -> None:
        if self.tapped_at and not self.over and (wait := time.monotonic() - self.tapped_at) > 1:
            self.waits.append(wait)
        await asyncio.sleep(self.seconds)


@asynccontextmanager
async def fast_discord(**options: Any) -> AsyncIterator[Loopback]:
    """The double with its own costs switched off."""
    options = {"rate_limits": False, "check_schema": False, "keep_files": False} | options
    async with Loopback(**options) as loopback:
        yield loopback
        assert not loopback.violations, loopback.violations


def percentile(values: list[float | None], share: float) -> float:
    """A percentile in milliseconds. An answer that never came counts as infinitely late."""
    ordered = sorted(float("inf") if value is None else value for value in values)
    return 1000 * ordered[min(len(ordered) - 1, int(share * len(ordered)))]


async def cpu_per_move(
    players: int | None, moves: int, tables: int, rate: int | None
) -> tuple[float, float]:
    """Milliseconds of the bot's CPU per move, and moves a second. No `players` means the floor."""
    async with fast_discord() as loopback:
        bot = await loopback.start(*(["bot", "run"] if players else ["benchmarks.floor"]))
        table = Table if players else FloorTable
        async with Crowd(loopback, tables, players=players or 2, rate=rate, table=table) as crowd:
            await crowd.make_moves(moves // 2, PATIENCE_SECONDS)
            cpu, made, began = bot.cpu_seconds, crowd.moves, time.monotonic()
            await crowd.make_moves(moves, PATIENCE_SECONDS)
            made = crowd.moves - made
            return 1000 * (bot.cpu_seconds - cpu) / made, made / (time.monotonic() - began)


async def answer_times(
    loopback: Loopback, rate: int, seconds: int, players: int = 2
) -> tuple[Crowd, float]:
    """Play at a steady rate after warming up. Also returns the rate really reached."""
    async with Crowd(loopback, rate, players=players, rate=rate) as crowd:
        await crowd.make_moves(5 * rate, PATIENCE_SECONDS)
        crowd.answer_seconds.clear()
        made = crowd.moves
        await asyncio.sleep(seconds)
        return crowd, (crowd.moves - made) / seconds


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--moves", default=6000)
@click.option("--tables", default=30)
@click.option("--runs", default=3)
@click.option("--rate", type=int, help="Moves a second in all. By default, as many as can be made.")
@table_sizes
def cpu(moves: int, tables: int, runs: int, rate: int | None, sizes: tuple[int, ...]) -> None:
    """CPU per move against the floor, which alternates with each size of table."""
    ratios: dict[int, list[float]] = {players: [] for players in sizes}
    for _ in range(runs):
        floor, _ = asyncio.run(cpu_per_move(None, moves, tables, rate))
        print(f"floor: {floor:.2f} ms", flush=True)
        for players in sizes:
            ours, reached = asyncio.run(cpu_per_move(players, moves, tables, rate))
            ratios[players].append(ours / floor)
            print(f"{players} players: {ours:.2f} ms at {reached:.0f} moves/s", flush=True)
    for players in sizes:
        print(f"{players} players: median {statistics.median(ratios[players]):.2f}x the floor")


@main.command()
@click.option("--seconds", default=30)
@click.option("--rate", "rates", multiple=True, default=(100,), help="Moves a second in all.")
@table_sizes
def latency(seconds: int, rates: tuple[int, ...], sizes: tuple[int, ...]) -> None:
    """Time to answer at a steady rate, with each table moving once a second."""

    async def run(rate: int, players: int) -> None:
        async with fast_discord() as loopback:
            await loopback.start("bot", "run")
            crowd, reached = await answer_times(loopback, rate, seconds, players)
            p50, p99, worst = (percentile(crowd.answer_seconds, p) for p in (0.5, 0.99, 1))
            print(
                f"{players} players, {reached:.0f} moves/s: "
                f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"
            )

    for rate, players in product(rates, sizes):
        asyncio.run(run(rate, players))


@main.command()
@click.option("--games", default=100_000)
@click.option("--runs", default=3)
def idle(games: int, runs: int) -> None:
    """Memory, start-up and answer time with many open games stored, against 100."""

    async def run(count: int) -> tuple[float, float, float]:
        async with fast_discord() as loopback:
            guilds = [loopback.add_guild().id for _ in range(100)]
            bot, now = await loopback.process("bot", "run"), time.time()
            pairs = ((n, [2 * n + 1, 2 * n + 2]) for n in range(count))
            stored = (dealt_game(guilds[n % 100], n + 1, two, Setup(), now) for n, two in pairs)
            await store(bot.database, stored, (Person(n + 1) for n in range(2 * count)))
            began = time.monotonic()
            await bot.start()
            started = time.monotonic() - began
            crowd, _ = await answer_times(loopback, 50, 15)
            return bot.rss_bytes / MB, started, percentile(crowd.answer_seconds, 0.5)

    results = [[asyncio.run(run(count)) for count in (100, games)] for _ in range(runs)]
    for index, name in enumerate(("memory, MB", "start-up, s", "median answer, ms")):
        few, many = (statistics.median(pair[side][index] for pair in results) for side in (0, 1))
        print(f"{name}: {few:.2f} with 100, {many:.2f} with {games:,} ({many / few - 1:+.1%})")


@main.command()
@click.option("--moves", default=100_000)
def memory(moves: int) -> None:
    """Resident memory over a long run."""

    async def run() -> None:
        async with fast_discord() as loopback:
            bot = await loopback.start("bot", "run")
            async with Crowd(loopback, 60) as crowd:
                for _ in range(10):
                    await crowd.make_moves(moves // 10, PATIENCE_SECONDS)
                    print(f"{crowd.moves:>7,} moves: {bot.rss_bytes / MB:.1f} MB", flush=True)

    asyncio.run(run())


@main.command()
@click.option("--games", default=10_000)
@click.option(
    "--seconds", default=PATIENCE_SECONDS, help="Stop after so long, even if some remain."
)
def deadlines(games: int, seconds: int) -> None:
    """Many turns time out at once, under Discord's rate limits, while other tables play live."""

    async def run() -> None:
        async with fast_discord(rate_limits=True) as loopback:
            bot = await loopback.process("bot", "run")
            due_at = await _store_nearly_due(loopback, bot.database, games)
            waits: list[float | None] = []
            await bot.start()
            async with Crowd(loopback, 6, rate=3) as crowd:
                await asyncio.sleep(due_at - time.time())
                crowd.answer_seconds.clear()
                crowd.moves = loopback.rate_limits.refused = 0
                loopback.listeners.append(lambda event, m: _time_notice(crowd, waits, event, m))
                overdue = "SELECT count(*) AS n FROM games WHERE id <= ? AND due_at < ?"
                left = games
                while left and time.time() - due_at < seconds:
                    await asyncio.sleep(2)
                    left = query(bot.database, overdue, games, time.time() + 3600)[0].n
            print(f"{games - left:,} of {games:,} deadlines served in {time.time() - due_at:.0f} s")
            print(f"{loopback.rate_limits.refused} responses were 429s")
            answer = percentile(crowd.answer_seconds, 0.99)
            print(f"{crowd.moves} live moves: p99 answer {answer:.0f} ms")
            print(f"from a live tap to the next turn's hand: p99 {percentile(waits, 0.99):.0f} ms")

    asyncio.run(run())


@main.command()
@click.option("--seconds", default=240)
@table_sizes
def calls(seconds: int, sizes: tuple[int, ...]) -> None:
    """Rate-limited calls a move, with returning players who move every three seconds."""
    one_migration_at_a_time = asyncio.Lock()

    async def run(players: int) -> None:
        async with fast_discord(rate_limits=True) as loopback:
            bot, table = await loopback.process("bot", "run"), partial(SteadyTable, seconds=3)
            crowd = Crowd(loopback, 20, players=players, table=table, pace="live")
            # Opening a DM happens once for each person, and for so many would take minutes.
            known = [Person(user.id, dm_channel_id=user.dm.id) for user in crowd.table_of]
            async with one_migration_at_a_time:
                await store(bot.database, [], known)
            await bot.start()
            async with crowd:
                await crowd.every_table_moves(2, PATIENCE_SECONDS)
                before, made = _limited_calls(loopback), crowd.moves
                await asyncio.sleep(seconds)
                used, made = _limited_calls(loopback) - before, crowd.moves - made
            print(f"{players} players: {used / made:.2f} calls a move, {made} moves")
            print(refusals(loopback))

    async def run_all() -> None:
        await asyncio.gather(*map(run, sizes))

    asyncio.run(run_all())


@main.command()
@click.option("--tables", default=80)
@click.option("--limit", default=10, help="The global limit, in requests a second.")
@click.option("--seconds", default=60)
def overload(tables: int, limit: int, seconds: int) -> None:
    """How long people wait for a computer when their tables want more calls than are allowed."""

    async def run() -> None:
        async with fast_discord(rate_limits=True) as loopback:
            loopback.rate_limits.overall = (limit, 1)
            await loopback.start("bot", "run", env={"CRAZY8_REQUESTS_PER_SECOND": str(limit)})
            table = partial(SteadyTable, seconds=2)
            async with Crowd(loopback, tables, players=1, table=table, computers=1) as crowd:
                await crowd.every_table_moves(6, PATIENCE_SECONDS)
                for steady in crowd.tables:
                    steady.waits.clear()
                before = _limited_calls(loopback)
                await asyncio.sleep(seconds)
            waits = [wait for steady in crowd.tables for wait in steady.waits]
            used = (_limited_calls(loopback) - before) / seconds
            print(f"{len(waits) / seconds:.0f} turns and {used:.0f} calls a second")
            print(f"wait: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s")
            print(f"{sum(not steady.waits for steady in crowd.tables)} tables had no turn")
            print(refusals(loopback))

    asyncio.run(run())


def refused_routes(loopback: Loopback) -> dict[str, int]:
    """How many 429s each route has met, leaving out those with none."""
    return {route: count for route in ROUTES if (count := loopback.count(route, status=429))}


def refusals(loopback: Loopback) -> str:
    """How many responses were 429s, and to which routes."""
    routes = refused_routes(loopback)
    return f"{sum(routes.values())} responses were 429s {routes or ''}".strip()


def _limited_calls(loopback: Loopback) -> int:
    return loopback.count() - loopback.count("* /interactions/*") - loopback.count("* /webhooks/*")


async def _store_nearly_due(loopback: Loopback, path: Path, count: int) -> float:
    """Store games whose turns all end at one moment, soon enough to wait for, and return it."""
    games, people, tables = [], [], {}
    guilds = [loopback.add_guild() for _ in range(100)]
    for number in range(count):
        guild = guilds[number % len(guilds)]
        channel, users = guild.add_channel(), [guild.add_member(name) for name in "ab"]
        game = dealt_game(guild.id, channel.id, [u.id for u in users], Setup(), time.time())
        tables[channel.id] = Message(channel, {"content": "the table"}, {}).id
        games.append(game)
        people += [Person(user.id, dm_channel_id=user.dm.id) for user in users]
    due_at = time.time() + 20
    for game in games:
        game.clock = replace(game.clock, alarm=Alarm.TIME_OUT, alarm_at=due_at, deadline=due_at)
    await store(path, games, people, tables)
    return due_at


def _time_notice(crowd: Crowd, waits: list[float | None], event: str, message: Message) -> None:
    table = crowd.table_of.get(message.viewer or message.channel.recipient)
    if table and table.tapped_at and message.buttons("c8:move:"):
        waits.append(time.monotonic() - table.tapped_at)


if __name__ == "__main__":
    main()
