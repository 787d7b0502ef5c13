"""When a tournament starts, and when a weekly one starts again."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Start:
    """A moment, with the wall-clock time that was meant by it."""

    moment: float
    zone: str | None = None
    """A name from the time zone database, or a fixed offset such as `UTC+05:30`."""
    minute: int | None = None
    """After local midnight. The moment's own differs in a week when the clocks skip this one."""

    @property
    def local(self) -> datetime:
        """The moment in its zone, or in UTC if it has none."""
        return datetime.fromtimestamp(self.moment, clock_of(self.zone))


def clock_of(zone: str | None) -> tzinfo:
    """The clock that a `Start`'s zone stands for."""
    if zone and zone.startswith(("UTC+", "UTC-")):
        return datetime.strptime(zone, "UTC%z").tzinfo or UTC
    return ZoneInfo(zone) if zone else UTC


def wall_time(day: date, minute: int, zone: str | None) -> datetime:
    """The time when a zone's clocks show so many minutes after a day's midnight."""
    return datetime.combine(day, time(), clock_of(zone)) + timedelta(minutes=minute)


def next_start(start: Start, after: float, every_days: int = 7) -> Start:
    """The first repeat that is later than `after`, at the same wall-clock time.

    On a day when the clocks skip that time it is later by as much as they skip. When they show
    it twice, it is the first.
    """
    local = start.local
    minute = local.hour * 60 + local.minute if start.minute is None else start.minute
    # A skipped 23:30 falls on the day after the one that was meant.
    day = (local - timedelta(minutes=minute) + timedelta(hours=12)).date()
    while True:
        day += timedelta(days=every_days)
        if (moment := wall_time(day, minute, start.zone).timestamp()) > after:
            return replace(start, moment=moment, minute=minute)
