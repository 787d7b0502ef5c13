"""Computer opponents. Each chooses a move from one seat's view and nothing else."""

from collections.abc import Sequence
from enum import StrEnum

from engine import chance
from engine.moves import Move
from engine.opponents import hard, normal
from engine.views import SeatView


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(view: SeatView, level: Level, seed: str) -> Move:
    """A move for the seat on turn. The same arguments always give the same move."""
    return view.call_first(intention(view, level, seed))


def intention(view: SeatView, level: Level, seed: str) -> Move:
    """The move that a level means to make, after calling its last card if it has to."""
    moves: Sequence[Move] = view.choices
    if level is not Level.HARD or view.public.turns >= hard.PATIENT_TURNS:
        moves = normal.plays_if_any(moves)
    if len(moves) == 1:
        return moves[0]
    match level:
        case Level.EASY:
            return moves[chance.pick(len(moves), seed)]
        case Level.NORMAL:
            return normal.best_move(view, moves)
        case Level.HARD:
            return hard.best_move(view, moves, seed)
