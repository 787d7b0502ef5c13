"""What a move caused. Events hold only what the whole table may know."""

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
    """An eight's suit was named."""

    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class CardsDrawn:
    """Cards left the stock. A penalty also costs the turn."""

    seat: int
    count: int
    penalty: bool = False


@dataclass(frozen=True, slots=True)
class Passed:
    """A turn ended without a card."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    """A seat lost its turn to a Skip."""

    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    """Play changed direction."""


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
    | Reshuffled
    | DownToOne
    | RoundEnded
)
