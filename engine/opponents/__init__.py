"""Computer opponents. Each chooses a move from one seat's view and nothing else."""

from enum import StrEnum

from engine.moves import Move
from engine.opponents import easy, normal
from engine.views import SeatView


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(view: SeatView, level: Level, seed: str) -> Move:
    """One of the choices of the seat on turn; the same arguments always give the same move."""
    if level is Level.EASY:
        return easy.choose(view, seed)
    return normal.choose(view)
