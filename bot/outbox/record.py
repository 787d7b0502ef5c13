"""A game's outbox: the messages that are owed, those being sent, and what the channel holds."""

import copy
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from bot.games.news import News
from bot.games.recaps import Recap

CHANNEL = 0
"""The recipient that stands for the game's channel. Every other recipient is a user id."""


class MessageKind(StrEnum):
    """What a recipient is owed. The first two are for the channel."""

    EDIT = "edit"
    REPOST = "repost"
    DEAL = "deal"
    TURN = "turn"
    REMINDER = "reminder"
    AWAY = "away"
    END = "end"
    NEWS = "news"
    RESTORED = "restored"
    CORRECTION = "correction"
    """An edit of a message that is no longer true."""

    @property
    def brings_new_cards(self) -> bool:
        """Whether it is sent whoever's turn it is, and serves as a turn's notice too."""
        return self in (MessageKind.DEAL, MessageKind.RESTORED)


@dataclass(frozen=True)
class LeaseOwner:
    """This process, as the sender of the messages that it leases."""

    name: str
    alone: bool
    """No other process shares the database, so a lease in any other name is from a dead one."""


@dataclass(frozen=True)
class Claims:
    """What a message says that may stop being true."""

    standing: str
    """A digest of any pause, holiday and proposal."""
    turn: str | None = None
    """Which turn is the reader's, or empty if it is someone else's. None if it doesn't say."""


@dataclass(frozen=True)
class SentMessage:
    """A message that is being kept true: a person's newest hand, or an item of news."""

    recipient: int
    id: int
    says: Claims
    news: News | None = None
    open_in: str = ""
    """The name of the process, if any, in which it is an open hand."""
    open_until: float = 0


@dataclass(frozen=True)
class PendingMessage:
    """A message that is being sent. Its kind and number never change, so neither does its nonce."""

    kind: MessageKind
    number: int
    """Unique among the game's messages."""
    due_at: float
    """When to try again: the end of the sender's lease, or of a back-off."""
    owner: str = ""
    """The name of the process that holds the lease, if any."""
    failures: int = 0
    repeated: bool = False
    """An earlier try failed or its process died, so it may have reached Discord."""
    mentions: tuple[int, ...] = ()
    summaries_through: int = 0
    """The last round whose summary goes to the channel with this message."""
    news: News | None = None
    first_said: Claims | None = None
    """What its first try claimed. If that arrived, Discord drops the later tries."""
    corrects: int = 0
    """The id of the message that a correction edits."""


@dataclass
class Outbox:
    """It is stored beside its game, and both are committed together."""

    owed: dict[int, MessageKind] = field(default_factory=dict)
    """For each recipient, the message that has yet to be started."""
    pending: dict[int, PendingMessage] = field(default_factory=dict)
    """For each recipient, the one message that is being sent."""
    news: tuple[tuple[int, News], ...] = ()
    """The items that have yet to be started, oldest first, each with its recipient."""
    sent: tuple[SentMessage, ...] = ()
    last_number: int = 0
    mentions: tuple[int, ...] = ()
    """The people whom the next table must ping, because they can't be sent a DM."""
    summaries: tuple[Recap, ...] = ()
    """The finished rounds whose summaries the channel is owed."""
    dealer_seat: int | None = None
    """The seat of the person who dealt the first round, whose phone need not ring for it."""
    watched: bool = False
    """Whether someone was looking at the last change, which makes the game's due work urgent."""
    held_until: float | None = None
    """When the first owed message that is being held back may go."""

    table_id: int | None = None
    """The id of the table's message."""
    old_table_id: int | None = None
    """The id of an earlier table that Discord failed to delete."""
    lasting_hand: tuple[int, int] | None = None
    """The channel and id of the DM that a private game lives in, if it has one."""
    posted_at: float = 0
    table_after: float = 0
    """An edit of the table waits until then, and so does another try at blocked mentions."""
    blocked_since: float | None = None
    """Set while `mentions` can't be posted, because a permission is missing or Discord fails."""
    missing_permissions: tuple[str, ...] = ()
    """What the bot may not do in the channel, by discord.py's names."""

    @property
    def due_at(self) -> float | None:
        """When a message next needs attention."""
        times = [message.due_at for message in self.pending.values()]
        return min([*times, self.held_until] if self.held_until else times, default=None)

    def copy(self) -> Self:
        """An independent outbox to try a change on."""
        twin = copy.copy(self)
        twin.owed, twin.pending = self.owed.copy(), self.pending.copy()
        return twin

    def newest_hand(self, user_id: int) -> SentMessage | None:
        """The latest DM that has shown a person their hand."""
        return next((s for s in self.sent if s.recipient == user_id and not s.news), None)

    def find_sent(self, message_id: int) -> SentMessage | None:
        """A message that is being kept true, by its id."""
        return next((sent for sent in self.sent if sent.id == message_id), None)

    def is_free(self, recipient: int) -> bool:
        """Whether a new message may start. A correction gives way, and is made afterwards."""
        return recipient not in self.pending or bool(self.pending[recipient].corrects)

    def notice_to(self, user_id: int) -> PendingMessage | None:
        """The new DM with a person's hand or result, if one is being sent."""
        message = self.pending.get(user_id)
        return message if message and not (message.news or message.corrects) else None

    def owe_table(self, *, repost: bool = False) -> None:
        """Owe the channel an edit of the table, or a new table at the bottom."""
        if repost or CHANNEL not in self.owed:
            self.owed[CHANNEL] = MessageKind.REPOST if repost else MessageKind.EDIT

    def owe(self, user_id: int, kind: MessageKind) -> None:
        """Owe a person a message, in place of any older one. A deal's message shows a turn too."""
        if kind is not MessageKind.TURN or not self.owed.get(user_id, kind).brings_new_cards:
            self.owed[user_id] = kind
        self.hurry(user_id)

    def owe_news(self, recipient: int, news: News) -> None:
        """Owe someone an item. If they are owed it already, the two become one."""
        subject, others = (recipient, news.kind, news.about), []
        for to, old in self.news:
            if (to, old.kind, old.about) == subject:
                news = replace(news, mentions=tuple(dict.fromkeys(old.mentions + news.mentions)))
            else:
                others.append((to, old))
        self.news = (*others, (recipient, news))

    def start(self, recipient: int, kind: MessageKind, now: float, **contents: Any) -> None:
        """Make a message pending."""
        self.last_number += 1
        self.pending[recipient] = PendingMessage(kind, self.last_number, now, **contents)

    def hold_until(self, moment: float) -> None:
        """Note that an owed message has to wait."""
        self.held_until = min(moment, self.held_until or moment)

    def skip_downtime(self, seconds: float) -> None:
        """Leave an outage, or a jump of the system clock, out of how long a block has lasted."""
        if self.blocked_since is not None:
            self.blocked_since += seconds

    def set_back(self, seconds: float) -> None:
        """Make every stored time earlier, as the system clock has been."""
        self.table_after -= seconds
        self.posted_at -= seconds
        self.pending = {to: replace(m, due_at=m.due_at - seconds) for to, m in self.pending.items()}

    def hurry(self, recipient: int) -> None:
        """Retry a failed message now, because a newer one is waiting behind it."""
        if (message := self.pending.get(recipient)) and not message.owner:
            self.pending[recipient] = replace(message, due_at=0)
