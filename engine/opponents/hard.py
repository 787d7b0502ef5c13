"""The hard opponent: it tries its best-looking moves in many sampled rounds."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from engine.moves import Move
from engine.opponents.normal import merits
from engine.opponents.playout import play_out
from engine.opponents.sampling import Sampler
from engine.round import Round
from engine.scoring import award, hand_values
from engine.views import SeatView

DECISIONS = 20_000
"""The simulated decisions that one move may cost."""
SHORTLIST = 4
MERIT_POINTS = 300
"""The points, summed over all playouts, that outweigh one unit of `normal`'s merit."""
MATCH_POINTS = 25
"""What reaching the target is worth, beyond the points that were needed."""
PLAYOUT_COST = 5
"""Copying and scoring a round take about as long as this many decisions."""


def search(view: SeatView, moves: Sequence[Move], seed: str) -> Move:
    """The move with the best outlook, found by dropping the worst after each share of the work.

    All moves are tried on the same samples, so that luck cancels out. The work overshoots
    `DECISIONS` by at most one sample's playouts.
    """
    rng = Random(seed)
    trusting, certain = Sampler(view, rng, hunches=True), Sampler(view, rng, hunches=False)
    # One sample in four does without hunches, so that a bluff can't blind the search.
    samplers = cycle((trusting, trusting, trusting, certain))
    sample_cost = sum(view.public.hand_sizes) + PLAYOUT_COST
    worth = {m: MERIT_POINTS * merit for m, merit in zip(moves, merits(view, moves), strict=True)}
    running = sorted(moves, key=worth.__getitem__, reverse=True)[:SHORTLIST]
    spent, stages = 0, len(running) - 1
    for stage in range(1, stages + 1):
        while spent < DECISIONS * stage // stages:
            sample = next(samplers).sample()
            spent += sample_cost
            for move in running:
                table = sample.copy()
                table.make(move)
                spent += play_out(table) + PLAYOUT_COST
                worth[move] += _margin(table, view)
        running.remove(min(reversed(running), key=worth.__getitem__))
    return running[0]


def _margin(table: Round, view: SeatView) -> float:
    """The seat's gain from a finished round, less the average gain of the others."""
    winners, prize = award(table.hands, hand_values(table.hands, table.rules))
    margin = 0.0
    for seat in winners:
        needed = view.public.target - view.public.totals[seat]
        gain = prize if prize < needed else max(0, needed) + MATCH_POINTS
        margin += gain if seat == view.seat else -gain / (len(table.hands) - 1)
    return margin
