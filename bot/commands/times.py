"""Reading quiet hours and time zones as people type them."""

import re
import unicodedata
import zoneinfo
from functools import cache

from bot.locales import spellings
from bot.render.voice import Voice
from bot.tables.quiet import LONGEST_HOURS, MINUTES_A_DAY, QuietHours
from bot.tables.refusals import BadQuietHours, UnknownTimeZone

_TIME = r"(\d{1,2})(?:[:.h時]?(\d{2}))?\s*(?:([ap])\.?m?\.?|h|uhr|時)?"
_SPAN = re.compile(rf"(?:from\s*)?{_TIME}\s*(?:[-–—~〜]|to|until|till|bis|a|à|às|do)\s*{_TIME}")
_OFF = spellings("off, none, no, never")


def read_quiet_hours(say: Voice, text: str) -> tuple[int, int] | None:
    """The first and last minute of a span such as `22-7` or `10:30pm to 8am`; None for `off`."""
    text = unicodedata.normalize("NFKC", text).casefold().strip()
    if text in f"{_OFF}, {say(_OFF)}".casefold().split(", "):
        return None
    text = text.replace("midnight", "0:00").replace("noon", "12:00")
    if not (span := _SPAN.fullmatch(text)):
        raise BadQuietHours
    start, end = _minute(*span.groups()[:3]), _minute(*span.groups()[3:])
    if not 0 < QuietHours(start, end, "UTC").minutes <= LONGEST_HOURS * 60:
        raise BadQuietHours
    return start, end


def read_time_zone(text: str) -> str:
    """The zone with this name, or named for this city."""
    wanted = _key(text)
    for name, key in _zones().items():
        if wanted in (key, key.rpartition("/")[2]):
            return name
    raise UnknownTimeZone(text)


def matching_zones(text: str) -> list[str]:
    """The zones whose names hold the text."""
    wanted = _key(text)
    return [name for name, key in _zones().items() if wanted in key]


def _minute(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    if minute >= 60 or hour > (12 if half else 24):
        raise BadQuietHours
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return (hour * 60 + minute) % MINUTES_A_DAY


def _key(text: str) -> str:
    bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[\s_-]+", "", bare).lower() or text


@cache
def _zones() -> dict[str, str]:
    # `EST` ignores daylight saving and `Etc/GMT+2` is west of Greenwich, so both would mislead.
    places = (z for z in zoneinfo.available_timezones() if "/" in z and not z.startswith("Etc/"))
    return {name: _key(name) for name in ("UTC", *sorted(places))}
