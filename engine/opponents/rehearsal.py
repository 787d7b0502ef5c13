"""Having `normal` finish a round in every seat. It is slower than `playout.py`, and more human."""

from collections.abc import Iterable

from engine.match import Checkpoint, Match
from engine.moves import Move
from engine.opponents import normal
from engine.round import Round
from engine.views import SeatView


def rehearse(view: SeatView, guess: Round, moves: Iterable[Move]) -> list[int]:
    """What each seat scores in a guess at the round, if the viewer first makes these moves."""
    public = view.public
    first = public.step - len(public.history)
    match = Match(Checkpoint(public.rules, "", public.target, public.totals, 0, step=first))
    match.round = table = guess.copy()
    match.starter, match.history = public.starter, public.history
    for move in moves:
        match.apply(view.seat, move)
    while not table.over:
        choices = normal.plays_if_any(table.choices())
        if len(choices) == 1 and not table.rules.must_call:
            match.apply(table.turn, choices[0])
        else:
            seen = match.view(table.turn)
            match.apply(table.turn, seen.call_first(normal.best_move(seen, choices)))
    return table.points()


def with_call(view: SeatView, move: Move) -> list[Move]:
    """A move, after the call of the last card if it needs one."""
    return list(dict.fromkeys((view.call_first(move), move)))
