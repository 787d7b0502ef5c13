"""The reasons that a hint or a review can give for a move."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.moves import Move
from engine.opponents.ending import LineMove, Outcome


@dataclass(frozen=True, slots=True)
class BestLine:
    """Every card is known. The line starts with the move, and is best play for both sides."""

    line: tuple[LineMove, ...]
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class GoesOut:
    """The card is the last in the hand."""


@dataclass(frozen=True, slots=True)
class Streak:
    """These cards can follow the move before anyone else has a turn."""

    cards: tuple[Card, ...]
    goes_out: bool


@dataclass(frozen=True, slots=True)
class NothingToPlay:
    """No card may be played."""


@dataclass(frozen=True, slots=True)
class OnlyCard:
    """No other card may be played."""


@dataclass(frozen=True, slots=True)
class AvoidsPenalty:
    """The move is the call, without which the player draws this many cards."""

    cards: int


@dataclass(frozen=True, slots=True)
class PassesChain:
    """The card saves the player from drawing a chain of this size."""

    size: int


@dataclass(frozen=True, slots=True)
class CancelsChain:
    """The card ends a chain of this size."""

    size: int


@dataclass(frozen=True, slots=True)
class SavesWild:
    """This wild card or joker could be played, and is kept."""

    card: Card


@dataclass(frozen=True, slots=True)
class SavesAttack:
    """The move is a draw or a pass that keeps this card, which takes a turn from someone."""

    card: Card


@dataclass(frozen=True, slots=True)
class KeepsPlainCard:
    """The last card must be plain, and the move keeps the only one in the hand."""

    card: Card


@dataclass(frozen=True, slots=True)
class HoldsUp:
    """The card skips the next player or makes them draw, and they hold few cards."""

    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class MakesDraw:
    """The card makes the next player draw this many, unless they answer it."""

    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class LacksSuit:
    """The player who must follow drew or passed on this suit, and probably has none now."""

    seat: int
    suit: Suit
    passed: bool
    played: Card | None = None
    """The latest card of the suit that they have found and played since then."""


@dataclass(frozen=True, slots=True)
class ShedsPoints:
    """No card that may be played counts more, and another player holds few cards."""

    points: int
    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class KeepsSuit:
    """This many cards of the suit to follow stay in the hand. No other play would leave more."""

    suit: Suit
    cards: int


@dataclass(frozen=True, slots=True)
class HardToFollow:
    """The chance that this seat can't follow. No play that keeps the wild cards gives more."""

    seat: int
    percent: int


@dataclass(frozen=True, slots=True)
class ScarceSuit:
    """This many cards of the suit are unseen. No other play leaves a suit with fewer."""

    suit: Suit
    unseen: int


@dataclass(frozen=True, slots=True)
class DearestCard:
    """No card that may be played counts more, wild cards and jokers aside."""

    points: int


@dataclass(frozen=True, slots=True)
class KeepsSuits:
    """Cards of this many suits stay in the hand, where another play would leave fewer."""

    suits: int


@dataclass(frozen=True, slots=True)
class WinsMoreOften:
    """How often the round was won in trials after the move, and after another."""

    percent: int
    other: Move
    other_percent: int


@dataclass(frozen=True, slots=True)
class BetterMargin:
    """In trials the move won no more rounds than another, but did this many points better."""

    points: int
    other: Move


@dataclass(frozen=True, slots=True)
class CloseCall:
    """Neither a fact nor trials set the move apart from the next best."""

    other: Move


Reason = (
    BestLine
    | GoesOut
    | Streak
    | NothingToPlay
    | OnlyCard
    | AvoidsPenalty
    | PassesChain
    | CancelsChain
    | SavesWild
    | SavesAttack
    | KeepsPlainCard
    | HoldsUp
    | MakesDraw
    | LacksSuit
    | ShedsPoints
    | KeepsSuit
    | HardToFollow
    | ScarceSuit
    | DearestCard
    | KeepsSuits
    | WinsMoreOften
    | BetterMargin
    | CloseCall
)
