"""A tournament as it is stored: its terms, its entrants and every stage's tables."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import DAY, Setup

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = 200
MOST_EMPTY_WEEKS = 3
SIGN_UP_SECONDS = 30 * DAY
"""How long a sign-up with no starting time waits for Begin."""


class Outcome(StrEnum):
    """How a tournament ended. Only the first two give a result."""

    COMPLETED = "completed"
    CUT_SHORT = "cut_short"
    """A later stage had too few people or no threads, so the stages before it decide."""
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"
    LAPSED = "lapsed"
    DESERTED = "deserted"
    """Nobody earned a point, or no table finished a round."""
    NO_THREADS = "no_threads"
    CHANNEL_GONE = "channel_gone"


@dataclass(frozen=True)
class Terms:
    """What the organiser chose."""

    name: str
    setup: Setup
    stages: int
    starts_at: float | None = None
    weekly: bool = False
    time_zone: str | None = None
    """The organiser's, so that a weekly start keeps its hour when the clocks change."""


@dataclass
class Entrant:
    """Someone who has entered. From the first stage on, their index in the list never changes."""

    player: Player | None
    """None once they have deleted their data."""
    withdrawn: bool = False

    @property
    def user_id(self) -> int | None:
        """Their id, while it is known."""
        return self.player.id if self.player else None


@dataclass(frozen=True)
class Score:
    """What one seat at one table earned."""

    points: int
    card_points: int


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
    stage: int = 0
    """The stage being played, or 0 during the sign-up."""
    blocked_since: float | None = None
    """Set while Discord refuses to make this stage's threads."""
    empty_weeks: int = 0
    """How many weekly editions in a row before this one had too few entrants."""
    outcome: Outcome | None = None
    ended_at: float = 0

    @property
    def signing_up(self) -> bool:
        """Whether people can still enter."""
        return not self.stage and not self.outcome

    @property
    def has_result(self) -> bool:
        """Whether it ended with a podium."""
        return self.outcome in (Outcome.COMPLETED, Outcome.CUT_SHORT)

    @property
    def sign_up_ends_at(self) -> float:
        """When it begins by itself or, with no starting time, lapses."""
        return self.terms.starts_at or self.opened_at + SIGN_UP_SECONDS

    @property
    def repeats(self) -> bool:
        """Whether next week has an edition, once this one's sign-up has closed."""
        tries_again = self.outcome is Outcome.TOO_FEW and self.empty_weeks + 1 < MOST_EMPTY_WEEKS
        return self.terms.weekly and (self.stage > 0 or tries_again)

    @property
    def stage_tables(self) -> list[Table]:
        """The tables of the latest stage."""
        return [table for table in self.tables if table.stage == self.stage]

    def find_entrant(self, user_id: int) -> int | None:
        """A person's index among the entrants."""
        return next((n for n, one in enumerate(self.entrants) if one.user_id == user_id), None)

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
