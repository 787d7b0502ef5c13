"""The long run of the ordeals that the tests run briefly.

python -m benchmarks.faults [--kills 200] [--moves 10000] [--seed 2]
"""

import asyncio

import click

from tests.faults import ordeals


@click.command(help=__doc__)
@click.option("--kills", default=200)
@click.option("--moves", default=10_000)
@click.option("--seed", default=2)
def main(kills: int, moves: int, seed: int) -> None:
    runs = {
        f"{kills} kills": lambda: ordeals.kills(seed, kills, tables=20),
        "a failing Discord": lambda: ordeals.failing_discord(seed, moves, tables=30, drops=10),
    }
    failed = False
    for name, run in runs.items():
        broken, crowd, log = asyncio.run(run())
        matches = sum(table.matches for table in crowd.tables)
        print(f"{name}: {crowd.moves:,} acknowledged moves in {matches} matches, no table stalled")
        broken["errors logged"] = log.count(" ERROR bot")
        for promise, count in broken.items():
            print(f"  {promise}: {count}", flush=True)
        failed = failed or any(broken.values())
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
