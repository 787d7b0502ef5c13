"""What a move caused. Events hold no card that the whole table may not see."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.scoring import RoundResult


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """A card went on the discard pile."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class SuitDeclared:
    """A wild card's suit was named."""

    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class CardsDrawn:
    """A seat drew cards. If they were a draw card's penalty, it also lost its turn."""

    seat: int
    count: int
    penalty: bool = False


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat ended its turn without playing a card."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    """A seat lost its turn to a Skip."""

    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    """Play changed direction."""


@dataclass(frozen=True, slots=True)
class WentAgain:
    """A seat earned a whole new turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class ChainCancelled:
    """A seat ended a draw chain of this many cards, and nobody drew them."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class RunEnded:
    """A seat stopped a run of one rank early. The others aren't told, since it held more."""

    seat: int


@dataclass(frozen=True, slots=True)
class LastCardCalled:
    """A seat called, before going down to one card."""

    seat: int


@dataclass(frozen=True, slots=True)
class CallForgotten:
    """A seat went down to one card without calling, and drew this many for it."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The discards under the top card became the stock."""


@dataclass(frozen=True, slots=True)
class DownToOne:
    """A seat has one card left."""

    seat: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """Someone went out, or the round was blocked."""

    result: RoundResult


Event = (
    CardPlayed
    | SuitDeclared
    | CardsDrawn
    | Passed
    | Skipped
    | Reversed
    | WentAgain
    | ChainCancelled
    | RunEnded
    | LastCardCalled
    | CallForgotten
    | Reshuffled
    | DownToOne
    | RoundEnded
)
