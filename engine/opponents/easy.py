"""The easy opponent, which plays whatever fits."""

from engine import chance
from engine.moves import Move, PlayCard
from engine.views import SeatView


def choose(view: SeatView, seed: str) -> Move:
    """Any card that fits, with any suit; it draws or passes only when it must."""
    choices = view.choices
    moves = [move for move in choices if isinstance(move, PlayCard)] or choices
    return moves[chance.pick(len(moves), seed)]
