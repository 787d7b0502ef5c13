"""The words of a starting time. Babel knows days, months and units, and catalogues the rest."""

import re
from collections.abc import Iterator
from datetime import timedelta
from itertools import product
from typing import Literal

from babel import Locale
from babel.dates import format_timedelta
from babel.units import format_unit

from bot.locales import ENGLISH, spellings, spelt
from bot.zones.spelling import Words, any_of, fold, key, tidy

TODAY = spellings("today, later today")
TONIGHT = spellings("tonight, tonite")
TOMORROW = spellings("tomorrow, tmrw, tmr")
DAY_AFTER_TOMORROW = spellings("day after tomorrow, overmorrow")
THIS = spellings("this, coming", "Beside a weekday or a part of the day, as in: this Friday.")
NEXT = spellings("next, following", "Beside a weekday, as in: next Friday.")
THIS_WEEK = spellings("this week, this wk")
NEXT_WEEK = spellings("next week, next wk")
SMALL_WORDS = spellings(
    "on, of, the, time",
    "Words and endings that change nothing in a date, a year or a time zone, as in: on the 5th of "
    "June, Paris time.",
)
THE_DAY = spellings("the, on the", "Before the number of a day, as in: the 12.")
ORDINAL = spellings("st, nd, rd, th", "After the number of a day, as in: 12th.")
IN = spellings("in, after, from now, later", "Before or after a wait, as in: in 2 hours.")
ONE = spellings("a, an, one", "In place of 1 in a wait, as in: in an hour.")
AND = spellings("and, &", "Between the parts of a wait, as in: 1 hour and 30 minutes.")

_WEEKDAYS = (
    spellings("monday, mondays"),
    spellings("tuesday, tuesdays, tues"),
    spellings("wednesday, wednesdays, weds"),
    spellings("thursday, thursdays, thur, thurs"),
    spellings("friday, fridays"),
    spellings("saturday, saturdays"),
    spellings("sunday, sundays"),
)
_Unit = Literal["minute", "hour", "day", "week"]
_UNITS: dict[_Unit, tuple[timedelta, str]] = {
    "minute": (timedelta(minutes=1), spellings("minutes, mins, m", "In a wait.")),
    "hour": (timedelta(hours=1), spellings("hours, hrs, h", "In a wait.")),
    "day": (timedelta(days=1), spellings("days, d", "In a wait.")),
    "week": (timedelta(weeks=1), spellings("weeks, wks, w", "In a wait.")),
}
_EVERY_PLURAL_FORM = (1, 2, 3, 5, 11, 21)


def listed(ways: str, language: str) -> str:
    """A pattern for one of the lists above."""
    return any_of(spelt(ways, language))


def weekdays(language: str) -> Words[int]:
    """The days of the week, with Monday as 0."""
    spelt_out = [(word, day) for day in range(7) for word in spelt(_WEEKDAYS[day], language)]
    return Words([*_calendar_names(language, "days"), *spelt_out])


def months(language: str) -> Words[int]:
    """The months, with January as 1."""
    return Words(_calendar_names(language, "months"))


def units(language: str) -> Words[timedelta]:
    """The units of a wait, less any word that is two: `h` is also short for Turkish's week."""
    found = [
        (word, length)
        for unit, (length, ways) in _UNITS.items()
        for word in (*_unit_names(unit, language), *spelt(ways, language))
    ]
    return Words(
        (word, length)
        for word, length in found
        if all(its == length for other, its in found if key(other) == key(word))
    )


def _calendar_names(language: str, kind: str) -> Iterator[tuple[str, int]]:
    # Only British English has `Sept`.
    locales = map(Locale.parse, (language, ENGLISH, "en_GB"))
    for locale, context in product(locales, ("format", "stand-alone")):
        for width in ("wide", "abbreviated"):
            for number, name in getattr(locale, kind)[context][width].items():
                yield name, number


def _unit_names(unit: _Unit, language: str) -> set[str]:
    """A unit as it is written alone and after "in", where many languages inflect it."""
    phrases = []
    for code, count in product({language, ENGLISH}, _EVERY_PLURAL_FORM):
        wait = _UNITS[unit][0] * count
        phrases += [
            format_unit(count, f"duration-{unit}", "long", locale=code),
            format_unit(count, f"duration-{unit}", "short", locale=code),
            format_timedelta(wait, unit, threshold=1000, add_direction=True, locale=code),
        ]
    after_the_number = (re.sub(r"^.*\d", "", fold(tidy(phrase))) for phrase in phrases)
    later = rf"(?<![a-z]){listed(IN, language)}$"
    return {re.sub(later, "", name).strip() for name in after_the_number}
