"""A tournament as it is stored: its terms, its entrants and every stage's tables."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.games.guest_list import mark_of
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import DAY, HOUR, MINUTE, Pace, Setup

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = 200
MOST_EMPTY_WEEKS = 3
SIGN_UP_SECONDS = 30 * DAY
"""How long a sign-up with no starting time waits for Begin."""
REMINDER_SECONDS = {Pace.LIVE: 15 * MINUTE, Pace.HOURLY: HOUR, Pace.DAILY: DAY, Pace.RELAXED: DAY}
"""How long before its start a tournament reminds its entrants. One later than that is put off."""
LEAST_NOTICE_SECONDS = 12 * HOUR
"""How far ahead a start must be when the bot picks it, so that people hear of it in time."""


class Outcome(StrEnum):
    """How a tournament ended. Only the first three give a result."""

    COMPLETED = "completed"
    CUT_SHORT = "cut_short"
    """A later stage had too few people or no threads, so the stages before it decide."""
    INTERRUPTED = "interrupted"
    """The bot was down for long during a live tournament, so the finished stages decide."""
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    ON_HOLIDAY = "on_holiday"
    """Enough people entered, but too many of them were on holiday."""
    OFFLINE = "offline"
    """The bot was down for long at the start, or during the first stage."""
    LAPSED = "lapsed"
    DESERTED = "deserted"
    """Nobody earned a point, or no table finished a round."""
    NO_THREADS = "no_threads"
    CHANNEL_GONE = "channel_gone"


class Notice(StrEnum):
    """Something that an entrant is told."""

    REMINDER = "reminder"
    PUT_OFF = "put_off"
    SITS_OUT = "sits_out"
    """A stage was drawn without them, because they are on holiday."""
    REMOVED = "removed"
    ENDED = "ended"


@dataclass(frozen=True)
class Terms:
    """What the organiser chose."""

    name: str
    setup: Setup
    stages: int
    starts_at: float | None = None
    weekly: bool = False
    time_zone: str | None = None
    start_minute: int | None = None
    """These two keep a repeated or put-off start at its wall-clock time when the clocks change."""


@dataclass
class Entrant:
    """Someone who has entered. From the first stage on, their index in the list never changes."""

    player: Player | None
    """None once they have deleted their data."""
    withdrawn: bool = False
    moderated: bool = False
    """Whether they have used a moderator's powers on the tournament, and so score nothing."""
    removed: bool = False
    """Whether a moderator has removed them. They too score nothing."""
    returned_in: int = 0
    """The stage during which they last came back. Forfeiting that one doesn't withdraw them."""

    @property
    def scores(self) -> bool:
        """Whether their points count."""
        return not (self.moderated or self.removed)

    @property
    def user_id(self) -> int | None:
        """Their id, while it is known."""
        return self.player.id if self.player else None


@dataclass(frozen=True)
class Score:
    """What one seat at one table earned."""

    points: int
    card_points: int
    """These break ties. More is always better: see `scoring.card_points`."""


@dataclass
class Table:
    """One match of one stage. It is planned, then dealt, then scored."""

    stage: int
    number: int
    entrants: list[int]
    """Indexes into the tournament's entrants, in the order of the game's seats."""
    thread_id: int | None = None
    game_id: int | None = None
    scores: list[Score] | None = None
    counts: bool = True
    """False in a stage that was given up half dealt, and for a match cut off by a cancellation."""
    finished_a_round: bool = False
    stalled_at_step: int | None = None
    """The match's step, if its clock was stopped when it was last checked."""

    @property
    def undealt(self) -> bool:
        """Whether the table still needs its thread and its game."""
        return self.game_id is None and self.scores is None

    @property
    def playing(self) -> bool:
        """Whether its game is open."""
        return self.game_id is not None and self.scores is None


@dataclass
class Tournament:
    """One tournament. Use cases alter it in place, since each gets its own copy under a lock."""

    terms: Terms
    place: Place
    organiser_id: int | None
    """None once they have deleted their data."""
    opened_at: float
    seed: str
    id: int = 0
    entrants: list[Entrant] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    barred: list[str] = field(default_factory=list)
    """Those whom a moderator removed, by `guest_list.mark_of`. It is emptied at the end."""
    moderators: list[tuple[float, str]] = field(default_factory=list)
    """Those who used a moderator's powers, each as the time that `mark_of` took and its mark."""
    reminded: bool = False
    begun_at: float | None = None
    stage: int = 0
    """The stage being played, or 0 during the sign-up."""
    dealt_at: float | None = None
    """When a table was last dealt."""
    downtime: float | None = None
    """The bot's total downtime when it began."""
    threads_at: float | None = None
    """Set while tables wait for Discord's limit on making threads, to when that should lift."""
    draws_at: float = 0
    """The next stage is not drawn before this, so that a no-show has time to come back."""
    blocked_since: float | None = None
    """Set while Discord refuses to make this stage's threads."""
    empty_weeks: int = 0
    """How many weekly editions in a row before this one had too few entrants."""
    outcome: Outcome | None = None
    ended_at: float = 0
    next_id: int | None = None
    """The next edition of a weekly tournament, once that is open."""
    notices: list[tuple[int, Notice]] = field(default_factory=list)
    """Whom to tell what, because of the change being made. They are stored in their own table."""

    @property
    def signing_up(self) -> bool:
        """Whether it has yet to begin."""
        return not self.stage and not self.outcome

    @property
    def takes_entries(self) -> bool:
        """Whether a stage is still to be drawn, so that someone can enter or come back."""
        return not self.outcome and self.stage < self.terms.stages

    @property
    def has_result(self) -> bool:
        """Whether it ended with a podium."""
        return self.outcome in (Outcome.COMPLETED, Outcome.CUT_SHORT, Outcome.INTERRUPTED)

    @property
    def sign_up_ends_at(self) -> float:
        """When it begins by itself or, with no starting time, lapses."""
        return self.terms.starts_at or self.opened_at + SIGN_UP_SECONDS

    @property
    def reminds_at(self) -> float | None:
        """When its entrants are to be reminded of the start, unless they have been.

        A sign-up that opens too late for its pace's reminder gets that of a faster pace.
        """
        if (starts_at := self.terms.starts_at) is None or self.reminded:
            return None
        longest = REMINDER_SECONDS[self.terms.setup.pace]
        times = (starts_at - lead for lead in REMINDER_SECONDS.values() if lead <= longest)
        return min((at for at in times if at > self.opened_at), default=None)

    @property
    def lacked_entrants(self) -> bool:
        """Whether it was called off because too few people could play."""
        return self.outcome in (Outcome.TOO_FEW, Outcome.ON_HOLIDAY)

    @property
    def repeats(self) -> bool:
        """Whether another edition follows its end. Cancelling a sign-up stops a series."""
        if not self.terms.weekly or self.outcome is Outcome.CHANNEL_GONE:
            return False
        if self.lacked_entrants:
            return self.empty_weeks + 1 < MOST_EMPTY_WEEKS
        return self.stage > 0 or self.outcome is Outcome.OFFLINE

    @property
    def stage_tables(self) -> list[Table]:
        """The tables of the latest stage."""
        return [table for table in self.tables if table.stage == self.stage]

    def find_entrant(self, user_id: int) -> int | None:
        """A person's index among the entrants."""
        return next((n for n, one in enumerate(self.entrants) if one.user_id == user_id), None)

    def bars(self, user_id: int) -> bool:
        """Whether a moderator has removed a person."""
        return mark_of(user_id, self.opened_at) in self.barred

    def was_moderated_by(self, user_id: int) -> bool:
        """Whether a person has used a moderator's powers on it or on one of its tables."""
        return any(mark_of(user_id, since) == mark for since, mark in self.moderators)

    def has_seated(self, entrant: int) -> bool:
        """Whether an entrant has been given a table in any stage."""
        return any(entrant in table.entrants for table in self.tables)

    def tell_entrants(self, notice: Notice) -> None:
        """Owe a notice to every entrant who has not been removed."""
        told = (one.user_id for one in self.entrants if not one.removed)
        self.notices += [(user_id, notice) for user_id in told if user_id]

    def table_of(self, entrant: int) -> Table | None:
        """Where an entrant sits in the latest stage."""
        return next((table for table in self.stage_tables if entrant in table.entrants), None)


@dataclass(frozen=True)
class Posted:
    """What has been posted in the tournament's channel."""

    message_id: int | None = None
    """The sign-up, which becomes the standings."""
    messages: int = 0
    """How many times it has been posted. Replacing a deleted message takes a new nonce."""
    version: int = 0
    """The version of the tournament that the message shows."""
    at: float = 0
    end_announced: bool = False
