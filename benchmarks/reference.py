"""The fixed players that the opponents are measured against."""

from engine import chance
from engine.auto_play import AutoPlay, auto_move
from engine.moves import DeclareSuit, Move, PlayCard
from engine.opponents import Level, choose
from engine.views import SeatView


def greedy(view: SeatView, seed: str) -> Move:
    """Play from the longest suit, highest value first; a wild card only when nothing else fits.

    It declares its longest suit. Wild cards count towards no suit's length.
    """
    own = view.seat_rules
    suits = [card.suit for card in view.hand if card not in own.wilds]

    def preference(move: Move) -> tuple[int, int, int]:
        match move:
            case PlayCard(card) if card not in own.wilds:
                return 2, suits.count(card.suit), own.values[card]
            case PlayCard(_, suit) | DeclareSuit(suit):
                return 1, suits.count(suit), 0
        return 0, 0, 0

    return view.call_first(max(view.choices, key=preference))


def random_legal(view: SeatView, seed: str) -> Move:
    """Make any of the moves that a player is offered, each as likely as the next."""
    choices = view.choices
    return view.call_first(choices[chance.pick(len(choices), seed)])


def obvious(view: SeatView, seed: str) -> Move:
    """Let `obvious` auto-play make every move that it covers, and play the rest as `normal`."""
    return auto_move(view, AutoPlay.OBVIOUS) or choose(view, Level.NORMAL, seed)
