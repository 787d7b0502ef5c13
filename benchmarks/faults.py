"""The long run of the ordeals that the tests run briefly.

python -m benchmarks.faults [--kills 1000] [--moves 10000] [--seed 2]
"""

import asyncio

import click

from benchmarks.forked import ForkedBot
from tests.faults import ordeals

BLOCKED = "has blocked this bot"
"""The ordeals block the bot on purpose, and it is right to log that."""


@click.command(help=__doc__)
@click.option("--kills", default=1000)
@click.option("--moves", default=10_000)
@click.option("--seed", default=2)
def main(kills: int, moves: int, seed: int) -> None:
    runs = {}
    if kills:
        runs[f"{kills} kills"] = lambda: ordeals.kills(
            seed, kills, tables=20, everything=True, kind=ForkedBot
        )
    if moves:
        runs["a failing Discord"] = lambda: ordeals.failing_discord(seed, moves, 30, drops=10)
    failed = False
    for name, run in runs.items():
        broken, crowd, log = asyncio.run(run())
        matches = sum(table.matches for table in crowd.tables)
        played = f"{matches} matches and {crowd.tournaments} tournaments"
        print(f"{name}: {crowd.moves:,} acknowledged moves in {played}, no table stalled")
        errors = [line for line in log.splitlines() if " ERROR " in line and BLOCKED not in line]
        broken["errors logged"] = len(errors)
        print(
            *(f"  {promise}: {count}" for promise, count in broken.items()), *errors[:5], sep="\n"
        )
        failed = failed or any(broken.values())
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
