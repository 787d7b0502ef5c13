"""Reading quiet hours as people type them: `22-7`, `noon to 6`, `van 22 tot 7 uur`, `22시-7시`."""

import re
from functools import cache
from itertools import product

from bot.games.quiet_hours import LONGEST_HOURS, MINUTES_A_DAY
from bot.locales import languages, spellings, spelt
from bot.zones.spelling import any_of, fold, key, tidy
from bot.zones.times import TimeOfDay, Written, time_reader

_OFF = spellings("off, none, no, never")
_FROM_AND_TO = spellings(
    "from, to, until, till, til, through, thru, between, and",
    "Every word or ending that may stand before, between or after the two times of a span.",
)


class BadQuietHours(ValueError):
    """The text is no span of the day, or too long a one."""


def means_off(language: str, text: str) -> bool:
    """Whether the text asks for a setting to be cleared."""
    return key(text) in map(key, spelt(_OFF, language))


def read_quiet_hours(language: str, text: str) -> tuple[int, int] | None:
    """The first and last minute of a span, or None for `off`.

    Hours are read as a 24-hour clock shows them if that makes a span short enough. Otherwise
    they are tried as a 12-hour clock's, the night first.
    """
    if means_off(language, text):
        return None
    ends = _ends(fold(tidy(text)))
    twelve_hour = all(end.hour <= 12 and end.written is not Written.PADDED for end in ends)
    starts, stops = (end.minutes(twelve_hour=twelve_hour) for end in ends)
    for stop, start in product(stops, starts):
        if 0 < (stop - start) % MINUTES_A_DAY <= LONGEST_HOURS * 60:
            return start % MINUTES_A_DAY, stop % MINUTES_A_DAY
    raise BadQuietHours


def _ends(text: str) -> tuple[TimeOfDay, TimeOfDay]:
    """The two times of a span in any of the bot's languages, since many use Discord in English."""
    reader, (first, second) = time_reader(*languages()), _end_patterns(*languages())
    for cut in range(len(text)):
        if (left := first.fullmatch(text[:cut])) and (right := second.fullmatch(text[cut:])):
            start, stop = reader.time_in(left), reader.time_in(right)
            if start and stop:
                return start, stop
    raise BadQuietHours


@cache
def _end_patterns(*codes: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    time, word = time_reader(*codes).pattern, any_of(spelt(_FROM_AND_TO, *codes))
    link = rf"(?:\s*(?:[-‐–—−~〜ー→]|{word}))"
    return (
        re.compile(rf"(?:\s*{word}){{0,2}}\s*{time}{link}{{1,3}}\s*"),
        re.compile(rf"{time}(?:[\s-]*{word}){{0,3}}\.?"),
    )
