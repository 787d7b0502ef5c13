"""Who sits where, and who made each move. None of this is about the cards in a hand."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.opponents import Level

TIMEOUTS_TO_AWAY = 2


class Author(StrEnum):
    """Who made a move. The value is its letter in `Game.authors`."""

    PERSON = "p"
    COMPUTER = "c"
    """A computer opponent, in its own seat."""
    TIMEOUT = "t"
    """The computer, because the person's time ran out."""
    STAND_IN = "s"
    """The computer, because the person was away or had left."""
    AUTO_PLAY = "a"
    UNKNOWN = "?"
    """Release 1.0 did not keep this."""


PLAYED_FOR_PERSON = frozenset((Author.TIMEOUT, Author.STAND_IN, Author.AUTO_PLAY))
"""The authors of the moves that the bot makes in a person's place."""


@dataclass(frozen=True)
class Holiday:
    """A stretch of time for which a person has said that they will be away."""

    began_at: float
    until: float
    waits_until: float | None
    """Set while the game waits for them. Otherwise the computer holds their seat."""

    @property
    def changes_at(self) -> float:
        """When the waiting ends, or else the holiday."""
        return self.waits_until or self.until


@dataclass(frozen=True)
class StageResult:
    """What one person earned by a match that is a stage of a contest."""

    points: int
    plays_on: bool
    """Whether they are due a seat in another stage."""
    tables_left: int = 0
    next_at: float | None = None
    may_return: bool = False
    moderated: bool = False


@dataclass(frozen=True)
class Seat:
    """Who sits in one place. Seats never move once the cards are dealt."""

    name: str
    """As the table shows it: the nickname, then the username if another seat looks the same."""
    user_id: int | None = None
    """None for a computer, and for a person who has deleted their data."""
    level: Level | None = None
    """Set for a computer."""
    late: bool = False
    """Whether the person joined after the first deal."""
    left: int = 0
    """1 for the first person to leave the match, 2 for the second; 0 while they stay."""
    timeouts: int = 0
    """How many turns in a row the person has missed."""
    rating: tuple[int, int] | None = None
    """The rating before and after a rated match."""
    wins: int | None = None
    """The running score: how many of their matches with just these people they have won."""
    stage_result: StageResult | None = None
    has_moved: bool = field(default=False, compare=False)
    """Whether the person has made a move of their own. The table doesn't show it."""
    dealt: bool = False
    """Whether they dealt a match with computers in it, which commits them as a move does."""
    sat_out: bool = False
    """Whether the match went on without them before they were committed to it."""
    removed: bool = False
    """Whether it was a moderator who made them leave."""
    moderated: bool = False
    """Whether they used a moderator's powers on this match, and so forfeited it."""
    own_choices: int = field(default=0, compare=False)
    missed_choices: int = field(default=0, compare=False)
    """How many turns with a real choice the computer played because they were absent."""
    username: str = ""
    """Empty for a computer, and in a seat stored by 1.0 until its player next acts."""

    holiday: Holiday | None = None
    days_waited: int = 0
    """How long the match has waited for the person's earlier holidays."""

    @property
    def key(self) -> str:
        """Identifies the seat in a lobby's menus, where seat numbers shift as people leave."""
        return str(self.user_id or self.name)

    @property
    def competes(self) -> bool:
        """Whether this person has a result at stake. Nobody else can win or lose the match."""
        committed = self.has_moved or self.dealt
        return committed and not (self.level or self.late or self.sat_out)

    @property
    def mostly_absent(self) -> bool:
        """Whether the computer made most of this person's real choices."""
        return self.missed_choices > self.own_choices

    @property
    def forfeits(self) -> bool:
        """Whether this person left, or timed out without ever making a move."""
        return bool(self.left or (self.timeouts and not self.has_moved))

    @property
    def nickname(self) -> str:
        """The person's name in the server."""
        return self.name.removesuffix(f" ({self.username})") if self.username else self.name

    @property
    def staying(self) -> bool:
        """Whether this is a person who has not left."""
        return self.level is None and not self.left

    @property
    def away(self) -> bool:
        """Whether the computer holds the seat until its player is back."""
        on_holiday = self.holiday is not None and self.holiday.waits_until is None
        return self.staying and (on_holiday or self.timeouts >= TIMEOUTS_TO_AWAY)

    @property
    def present(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.staying and not self.away


@dataclass(frozen=True)
class Standing:
    """A seat's place in a match. Tied seats share a place."""

    seat: int
    place: int
    total: int
