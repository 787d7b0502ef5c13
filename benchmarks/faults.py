"""The long run of the ordeals that the tests run briefly.

python -m benchmarks.faults [--kills 1000] [--postgres] [--moves 10000] [--seed 2]
"""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

import click

from tests.faults import ordeals
from tests.faults.forked import ForkedBot
from tests.postgres.cluster import Cluster


@click.command(help=__doc__)
@click.option("--kills", default=1000)
@click.option("--postgres", is_flag=True, help="Kill either of two processes on a new PostgreSQL.")
@click.option("--moves", default=10_000, help="For the run without kills.")
@click.option("--tables", default=12)
@click.option("--seed", default=2)
@click.option("--log", type=click.Path(dir_okay=False, path_type=Path), help="Save the bot's log.")
def main(kills: int, postgres: bool, moves: int, tables: int, seed: int, log: Path | None) -> None:
    runs = {}
    if kills:
        runs[f"{kills} kills"] = lambda: _kills(seed, kills, tables, postgres)
    if moves:
        runs["a failing Discord"] = lambda: ordeals.failing_discord(seed, moves, 30, drops=10)
    failed, logs = False, ""
    for name, run in runs.items():
        began = time.monotonic()
        broken, crowd, logged = asyncio.run(run())
        seconds, errors = time.monotonic() - began, ordeals.errors_in(logged)
        print(f"{name}: {crowd.moves:,} acknowledged moves in {seconds:.0f} s, no table stalled")
        print("  met:", ", ".join(f"{count} {what}" for what, count in sorted(crowd.seen.items())))
        broken["errors logged"] = len(errors)
        print(
            *(f"  {promise}: {count}" for promise, count in broken.items()), *errors[:5], sep="\n"
        )
        failed, logs = failed or any(broken.values()), logs + logged
    if log:
        log.write_text(logs)
    raise SystemExit(failed)


async def _kills(seed: int, kills: int, tables: int, postgres: bool) -> tuple:
    with ExitStack() as cleanup:
        url = None
        if postgres:
            cluster = Cluster()
            cleanup.callback(cluster.remove)
            cluster.create()
            url = await cluster.empty_database()
        return await ordeals.kills(seed, kills, tables, url=url, kind=ForkedBot)


if __name__ == "__main__":
    main()
