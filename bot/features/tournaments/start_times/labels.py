"""A start in words that can be typed back, such as "Friday 11 June, 20:00, Paris"."""

import re
from datetime import date

from babel import Locale
from babel.dates import format_date

from bot.features.tournaments.start_times.customs import has_twelve_hour_clock
from bot.features.tournaments.start_times.model import Start
from bot.locales import ENGLISH
from bot.zones.places import zone_city


def day_label(language: str, day: date) -> str:
    """A date with its weekday and without its year."""
    locale = Locale.parse(language)
    pattern = "E d MMMM" if language == ENGLISH else locale.datetime_skeletons["MMMMEd"].pattern
    return format_date(day, re.sub("E+", "EEEE", pattern), locale)


def start_label(language: str, start: Start) -> str:
    """The day, the time and the zone. Discord sometimes submits this in place of its value."""
    local, zone = start.local, start.zone or "UTC"
    time = f"{local:%H:%M}"
    if local.hour in (10, 11) and has_twelve_hour_clock(language, zone):
        time += " am"
    place = zone_city(Locale.parse(language), zone) if "/" in zone else zone
    return ", ".join((day_label(language, local.date()), time, place))


def exact_text(start: Start) -> str:
    """Text that means this start in every language, whenever it is read."""
    return f"{start.local:%Y-%m-%d %H:%M} {start.zone or 'UTC'}"
