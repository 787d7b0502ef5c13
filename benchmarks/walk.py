"""The long run of the random walk that the tests take briefly.

python -m benchmarks.walk [--steps 1000] [--walks 4] [--seed 2]
"""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from tests.walk.walker import walk


@click.command(help=__doc__)
@click.option("--steps", default=1000, help="The steps in each walk.")
@click.option("--walks", default=4, help="Each has a new database and the next seed.")
@click.option("--seed", default=2)
def main(steps: int, walks: int, seed: int) -> None:
    used, refusals, offered, faults = Counter(), Counter(), set(), {}
    for number in range(seed, seed + walks):
        with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            walker = asyncio.run(walk(number, steps, Path(folder), monkeypatch))
        used += walker.used
        refusals += walker.findings.refusals
        offered |= walker.commands.keys() | walker.routes.keys()
        for fault, example in walker.findings.faults.items():
            if faults.setdefault(fault, example) is example:
                print(f"Seed {number}: {example}\n")
    interactions = sum(used[name] for name in offered)
    print(f"{interactions:,} interactions, {used['move']:,} of them moves")
    print(f"{used['a restart']} restarts, {used['a restore']} restores")
    print(f"{len(refusals)} kinds of refusal; the commonest: {dict(refusals.most_common(8))}")
    print(f"{len(offered & used.keys())} of {len(offered)} commands and routes used")
    print("Never reached:", ", ".join(sorted(offered - used.keys())) or "none")
    print(f"Faults: {len(faults)}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
