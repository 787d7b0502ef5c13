"""The moments that one way of reading a starting time can mean."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from bot.features.tournaments.start_times import customs, refusals
from bot.features.tournaments.start_times.labels import day_label
from bot.features.tournaments.start_times.model import Start, clock_of, wall_time
from bot.features.tournaments.start_times.parts import Parts, WrittenDate
from bot.zones.times import TimeOfDay, Written

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_RECENTLY = timedelta(days=30)
"""A date without a year that is this lately past is refused as past, not taken for next year's."""
_DAWN_MINUTE = 7 * 60


@dataclass(frozen=True)
class Organiser:
    """Who is typing, and when."""

    language: str
    zone: str | None
    now: float


def meanings(parts: Parts, organiser: Organiser) -> list[Start]:
    """Every moment that the parts could mean. Refuses if they mean none."""
    if parts.wait and parts == Parts(wait=parts.wait):
        return [Start(organiser.now + parts.wait.total_seconds(), organiser.zone)]
    zones = parts.zones or (organiser.zone,)
    return [start for zone in zones for start in _in_zone(parts, organiser, zone)]


def _in_zone(parts: Parts, organiser: Organiser, zone: str | None) -> list[Start]:
    today = datetime.fromtimestamp(organiser.now, clock_of(zone)).date()
    days = _days(parts, today, organiser)
    if parts.time is None:
        raise refusals.NoTimeOfDay(days[0] if parts.names_a_day else None, zone)
    minutes = _minutes(parts, parts.time, organiser)
    if zone is None:
        raise refusals.ZoneUnknown
    found = []
    for day in days:
        for minute in minutes:
            times = [wall_time(day, minute, zone)]
            if parts.names_a_day and _is_late_at_night(parts, parts.time, minute):
                times.append(times[0] + _DAY)
            to_come = [time for time in times if time.timestamp() > organiser.now]
            found += to_come or [times[0] + _time_to_recur(parts)]
    return [_start(time, zone) for time in found]


def _days(parts: Parts, today: date, organiser: Organiser) -> list[date]:
    """The days that are named, or today if none is."""
    exact = [[_date(written, today) for written in parts.dates]] if parts.dates else []
    if parts.days_ahead is not None:
        exact.append([today + parts.days_ahead * _DAY])
    if parts.wait:
        # `2 days after friday` is no way to name Friday, even on a Wednesday.
        if parts.wait % _DAY or exact or parts.weekday is not None:
            raise refusals.StartUnclear
        exact.append([today + parts.wait])
    is_relative = parts.is_next is not None or parts.weeks_ahead is not None
    if exact:
        days = [day for day in exact[0] if day and all(day in others for others in exact[1:])]
        if not days or (is_relative and parts.weekday is None):
            raise refusals.StartUnclear
        if not (agreeing := [day for day in days if parts.weekday in (None, day.weekday())]):
            raise refusals.WrongWeekday(day_label(organiser.language, days[0]))
        return agreeing
    if parts.weekday is None:
        if parts.is_next or parts.weeks_ahead is not None:
            raise refusals.StartUnclear
        return [today]
    coming = today + (parts.weekday - today.weekday()) % 7 * _DAY
    this_weeks = {
        today + ((parts.weekday - first) % 7 - (today.weekday() - first) % 7) * _DAY
        for first in customs.first_weekdays(organiser.language, organiser.zone)
    }
    if parts.weeks_ahead is not None:
        return sorted(day + parts.weeks_ahead * _WEEK for day in this_weeks)
    if parts.is_next:
        # To some people this is the first to come, and to others the one in next week.
        first_to_come = coming + _WEEK if coming == today else coming
        return sorted({first_to_come, *(day + _WEEK for day in this_weeks)})
    return [coming]


def _date(written: WrittenDate, today: date) -> date | None:
    """The first date that fits what was written, or None if no calendar has it."""
    if written.month is None:
        coming = (today + days * _DAY for days in range(62))
        return next((day for day in coming if day.day == written.day), None)
    for year in [written.year] if written.year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            day = date(year, written.month, written.day)
            if year < 3000 and (written.year or day >= today - _RECENTLY):
                return day
    return None


def _minutes(parts: Parts, time: TimeOfDay, organiser: Organiser) -> list[int]:
    if parts.period:
        period = parts.period if time.period is None else parts.period & time.period
        time = replace(time, period=period)
    either_half = customs.has_twelve_hour_clock(organiser.language, organiser.zone)
    twelve_hour = time.hour < 12 and {
        Written.NUMBER: True,
        Written.AT: True,
        # Even where clocks show 24 hours, people say "8 o'clock" of the evening.
        Written.SPOKEN: either_half or time.hour < 10,
        # A suggestion's value is such as `2027-06-11 10:30`.
        Written.DIGITS: either_half and not (parts.year_first and time.hour >= 10),
    }.get(time.written, False)
    if not (minutes := time.minutes(twelve_hour=twelve_hour)):
        raise refusals.StartUnclear
    return minutes


def _is_late_at_night(parts: Parts, time: TimeOfDay, minute: int) -> bool:
    """Whether it may be in the night after the day that is named, as `friday midnight` may."""
    by_night = any(23 in period for period in (parts.period, time.period) if period)
    return minute < _DAWN_MINUTE and (by_night or time.written is Written.NAMED)


def _time_to_recur(parts: Parts) -> timedelta:
    """How much later a time that has passed comes again: `8pm` daily, and `friday 8pm` weekly."""
    if not parts.names_a_day:
        return _DAY
    others = (parts.wait, parts.days_ahead, parts.is_next, parts.weeks_ahead, parts.dates)
    return _WEEK if all(part is None for part in others) else timedelta()


def _start(time: datetime, zone: str) -> Start:
    if time.timestamp() != time.replace(fold=1).timestamp():
        raise refusals.ClocksChange
    return Start(time.timestamp(), zone, time.hour * 60 + time.minute)
