"""The normal opponent."""

from engine.cards import EIGHTS
from engine.moves import DeclareSuit, Move, PlayCard
from engine.views import SeatView


def choose(view: SeatView) -> Move:
    """The choice that leaves the longest suit in force, saving eights."""
    suits = [card.suit for card in view.hand if card not in EIGHTS]

    def merit(move: Move) -> tuple[int, int]:
        match move:
            case PlayCard(card, suit):
                return 1 if card in EIGHTS else 2, suits.count(suit or card.suit)
            case DeclareSuit(suit):
                return 1, suits.count(suit)
        return 0, 0

    return max(view.choices, key=merit)
