"""Ways to measure a move that the review doesn't use: plain minimax, and `normal` playing on."""

from collections.abc import Iterator
from itertools import count
from math import inf

from engine.coaching.decisions import Decision
from engine.moves import CALL, Move
from engine.opponents.outcome import points_margin
from engine.opponents.rehearsal import rehearse, with_call
from engine.opponents.sampling import samples
from engine.round import Round
from engine.views import SeatView

MOST_POSITIONS = 100_000


def minimax(view: SeatView, move: Move) -> float | None:
    """The points margin after a move in a known ending, or None if that takes too long to find.

    It shares no code with the solver, remembers nothing, and has the rules check every move.
    """
    positions = count()

    def value(before: Round, move: Move, low: float, high: float) -> float:
        if next(positions) > MOST_POSITIONS:
            raise TimeoutError
        table = before.copy()
        if CALL in table.legal_moves():
            table.apply(CALL)
        table.apply(move)
        if table.over:
            return points_margin(table.points(), view)
        mine = table.turn == view.seat
        for reply in table.choices():
            found = value(table, reply, low, high)
            low, high = (max(low, found), high) if mine else (low, min(high, found))
            if low >= high:
                break
        return low if mine else high

    try:
        return value(next(samples(view, "")), move, -inf, inf)
    except TimeoutError:
        return None


def gains_with_normal(decision: Decision, seed: str) -> Iterator[float]:
    """What the first alternative gains in one sampled round after another, played by `normal`."""
    view, made, better = decision.view, decision.made, decision.alternatives[0]
    advised = [CALL, made] if better == CALL else with_call(view, better)
    for sample in samples(view, seed):
        yield points_margin(rehearse(view, sample, advised), view) - points_margin(
            rehearse(view, sample, [made]), view
        )
