"""Why a use case was refused, beyond the engine's own reasons. Nothing has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from engine.cards import Card, Rank
from engine.refusals import Refusal
from engine.views import SeatView


class NoGameHere(Refusal):
    """The channel has no open game."""


class NoSuchGame(Refusal):
    """A button names a game that is gone."""


class GameOver(Refusal):
    """The game has ended."""


class GameUnreadable(Refusal):
    """The stored game is damaged, and has been set aside."""


class StorageUnavailable(Refusal):
    """The database can't be read or written just now."""


class ChannelTaken(Refusal):
    """The channel already holds a game."""


class TargetAndRounds(Refusal):
    """One command gave both ways of ending a match."""


class NotDealt(Refusal):
    """The game is still a lobby."""


class AlreadyDealt(Refusal):
    """The cards have been dealt, so the game is no longer a lobby."""


class NotSeated(Refusal):
    """The person has no seat at this table."""


class AlreadySeated(Refusal):
    """The person already has a seat."""


class HasLeft(Refusal):
    """The person left this match."""


class KeptOut(Refusal):
    """The person was removed from this game, or their request was declined."""


class NotInvited(Refusal):
    """The table is invitation-only."""


class CameTooOften(Refusal):
    """The person has joined and left this game too many times."""


class AlreadyAsked(Refusal):
    """The person's request to join is waiting for an answer."""


class TooManyRequests(Refusal):
    """Too many others are waiting for an answer."""


class NoSuchRequest(Refusal):
    """The request to join has been answered or withdrawn."""


class Asleep(Refusal):
    """Every player is away, so nobody could answer a request to join."""


class SeatGone(Refusal):
    """The host chose a player who is no longer in the lobby."""


@dataclass
class TooManyInvited(Refusal):
    """The game has invited as many people as it may."""

    most: int


@dataclass
class TooManyTables(Refusal):
    """The person hosts as many games in this server as they may."""

    most: int


class TournamentTable(Refusal):
    """Other tables wait for this one, so it can't be held up or joined."""


class NobodyToAgree(Refusal):
    """With no opponent to agree, ending the match would be leaving it."""


class OwnLoss(Refusal):
    """A moderator tried to end a match in which they are behind."""


class OwnLossInTournament(Refusal):
    """As `OwnLoss`, at a table whose players can't agree to end it."""


class OwnTournamentTable(Refusal):
    """A moderator tried to end a tournament's match that they are playing in."""


class NothingRunning(Refusal):
    """The person has no match to take a holiday from."""


class NotDealtIn(Refusal):
    """The person's seat begins at the next deal."""


@dataclass
class HostOnly(Refusal):
    """Only the host may change the table."""

    host: str


@dataclass
class HostDeals(Refusal):
    """For now only the host may deal."""

    host: str
    anyone_at: float


@dataclass
class OthersTurn(Refusal):
    """Someone else is on turn."""

    name: str


class OldButton(Refusal):
    """The button belongs to an earlier move."""


@dataclass
class MoveRefused(Refusal):
    """A move was unreadable or illegal. The view lets the reply name cards as the table does."""

    reason: Refusal
    view: SeatView


@contextmanager
def about_move(view: SeatView) -> Iterator[None]:
    """Turn any refusal in the block into a `MoveRefused`."""
    try:
        yield
    except Refusal as refusal:
        raise MoveRefused(refusal, view) from None


class Paused(Refusal):
    """The game is paused."""


class NoClock(Refusal):
    """A private game has no clock to pause."""


class NoOpponent(Refusal):
    """A solo game was asked for with no computer."""


class NothingToResume(Refusal):
    """The game is running and the person is present."""


class NotAsleep(Refusal):
    """Someone has woken the game."""


class NoneWaiting(Refusal):
    """A move sent by DM has no game to go to."""


class ServerOnly(Refusal):
    """The command came by DM, and needs a server."""


class UnknownSuit(Refusal):
    """The text names no suit."""


class NotInThisGame(Refusal):
    """A moderator named someone who has no seat."""


@dataclass
class CannotPost(Refusal):
    """The bot lacks these permissions, without which it can't show a table."""

    permissions: tuple[str, ...]


@dataclass
class BotNotInServer(Refusal):
    """The server has the commands, but the bot itself was never added."""

    invite_link: str


class NotInThread(Refusal):
    """The bot is not a member of this private thread."""


class DrawOrPlay(Refusal):
    """The text could mean drawing a chain of two, or playing a Draw Two."""


@dataclass
class TooFast(Refusal):
    """The person has reached a limit, which lifts at this time."""

    until: float


class UnknownButton(Refusal):
    """The button's id is not one that the bot makes."""


@dataclass
class UnknownCard(Refusal):
    """The text names no card."""

    text: str


@dataclass
class RankNotHeld(Refusal):
    """The text names only a rank, and the hand has no card of it."""

    rank: Rank


@dataclass
class AmbiguousCard(Refusal):
    """The text could name any of these cards."""

    text: str
    cards: tuple[Card, ...]


class TwoSuits(Refusal):
    """The `card` and `suit` options call different suits."""
