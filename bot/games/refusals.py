"""Why a use case was refused, beyond the engine's own reasons. Nothing has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from bot.locales import translatable
from engine.cards import Card, Rank
from engine.refusals import Refusal
from engine.views import SeatView

WAIT = " ⏳ {until}"
"""The part of a message that says how long to wait."""


@dataclass_transform()
class WordedRefusal(Refusal):
    """A refusal with its reply, whose placeholders name its fields. See `render.refusals`."""

    message: ClassVar[str | tuple[str, ...]]
    """One text or, to be translated apart and then joined, several `translatable` ones."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)


class NoGameHere(WordedRefusal):
    message = "There's no game here. `/crazy8 start` opens one."


class NoSuchGame(WordedRefusal):
    message = "That game no longer exists. `/crazy8 start` opens a new one."


class GameOver(WordedRefusal):
    message = "That game is over. `/crazy8 start` opens a new one."


class GameUnreadable(WordedRefusal):
    message = (
        "Sorry, this game's record is damaged, and it has been set aside for the bot's operator. "
        "`/crazy8 start` opens a new one."
    )


class StorageUnavailable(WordedRefusal):
    """The database can't be read or written just now."""

    message = (
        "I can't reach my records just now, so nothing was changed. Your game is safe; try again "
        "in a moment."
    )


class ChannelTaken(WordedRefusal):
    message = (
        "This channel already has a game. `/crazy8 table` shows it, and you can start yours in "
        "another channel or a thread."
    )


class TargetAndRounds(WordedRefusal):
    message = "A match ends at a `target` or after a number of `rounds`. Give just one of them."


class NotDealt(WordedRefusal):
    message = "The cards aren't dealt yet. The host starts with **Deal**."


class AlreadyDealt(WordedRefusal):
    message = "The cards are already dealt. `/crazy8 table` shows the game."


class NotSeated(WordedRefusal):
    message = (
        "You're not in this game, so that isn't yours to use. If the table has room, `/crazy8 "
        "join` asks for a seat."
    )


class AlreadySeated(WordedRefusal):
    message = "You already have a seat at this table."


class HasLeft(WordedRefusal):
    message = "You left this match and can't rejoin it. You can play in the next one."


class KeptOut(WordedRefusal):
    """The person was removed from this game, or their request was declined."""

    message = "You can't join this game. You're welcome to the next one."


class NotInvited(WordedRefusal):
    message = "This table is invitation-only. Its host can invite you."


class CameTooOften(WordedRefusal):
    message = "You've joined and left this game too often. You're welcome to the next one."


class AlreadyAsked(WordedRefusal):
    message = (
        "You've asked already, and the players have yet to answer. `/crazy8 leave` withdraws that."
    )


class TooManyRequests(WordedRefusal):
    message = "Others are waiting for the players' answer. Try again later."


class NoSuchRequest(WordedRefusal):
    message = "That request has already been answered or withdrawn."


class Asleep(WordedRefusal):
    message = (
        "All of this game's players are away, so nobody can let you in. `/crazy8 start` makes "
        "room for a game of your own."
    )


class SeatGone(WordedRefusal):
    message = "That player is no longer at the table."


class TooManyInvited(WordedRefusal):
    message = "A table can invite at most {count} people."
    count: int


class TooManyTables(WordedRefusal):
    message = (
        "You already host {count} open tables in this server. Finish or leave one first; `/crazy8 "
        "games` lists them."
    )
    count: int


class OthersAreWaiting(WordedRefusal):
    message = (
        "This is a tournament's table, so it has no pauses, holidays, agreed ends or late joiners."
    )


class NobodyToAgree(WordedRefusal):
    message = "There is nobody to agree with. `/crazy8 leave` gives up the match."


class RivalOnHoliday(WordedRefusal):
    message = (
        "That player is on holiday, and removing them would be their loss. You're in this match, "
        "so another moderator has to do it."
    )


class NoSuchProposal(WordedRefusal):
    message = "That proposal has been settled or withdrawn, so nothing has changed."


class CannotPropose(WordedRefusal):
    message = "That can't be proposed now. It would change nothing, or another proposal is open."


class PanelExpired(WordedRefusal):
    message = "That has expired. Use its `/crazy8-admin` command again."


class NotOffered(WordedRefusal):
    message = "That offer isn't waiting for your answer."


class NotAPerson(WordedRefusal):
    message = "Choose another person to challenge. `/crazy8 start` can seat a computer."


class AlreadyChallenged(WordedRefusal):
    message = "Your challenge to {name} is still open. `/crazy8 games` leads to it."
    name: str


class AskedTooOften(WordedRefusal):
    message = (
        translatable("You've asked them several times today. You can again after a wait."),
        WAIT,
    )
    until: float


class PlaceGone(WordedRefusal):
    message = (
        "You and I can no longer both reach that table's channel. Start a new game in a server."
    )


class LastRound(WordedRefusal):
    message = "This is the match's last round, so no round is left to join."


class NotDealtIn(WordedRefusal):
    message = "You have no cards yet. You'll be dealt in at the next round."


class HostOnly(WordedRefusal):
    message = "Only the host, {name}, can change the table."
    name: str


class HostDeals(WordedRefusal):
    message = translatable("The host, {name}, deals. If they don't, you can after a wait."), WAIT
    name: str
    until: float


class OthersTurn(WordedRefusal):
    message = "It's not your turn: {name} is playing. I'll tell you when it is."
    name: str


class OtherIsAway(WordedRefusal):
    message = (
        translatable(
            "{name} is on holiday, and the game waits. I'll tell you when it's your turn."
        ),
        WAIT,
    )
    name: str
    until: float


class OldButton(WordedRefusal):
    message = "That button was for an earlier move, so it did nothing."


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
    message = "The game is paused. Any player can `/crazy8 resume` it."


class NoClock(WordedRefusal):
    message = "This game has no clock, so play whenever you like."


class NoOpponent(WordedRefusal):
    message = (
        "A game in a DM needs at least one computer. To play with people, start one in a server."
    )


class InviteInDm(WordedRefusal):
    message = (
        "A game in a DM is against computers only. To play a friend, go to a server that you "
        "share, open their profile and choose **Apps**, then **Challenge**."
    )


class NothingToResume(WordedRefusal):
    message = "The game is already running, and your seat is yours."


class NotAsleep(WordedRefusal):
    message = "Someone has woken that game, so it stays open."


class NoneWaiting(WordedRefusal):
    message = "None of your games is waiting for you. `/crazy8 games` lists them."


class ServerOnly(WordedRefusal):
    message = "That works in a server's channel, not in a DM."


class UnknownSuit(WordedRefusal):
    message = "That isn't a suit. Choose spades, hearts, clubs or diamonds."


class NotInThisGame(WordedRefusal):
    message = "That person has no seat in this channel's game."


class CannotPost(WordedRefusal):
    message = (
        translatable("I can't post there, so I didn't open a table."),
        "\n⚠️ ",
        translatable("I lack {permissions} in the game's channel. A moderator can grant that."),
    )
    permissions: tuple[str, ...]


class BotNotInServer(WordedRefusal):
    message = (
        "This server has my commands, but I'm not a member, so I can't post a table. Someone with "
        "**Manage Server** can [add me]({link})."
    )
    link: str


class NotInThread(WordedRefusal):
    message = "I'm not in this private thread. Mention me here, then try again."


class DrawOrPlay(Refusal):
    """The text could mean taking a draw chain, or playing a card that draws."""


class TooFast(WordedRefusal):
    message = translatable("That's a lot at once. Please try again after a wait."), WAIT
    until: float


class UnknownButton(WordedRefusal):
    message = "I don't know that button. `/crazy8 hand` gives you fresh ones."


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
    message = "You named two different suits to call. Name just one."
