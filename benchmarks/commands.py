"""Time to answer for every command, autocomplete and kind of button, on the real process.

`benchmarks.scenes` says what small and large are. A large solo game is against six computers, and
a large daily result has a 1,000-day streak and 5,000 rivals. Each figure is the median over fresh
scenes, after one to warm up.

python -m benchmarks.commands [--scenes 9]
"""

import asyncio
import sqlite3
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click
from sqlalchemy import make_url

from benchmarks.actions import act_out
from benchmarks.load import fast_discord
from benchmarks.scenes import ACTORS, SIZES, Scene, set_scene, store_scenes
from benchmarks.stopwatch import Stopwatch
from bot.features.daily.model import day_at
from tests.loopback import Loopback

STREAK_DAYS = 1000
FINISHERS = 5000


def in_a_new_server(loopback: Loopback, size: str) -> Scene:
    """A scene with a server to itself."""
    guild = loopback.add_guild()
    members = [guild.add_member(f"Member {n}", manage_guild=True) for n in range(ACTORS)]
    return set_scene(size, guild, members)


def store_daily_records(path: Path, scenes: Sequence[Scene]) -> None:
    """Give each scene's daily player a long streak, and a crowd that has finished today's deal."""
    today, crowd = day_at(time.time()), range(1, FINISHERS + 1)
    scores = [(number, today, number % 200 - 100, 1) for number in crowd]
    scores += [
        (scene.extras[1].id, today - STREAK_DAYS + past, 0, past + 1)
        for scene in scenes
        for past in range(STREAK_DAYS)
    ]
    entries = [(today, scene.guild.id, number) for scene in scenes for number in crowd]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO daily_attempts (user_id, day, score, finished, streak, best_streak, "
            "score_sum, best_score, game_id) VALUES (?1, ?2, ?3, ?4, ?4, ?4, ?3, ?3, 0)",
            scores,
        )
        connection.executemany(
            "INSERT INTO daily_entries (day, guild_id, user_id) VALUES (?, ?, ?)", entries
        )


async def run(count: int) -> None:
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with fast_discord() as loopback:
        scenes = [in_a_new_server(loopback, size) for _ in range(count + 1) for size in SIZES]
        bot = await loopback.process("bot", "run")
        watch = Stopwatch(loopback, bot)
        await store_scenes(make_url(bot.env["DATABASE_URL"]), scenes)
        store_daily_records(bot.database, [scene for scene in scenes if scene.size == "large"])
        await bot.start()
        for scene in scenes:
            await act_out(watch, scene)
            for name, milliseconds in watch.took.items():
                times[name][scene.size].append(milliseconds)
        assert " ERROR " not in bot.log, bot.log
    medians = {
        name: [statistics.median(by[size][-count:]) for size in SIZES] for name, by in times.items()
    }
    print(f"{'ms to answer':36}   small   large")
    for name, (small, large) in sorted(medians.items(), key=lambda row: -row[1][1]):
        print(f"{name:36}{small:8.1f}{large:8.1f}")
    print("Not timed:", ", ".join(watch.untimed()) or "nothing")


@click.command(help=__doc__)
@click.option("--scenes", default=9)
def main(scenes: int) -> None:
    asyncio.run(run(scenes))


if __name__ == "__main__":
    main()
