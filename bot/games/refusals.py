"""Why a use case was refused, beyond the engine's own reasons. Nothing has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar

from bot.locales import translatable
from engine.cards import Card, Rank
from engine.refusals import Refusal
from engine.views import SeatView

WAIT = " ⏳ {until}"
"""The part of a message that says how long to wait."""


class WordedRefusal(Refusal):
    """A refusal with its reply, whose placeholders name its fields. See `render.refusals`."""

    message: ClassVar[str | tuple[str, ...]]
    """One text, or several parts that are translated apart and then joined."""


class NoGameHere(WordedRefusal):
    message = translatable("There's no game here. `/crazy8 start` opens one.")


class NoSuchGame(WordedRefusal):
    message = translatable("That game no longer exists. `/crazy8 start` opens a new one.")


class GameOver(WordedRefusal):
    message = translatable("That game is over. `/crazy8 start` opens a new one.")


class GameUnreadable(WordedRefusal):
    message = translatable(
        "Sorry, this game's record is damaged, and it has been set aside for the bot's operator. "
        "`/crazy8 start` opens a new one."
    )


class StorageUnavailable(WordedRefusal):
    """The database can't be read or written just now."""

    message = translatable(
        "I can't reach my records just now, so nothing was changed. Your game is safe; try again "
        "in a moment."
    )


class ChannelTaken(WordedRefusal):
    message = translatable(
        "This channel already has a game. `/crazy8 table` shows it, and you can start yours in "
        "another channel or a thread."
    )


class TargetAndRounds(WordedRefusal):
    message = translatable(
        "A match ends at a `target` or after a number of `rounds`. Give just one of them."
    )


class NotDealt(WordedRefusal):
    message = translatable("The cards aren't dealt yet. The host starts with **Deal**.")


class AlreadyDealt(WordedRefusal):
    message = translatable("The cards are already dealt. `/crazy8 table` shows the game.")


class NotSeated(WordedRefusal):
    message = translatable(
        "You're not in this game, so that isn't yours to use. If the table has room, `/crazy8 "
        "join` asks for a seat."
    )


class AlreadySeated(WordedRefusal):
    message = translatable("You already have a seat at this table.")


class HasLeft(WordedRefusal):
    message = translatable("You left this match and can't rejoin it. You can play in the next one.")


class KeptOut(WordedRefusal):
    """The person was removed from this game, or their request was declined."""

    message = translatable("You can't join this game. You're welcome to the next one.")


class NotInvited(WordedRefusal):
    message = translatable("This table is invitation-only. Its host can invite you.")


class CameTooOften(WordedRefusal):
    message = translatable(
        "You've joined and left this game too often. You're welcome to the next one."
    )


class AlreadyAsked(WordedRefusal):
    message = translatable(
        "You've asked already, and the players have yet to answer. `/crazy8 leave` withdraws that."
    )


class TooManyRequests(WordedRefusal):
    message = translatable("Others are waiting for the players' answer. Try again later.")


class NoSuchRequest(WordedRefusal):
    message = translatable("That request has already been answered or withdrawn.")


class Asleep(WordedRefusal):
    message = translatable(
        "All of this game's players are away, so nobody can let you in. `/crazy8 start` makes "
        "room for a game of your own."
    )


class SeatGone(WordedRefusal):
    message = translatable("That player is no longer at the table.")


@dataclass
class TooManyInvited(WordedRefusal):
    message = translatable("A table can invite at most {count} people.")
    count: int


@dataclass
class TooManyTables(WordedRefusal):
    message = translatable(
        "You already host {count} open tables in this server. Finish or leave one first; `/crazy8 "
        "games` lists them."
    )
    count: int


class OthersAreWaiting(WordedRefusal):
    message = translatable(
        "This is a tournament's table, so it has no pauses, holidays, agreed ends or late joiners."
    )


class NobodyToAgree(WordedRefusal):
    message = translatable("There is nobody to agree with. `/crazy8 leave` gives up the match.")


class OwnLoss(WordedRefusal):
    message = translatable(
        "You're behind in this match, so you can't end it as a moderator. Propose that with "
        "`/crazy8 end`, or `/crazy8 leave` first."
    )


class OwnLossInTournament(WordedRefusal):
    message = translatable(
        "You're behind in your tournament match, so you can't end it early. Finish it, or "
        "`/crazy8 leave` first."
    )


class OwnTournamentTable(WordedRefusal):
    message = translatable(
        "You're playing at this tournament table, so another moderator has to end it."
    )


class NothingRunning(WordedRefusal):
    message = translatable("You're in no running match, so nothing is waiting for you.")


class NotDealtIn(WordedRefusal):
    message = translatable("You have no cards yet. You'll be dealt in at the next round.")


@dataclass
class HostOnly(WordedRefusal):
    message = translatable("Only the host, {name}, can change the table.")
    name: str


@dataclass
class HostDeals(WordedRefusal):
    message = translatable("The host, {name}, deals. If they don't, you can after a wait."), WAIT
    name: str
    until: float


@dataclass
class OthersTurn(WordedRefusal):
    message = translatable("It's not your turn: {name} is playing. I'll tell you when it is.")
    name: str


class OldButton(WordedRefusal):
    message = translatable("That button was for an earlier move, so it did nothing.")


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


class Paused(WordedRefusal):
    message = translatable("The game is paused. Any player can `/crazy8 resume` it.")


class NoClock(WordedRefusal):
    message = translatable("This game has no clock, so play whenever you like.")


class NoOpponent(WordedRefusal):
    message = translatable(
        "A game in a DM needs at least one computer. To play with people, start one in a server."
    )


class NothingToResume(WordedRefusal):
    message = translatable("The game is already running, and your seat is yours.")


class NotAsleep(WordedRefusal):
    message = translatable("Someone has woken that game, so it stays open.")


class NoneWaiting(WordedRefusal):
    message = translatable("None of your games is waiting for you. `/crazy8 games` lists them.")


class ServerOnly(WordedRefusal):
    message = translatable("That works in a server's channel, not in a DM.")


class UnknownSuit(WordedRefusal):
    message = translatable("That isn't a suit. Choose spades, hearts, clubs or diamonds.")


class NotInThisGame(WordedRefusal):
    message = translatable("That person has no seat in this channel's game.")


@dataclass
class CannotPost(WordedRefusal):
    message = (
        translatable("I can't post there, so I didn't open a table."),
        "\n⚠️ ",
        translatable("I lack {permissions} in the game's channel. A moderator can grant that."),
    )
    permissions: tuple[str, ...]


@dataclass
class BotNotInServer(WordedRefusal):
    message = translatable(
        "This server has my commands, but I'm not a member, so I can't post a table. Someone with "
        "**Manage Server** can [add me]({link})."
    )
    link: str


class NotInThread(WordedRefusal):
    message = translatable("I'm not in this private thread. Mention me here, then try again.")


class DrawOrPlay(WordedRefusal):
    message = translatable("To draw, use `/crazy8 draw`. To play your Draw Two, name its suit too.")


@dataclass
class TooFast(WordedRefusal):
    message = translatable("That's a lot at once. Please try again after a wait."), WAIT
    until: float


class UnknownButton(WordedRefusal):
    message = translatable("I don't know that button. `/crazy8 hand` gives you fresh ones.")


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


class TwoSuits(WordedRefusal):
    message = translatable("You named two different suits to call. Name just one.")
