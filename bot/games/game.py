"""A game: its place, its seats, its match and its clock."""

import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

from bot.games import refusals
from bot.games.clock import Clock
from bot.games.events import Event, Reported
from bot.games.guest_list import GuestList, mark_of
from bot.games.kinds import Kind, Traits
from bot.games.lobby_notes import LobbyNotes
from bot.games.news import News, NewsKind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.recaps import Recap
from bot.games.seats import Seat
from bot.games.setup import Pace, Setup
from bot.games.status import Ending, Status, Vote
from engine.match import Checkpoint, Match
from engine.opponents import Level


@dataclass
class Game:
    """One lobby or match. Every field holds a frozen value, which a use case replaces."""

    place: Place
    setup: Setup
    seats: tuple[Seat, ...]
    opened_at: float
    id: int = 0
    status: Status = Status.LOBBY
    ending: Ending | None = None
    kind: Kind = Kind.TABLE
    part_of: int = 0
    """What the feature that dealt it knows it by, such as a tournament's id or a day."""
    closes_at: float | None = None
    """When a private game closes unfinished, if its feature has fixed that."""
    hinted: bool = False
    """Whether a hint has been taken, which keeps the match off the boards."""
    sealed_until: float = 0
    """Others may be playing the same cards until then, so its review and transcript wait."""
    dealt_at: float = 0
    moved_at: float = 0
    """When a person last made a move of their own."""
    ended_at: float = 0

    checkpoint: Checkpoint | None = None
    """The match as it stood at the last deal."""
    log: tuple[str, ...] = ()
    """The moves since the last deal."""
    authors: str = ""
    """Who made each move of the whole match: one `Author` letter for each step."""
    seen_round: int = 0
    """The latest round in which anyone looked at their hand."""
    recaps: tuple[Recap, ...] = ()
    """The latest finished rounds, oldest first."""
    votes: tuple[tuple[Vote, int], ...] = ()
    """Each vote cast, with its seat. A motion's first vote is its proposer's."""
    live_asked_at: float = 0
    slow_pace: Pace | None = None
    """While the players have agreed to play live, the pace to go back to."""
    moderators: tuple[str, ...] = ()
    """The `mark_of` each moderator who has ended it or removed a player, seated or not."""
    guests: GuestList = field(default_factory=GuestList)
    lobby_notes: LobbyNotes = field(default_factory=LobbyNotes)
    shares_channel: bool = False
    """Whether it has let a new game hold the channel. Its players go on by buttons and DMs."""
    rematch_of: int | None = None
    """The match that it is a rematch of."""
    rematch_id: int | None = None
    """The latest rematch that its players were offered."""

    clock: Clock = field(default_factory=Clock)
    downtime: float = 0
    """The bot's total downtime when the clock was last corrected for it."""

    events = cast(tuple[Event, ...], ())
    """What has happened during the change that is being made. It is no field, so is not stored."""

    @cached_property
    def match(self) -> Match:
        """The match, replayed from the last deal. Copies of the game share it: never alter it."""
        if self.checkpoint is None:
            raise refusals.NotDealt
        return Match(self.checkpoint, self.log)

    @property
    def traits(self) -> Traits:
        """What its kind may do."""
        return self.kind.traits

    @property
    def waiting_on(self) -> int | None:
        """The person who has to move."""
        return self.clock.waiting_on

    @property
    def deadline(self) -> float | None:
        """When that person's time runs out."""
        return self.clock.deadline

    @property
    def has_channel(self) -> bool:
        """Whether there is a channel to show the table in."""
        return self.traits.in_channel and self.ending is not Ending.CHANNEL_GONE

    @property
    def user_ids(self) -> list[int]:
        """Everyone with a seat, including those who have left."""
        return [seat.user_id for seat in self.seats if seat.user_id]

    @property
    def offered_ids(self) -> list[int]:
        """Everyone who has yet to answer the lobby's offer."""
        offer = self.guests.offer
        return [seat.user_id for seat in offer.awaited if seat.user_id] if offer else []

    @property
    def staying_ids(self) -> list[int]:
        """Everyone who has not left."""
        return [seat.user_id for seat in self.seats if seat.user_id and seat.staying]

    @property
    def offers_hints(self) -> bool:
        """Whether hints are on offer: one person plays, against computers only."""
        alone = sum(seat.level is None for seat in self.seats) == 1
        return alone and self.traits.hints

    @property
    def usual_setup(self) -> Setup:
        """The setup as it was dealt, whatever pace has been agreed since."""
        return replace(self.setup, pace=self.slow_pace or self.setup.pace)

    @property
    def is_last_round(self) -> bool:
        """Whether the match is sure to end with this round."""
        return self.match.checkpoint.round_number == self.match.checkpoint.rules.rounds

    @property
    def computer_levels(self) -> tuple[Level, ...]:
        """The level of each computer opponent."""
        return tuple(seat.level for seat in self.seats if seat.level)

    @property
    def dealt_seats(self) -> tuple[Seat, ...]:
        """The seats that have had cards, which leaves out those waiting for the next deal."""
        return self.seats[: len(self.match.totals)] if self.checkpoint else ()

    @property
    def starters(self) -> list[Seat]:
        """The people who were in at the first deal."""
        return [seat for seat in self.dealt_seats if not (seat.level or seat.late)]

    def match_seen_by(self, seat: int | None) -> Match:
        """The match as a seat or, with None, an onlooker may know it.

        A run of one rank shows only once it is over, since a pause in it tells of more such cards.
        """
        match = self.match
        while match.round.in_run and seat != match.round.turn:
            match = Match(match.checkpoint, match.log[:-1])
        return match

    def mark_of(self, user_id: int) -> str:
        """A short hash of a person's id, which differs from game to game."""
        return mark_of(user_id, self.opened_at)

    def is_dealt_in(self, seat: int) -> bool:
        """Whether a seat has had cards."""
        return self.checkpoint is not None and seat < len(self.match.totals)

    def copy(self) -> Self:
        """An independent game to try a change on."""
        return copy.copy(self)

    def is_owed_turn_notice(self, user_id: int) -> bool:
        """Whether it is the person's turn, and they get a notice since they aren't watching."""
        return self.clock.waiting_on == user_id and self.clock.told

    def find_seat(self, user_id: int) -> int | None:
        """The person's seat number, even if they have left."""
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int:
        """The person's seat number. Refuses unless the game is open and they are still in it."""
        self.require_open()
        number = self.find_seat(user_id)
        if number is None:
            raise refusals.AlreadyAsked if self.guests.request_of(user_id) else refusals.NotSeated
        if self.seats[number].left:
            raise refusals.HasLeft
        return number

    def seat_in_match(self, user_id: int) -> int:
        """As `seat_of`, but also refuses while the game is a lobby."""
        number = self.seat_of(user_id)
        if self.status is Status.LOBBY:
            raise refusals.NotDealt
        return number

    def seat_with_cards(self, user_id: int) -> int:
        """As `seat_in_match`, but also refuses someone who is waiting for the next deal."""
        number = self.seat_in_match(user_id)
        if not self.is_dealt_in(number):
            raise refusals.NotDealtIn
        return number

    def require_can_wait(self) -> None:
        """Refuse to hold up a game that others are waiting for."""
        if not self.traits.can_wait:
            raise refusals.OthersAreWaiting

    def require_open(self) -> None:
        """Refuse if the game has ended."""
        if self.status.over:
            raise refusals.GameOver

    def update_seat(self, number: int, **changes: Any) -> None:
        """Change some of a seat's fields."""
        changed = replace(self.seats[number], **changes)
        self.seats = (*self.seats[:number], changed, *self.seats[number + 1 :])

    def set_match(self, match: Match) -> None:
        """Replace the match, and its stored form."""
        self.match, self.checkpoint, self.log = match, match.checkpoint, match.log

    def announce(self, event: Event) -> None:
        """Say that something has happened."""
        self.events += (event,)

    def report(self, kind: NewsKind, who: Seat | Player, **details: Any) -> None:
        """Announce news about a person."""
        user_id = who.id if isinstance(who, Player) else who.user_id
        self.announce(Reported(News(kind, user_id, who.name, **details)))
