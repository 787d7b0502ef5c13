"""What the parts of a starting time say, before any calendar is consulted."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from bot.zones.times import Period, TimeOfDay


class WrittenDate(NamedTuple):
    """A day of the month, with as much more as was given."""

    day: int
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True)
class Parts:
    """One way to read some of the text. Whatever it doesn't mention is None."""

    time: TimeOfDay | None = None
    period: Period | None = None
    """A part of the day that stands apart from the time, as in `friday evening, 8:30`."""
    wait: timedelta | None = None
    days_ahead: int | None = None
    weekday: int | None = None
    is_next: bool | None = None
    """True for `next friday`, and False for `this friday`."""
    weeks_ahead: int | None = None
    dates: tuple[WrittenDate, ...] | None = None
    """Two if the day and the month could be either way round."""
    year_first: bool | None = None
    zones: tuple[str, ...] | None = None

    @property
    def names_a_day(self) -> bool:
        """Whether it says anything of which day is meant."""
        said = (self.wait, self.days_ahead, self.weekday, self.is_next, self.dates)
        return any(part is not None for part in said)

    def joined(self, other: "Parts") -> "Parts | None":
        """Both together, or None if they give the same thing twice."""
        mine, theirs = (
            {name: value for name, value in vars(parts).items() if value is not None}
            for parts in (self, other)
        )
        return None if mine.keys() & theirs.keys() else Parts(**mine, **theirs)
