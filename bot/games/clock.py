"""A game's clock, as it is stored. `bot.games.timing` sets it and acts on it."""

from dataclasses import dataclass
from enum import StrEnum


class Alarm(StrEnum):
    """What happens when the game's clock next rings."""

    TELL_HOST = "tell_host"
    LAPSE = "lapse"
    COMPUTER = "computer"
    REMIND = "remind"
    TIME_OUT = "time_out"
    UNPAUSE = "unpause"
    ABANDON = "abandon"
    HOLIDAY_ENDS = "holiday_ends"


@dataclass(frozen=True)
class Clock:
    """What the game is waiting for, and until when. Times are seconds since the Unix epoch."""

    alarm: Alarm | None = None
    alarm_at: float = 0
    turn: tuple[int, int] | None = None
    """The round and turn that the clock was set for."""
    waiting_on: int | None = None
    """The person who has to move."""
    deadline: float | None = None
    """When that person's time runs out, or when a lobby lapses."""
    stopped_at: float | None = None
    """Set while the clock stands still because that person can't be told of their turn."""
    notice_at: float | None = None
    """Set while that person is at the table: when they will count as having left it."""
    told: bool = False
    """Whether this turn's notice has been queued. A turn gets only one."""
    told_at: float = 0
    onlookers: tuple[int, ...] = ()
    """The seats of the others who were at the table when that notice was queued."""

    @property
    def rings_at(self) -> float | None:
        """When the alarm will ring, if the clock is running."""
        return self.alarm_at if self.alarm and self.stopped_at is None else None
