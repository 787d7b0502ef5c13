"""`hard` as an earlier commit played it, run from git history in a process of its own."""

import json
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.moves import MOVES, Move
from engine.views import SeatView

RELEASE_1_1 = "5d82814"

# Its engine has other classes than today's, so it replays each round from the seed and the log.
_PROGRAM = """
import json, sys
from engine.match import Checkpoint, Match
from engine.opponents import Level, choose
from engine.rules import RULE_SETS
for rule_set, deal, log, seed in map(json.loads, sys.stdin):
    match = Match(Checkpoint(RULE_SETS[rule_set], *deal), log)
    print(choose(match.view(match.round.turn), Level.HARD, seed), flush=True)
"""


class EarlierHard:
    """A player for `benchmarks.opponents`, whose seed for a move is `<match's seed>/<move>`."""

    def __init__(self, process: "subprocess.Popen[str]", rule_set: str) -> None:
        self._process, self._rule_set = process, rule_set

    def __call__(self, view: SeatView, seed: str) -> Move:
        if len(view.choices) == 1:
            return view.choices[0]
        public, match_seed = view.public, seed.rpartition("/")[0]
        deal = match_seed, public.target, public.totals, public.dealer, public.round_number
        log = [str(step.move) for step in public.history]
        print(json.dumps([self._rule_set, deal, log, seed]), file=self._process.stdin, flush=True)
        return MOVES[self._process.stdout.readline().strip()]


@contextmanager
def earlier_hard(rule_set: str, commit: str = RELEASE_1_1) -> Iterator[EarlierHard]:
    """The player, for as long as the block lasts."""
    root = Path(__file__).parents[1]
    archive = subprocess.check_output(["git", "archive", commit, "engine"], cwd=root)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        # With `-c`, the working directory comes first on the path.
        with subprocess.Popen(
            [sys.executable, "-c", _PROGRAM],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield EarlierHard(process, rule_set)
