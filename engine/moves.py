"""Moves and their notation: `QD`, `8C=H`, `8C`, `=H`, `draw`, `pass`, `call`."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import CARDS, Card, Suit


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Play a card. A wild one carries the suit it declares, or leaves that for the next move."""

    card: Card
    suit: Suit | None = None

    def __str__(self) -> str:
        return f"{self.card}={self.suit.letter}" if self.suit else str(self.card)


@dataclass(frozen=True, slots=True)
class DeclareSuit:
    """Name the suit for a wild card already played."""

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
    """End the turn without playing, or without adding more to a run."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Call:
    """Announce that this turn will leave one card in the hand. The turn goes on."""

    def __str__(self) -> str:
        return "call"


Move = PlayCard | DeclareSuit | Draw | Pass | Call

DRAW = Draw()
PASS = Pass()
CALL = Call()
DECLARATIONS = tuple(DeclareSuit(suit) for suit in Suit)
WILD_PLAYS = {card: (PlayCard(card), *(PlayCard(card, suit) for suit in Suit)) for card in CARDS}
"""Every way to play each card where it is wild, the one without a suit first."""

_PLAYS = (play for ways in WILD_PLAYS.values() for play in ways)
_ALL: tuple[Move, ...] = (DRAW, PASS, CALL, *DECLARATIONS, *_PLAYS)
MOVES = {str(move): move for move in _ALL}
"""Every move there is under any rules, by its notation."""


def without_repeats(legal: Sequence[Move], wilds: frozenset[Card], held: int) -> tuple[Move, ...]:
    """The legal moves of a hand of `held` cards, less the call and those that repeat another.

    A hand's wild cards count and act alike, so just one is kept: once with each suit that it can
    call or, as the last card, once with none.
    """
    wild = next((m.card for m in legal if isinstance(m, PlayCard) and m.card in wilds), None)
    return tuple(
        move
        for move in legal
        if (
            move.card == wild and bool(move.suit) == (held > 1)
            if isinstance(move, PlayCard) and move.card in wilds
            else not isinstance(move, Call)
        )
    )
