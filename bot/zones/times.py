"""Reading one time of day: `20:30`, `8pm`, `20 Uhr 30`, `noon`, `午後8時半`, `в 8 вечера`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import product

from babel import Locale

from bot.locales import ENGLISH, spellings, spelt
from bot.zones.spelling import Words, any_of

Period = frozenset[int]
"""A part of the day, as the hours that people may mean by it."""

AM, PM = Period(range(12)), Period(range(12, 24))
# Babel gives some words two parts of the day, such as `matin`. The earlier one here is taken.
_PERIODS = {
    "am": (AM, "am, a.m."),
    "pm": (PM, "pm, p.m."),
    "morning": (AM | {12}, spellings("morning, in the morning")),
    "evening": (PM | {0}, spellings("evening, in the evening")),
    "afternoon": (Period(range(10, 24)), spellings("afternoon, in the afternoon")),
    "night": (Period((*range(18, 24), *range(7))), spellings("night, at night")),
}
_NAMED_HOURS = {"midnight": (0, spellings("midnight")), "noon": (12, spellings("noon, midday"))}
_AT = spellings("at, @", "Before an hour, as in: at 8.")
_O_CLOCK = spellings("o'clock, h, hrs", "After an hour. Leave out words that only mean a duration.")
_MINUTES = spellings("min, mins", "After the minutes of a time of day.")
HALF_PAST = spellings(
    "thirty, and a half",
    "After an hour, adding 30 minutes. Leave out words that mean half an hour before it.",
)


class Written(Enum):
    """How an hour was written, which says how far to trust that it is one of 24."""

    NUMBER = auto()
    """`8`, which may not be an hour at all."""
    AT = auto()
    """`at 8`"""
    SPOKEN = auto()
    """`8 o'clock`, `8時半`"""
    DIGITS = auto()
    """`8:30`, `8h30`"""
    PADDED = auto()
    """`08:30`"""
    NAMED = auto()
    """`noon`"""


@dataclass(frozen=True)
class TimeOfDay:
    """A time as it was typed."""

    hour: int
    minute: int
    period: Period | None
    written: Written

    def minutes(self, *, twelve_hour: bool) -> list[int]:
        """The minutes after midnight that it could mean, with the hour as written first."""
        hours, period = [self.hour], self.period
        on_a_dial = 1 <= self.hour <= 12 or (self.hour == 0 and period == PM)
        if on_a_dial and (period or twelve_hour) and self.written is not Written.NAMED:
            hours.append((self.hour + 12) % 24)
        return [h * 60 + self.minute for h in hours if period is None or h % 24 in period]


class TimeReader:
    """Reads times of day in English and some other languages. Get one from `time_reader`."""

    def __init__(self, codes: tuple[str, ...]) -> None:
        words = list(_day_words(codes))
        self.periods = Words(
            (word, hours)
            for part, (hours, listed) in _PERIODS.items()
            for word in (*(w for w, its_part in words if its_part == part), *spelt(listed, *codes))
        )
        self._named = Words(
            (word, hour)
            for part, (hour, listed) in _NAMED_HOURS.items()
            for word in (*(w for w, its_part in words if its_part == part), *spelt(listed, *codes))
        )
        at, o_clock, minutes, half = (
            any_of(spelt(listed, *codes)) for listed in (_AT, _O_CLOCK, _MINUTES, HALF_PAST)
        )
        named = rf"(?:12\s*)?(?P<named>{self._named.pattern})"
        clock = (
            rf"(?P<hour>\d\d?)(?:[:.h]?(?P<digits>\d\d)(?::00)?(?:\s*{minutes})?)?"
            rf"(?:\s*(?P<o_clock>{o_clock})(?:\s*(?P<minute>\d\d?)(?:\s*{minutes})?)?)?"
        )
        # A lone `a` is "am" only in `10a`, since `10 a 7` is Spanish for "10 to 7".
        after = rf"\s*(?P<after>{self.periods.pattern})|(?P<letter>a|\s*p)\.?"
        self.pattern = (
            rf"(?:(?P<before>{self.periods.pattern})\s*)?(?:(?P<at>{at})\s*)?"
            rf"(?:{named}|{clock})(?:\s*(?P<half>{half}))?(?:{after})?"
        )
        """Matches a time in text that has been through `spelling.fold`."""

    def time_in(self, found: re.Match[str]) -> TimeOfDay | None:
        """The time that `pattern` matched, or None if no clock shows it."""
        given = [int(found[name]) for name in ("digits", "minute") if found[name]]
        minute, *more = [*given, 30] if found["half"] else given or [0]
        hour = self._named[found["named"]] if found["named"] else int(found["hour"])
        periods = [self.periods[found[name]] for name in ("before", "after") if found[name]]
        if letter := found["letter"]:
            periods.append(AM if letter == "a" else PM)
        if more or minute >= 60 or hour > (12 if AM in periods or PM in periods else 24):
            return None
        period = Period.intersection(*periods) if periods else None
        time = TimeOfDay(hour, minute, period, _written(found))
        return time if time.minutes(twelve_hour=True) else None


@cache
def time_reader(*codes: str) -> TimeReader:
    """The reader for these languages."""
    return TimeReader(codes)


def _written(found: re.Match[str]) -> Written:
    if found["named"]:
        return Written.NAMED
    if found["hour"].startswith("0"):
        return Written.PADDED
    if found["digits"]:
        return Written.DIGITS
    if found["o_clock"] or found["half"]:
        return Written.SPOKEN
    return Written.AT if found["at"] else Written.NUMBER


def _day_words(codes: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Babel's words for parts of the day, each with the part that it names."""
    forms = product((*codes, ENGLISH), ("format", "stand-alone"), ("wide", "abbreviated"))
    for language, context, width in forms:
        for part, word in Locale.parse(language).day_periods[context][width].items():
            yield word, part.rstrip("12")
