"""Why a move or a table was refused. A refused action changes nothing."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Card, Rank, Suit


class Refusal(Exception):
    """An action that the rules don't allow. Its fields hold the facts needed to explain why."""


@dataclass
class TooFewPlayers(Refusal):
    """There is nobody to play against."""

    least: int


@dataclass
class TooManyPlayers(Refusal):
    """Every seat is taken."""

    most: int


@dataclass
class DeckTooSmall(Refusal):
    """The deal would leave no card to turn up."""

    players: int
    hand_size: int
    cards: int


class ChainNeedsActions(Refusal):
    """Chaining was asked for without draw cards to chain."""


class Flaw(Enum):
    """Why some rules can't be dealt, or can't end, whatever the number of players."""

    NO_PLAIN_CARD = auto()
    NOTHING_TO_CANCEL = auto()
    """No card could be the starter."""
    NOTHING_COUNTS = auto()
    """No total could reach the target."""
    COUNTDOWN_TARGET = auto()
    COUNTDOWN_HAND_SIZE = auto()
    COUNTDOWN_DECK = auto()
    """A short deck lacks most of the ranks that are counted down."""
    COUNTDOWN_SCORING = auto()
    COUNTDOWN_STARTER = auto()
    """Every plain card could be wild for someone, leaving none to be the starter."""


@dataclass
class UnworkableRules(Refusal):
    """The rules contradict each other."""

    flaw: Flaw


class MatchOver(Refusal):
    """The match has ended."""


@dataclass
class NotYourTurn(Refusal):
    """Another seat is on turn."""

    turn: int


@dataclass
class CardNotHeld(Refusal):
    """The card is not in the player's hand."""

    card: Card


@dataclass
class CardDoesNotFit(Refusal):
    """The card has neither the top card's rank nor the suit in force."""

    card: Card
    top: Card
    suit: Suit


@dataclass
class OnlyWildsDeclare(Refusal):
    """A suit was called with a card that is not wild."""

    card: Card


@dataclass
class WildOnWild(Refusal):
    """These rules don't let one wild card follow another."""

    card: Card


@dataclass
class MustFinishPlain(Refusal):
    """The player's last card has an effect, and these rules only let them go out on a plain one."""

    card: Card


@dataclass
class RunPending(Refusal):
    """The player must add a plain card of this rank, or pass."""

    rank: Rank


class NoCallRule(Refusal):
    """These rules don't ask for a last card to be called."""


class AlreadyCalled(Refusal):
    """The player has called in this turn."""


class CallTooEarly(Refusal):
    """No play that is open to the player would leave them with one card."""


@dataclass
class ChainPending(Refusal):
    """The player must pass the draw chain on, or draw its cards."""

    size: int


class OnlyDrawnCard(Refusal):
    """After a limited draw, only the last card drawn may be played."""


class AlreadyDrew(Refusal):
    """A limited draw may be made once a turn."""


class SuitOwed(Refusal):
    """A wild card is waiting for its suit."""


class NoSuitOwed(Refusal):
    """No wild card is waiting for a suit."""


class MustPlay(Refusal):
    """The player holds a card that fits, so may not draw or pass."""


class MustDraw(Refusal):
    """The player may not pass while there are cards to draw."""


class NothingToDraw(Refusal):
    """The stock is empty, and there is nothing to reshuffle."""
