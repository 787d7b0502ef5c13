"""Moves and their notation: `QD`, `8C=H`, `8C`, `=H`, `draw`, `pass`."""

from dataclasses import dataclass

from engine.cards import DECK, EIGHTS, Card, Suit


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Play a card. An eight carries the suit it declares, or leaves that for the next move."""

    card: Card
    suit: Suit | None = None

    def __str__(self) -> str:
        return f"{self.card}={self.suit.letter}" if self.suit else str(self.card)


@dataclass(frozen=True, slots=True)
class DeclareSuit:
    """Name the suit for an eight already played."""

    suit: Suit

    def __str__(self) -> str:
        return f"={self.suit.letter}"


@dataclass(frozen=True, slots=True)
class Draw:
    """Take from the stock everything the rules require."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Pass:
    """End the turn without playing."""

    def __str__(self) -> str:
        return "pass"


Move = PlayCard | DeclareSuit | Draw | Pass

DRAW = Draw()
PASS = Pass()
DECLARATIONS = tuple(DeclareSuit(suit) for suit in Suit)
PLAYS: dict[Card, tuple[PlayCard, ...]] = {
    card: (PlayCard(card), *(PlayCard(card, suit) for suit in Suit if card in EIGHTS))
    for card in DECK
}
"""Every way to play each card, the one without a suit first."""

_ALL: tuple[Move, ...] = (DRAW, PASS, *DECLARATIONS, *(p for ways in PLAYS.values() for p in ways))
MOVES = {str(move): move for move in _ALL}
"""Every move there is, by its notation."""
