"""How clocks and weeks are counted where a language is spoken."""

from functools import cache

from babel import Locale, localedata
from babel.core import get_global

from bot.locales import ENGLISH


def has_twelve_hour_clock(language: str, zone: str | None) -> bool:
    """Whether `8:30` is as likely to be the evening, as in English, Korean or Mexican Spanish."""
    return language == ENGLISH or "h" in _locale(language, zone).time_formats["short"].pattern


def first_weekdays(language: str, zone: str | None) -> set[int]:
    """The days on which a week may be taken to begin: Monday, and the calendar's own first day."""
    return {0, _locale(language, zone).first_week_day}


@cache
def _locale(language: str, zone: str | None) -> Locale:
    renamed = get_global("zone_aliases").get(zone or "", zone or "")
    country = get_global("zone_territories").get(renamed, "")
    regional = f"{language.partition('_')[0]}_{country}"
    return Locale.parse(regional if localedata.exists(regional) else language)
