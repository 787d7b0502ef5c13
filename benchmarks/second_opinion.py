"""Ways to measure a move that the review doesn't use: plain minimax, and `normal` playing on."""

from collections.abc import Iterator
from itertools import count
from math import inf

from engine.coaching.decisions import Decision
from engine.match import Checkpoint, Match
from engine.moves import CALL, Move
from engine.opponents import Level, choose
from engine.opponents.outcome import points_margin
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
    advised = (
        [CALL, made] if better == CALL else list(dict.fromkeys([view.call_first(better), better]))
    )
    for sample in samples(view, seed):
        yield _finish(view, sample, advised) - _finish(view, sample, [made])


def _finish(view: SeatView, sample: Round, moves: list[Move]) -> float:
    public = view.public
    first = public.step - len(public.history)
    match = Match(Checkpoint(public.rules, "", public.target, public.totals, 0, step=first))
    match.round = table = sample.copy()
    match.starter, match.history = public.starter, public.history
    for move in moves:
        match.apply(view.seat, move)
    while not table.over:
        choices = table.choices()
        if len(choices) == 1 and not table.rules.must_call:
            match.apply(table.turn, choices[0])
        else:
            match.apply(table.turn, choose(match.view(table.turn), Level.NORMAL, ""))
    return points_margin(table.points(), view)
