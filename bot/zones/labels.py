"""Places and zones in a reader's language, with the time there so that a wrong one shows."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel import Locale

from bot.zones.places import Place, shared_names, zone_city
from bot.zones.search import LABEL_SEPARATOR
from bot.zones.spelling import key

_LONGEST_BUTTON = 80
_LONGEST_SUGGESTION = 100


def local_time(zone: str, now: float) -> str:
    """What a clock in the zone shows, such as 21:05."""
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def zone_name(language: str, zone: str) -> str:
    """Such as "Eastern Time (New York)"."""
    locale = Locale.parse(language)
    forms = shared_names(locale, zone)
    name, city = forms.get("generic") or forms.get("standard"), zone_city(locale, zone)
    return f"{name} ({city})" if name else city


def button_label(language: str, place: Place, now: float) -> str:
    """A place after its time, since a phone cuts off the end of a long button."""
    return f"{local_time(place.zone, now)} · {_place_name(language, place)}"[:_LONGEST_BUTTON]


def suggestion_label(language: str, place: Place, now: float) -> str:
    """A place, its time and its zone."""
    ending = LABEL_SEPARATOR.join(["", local_time(place.zone, now), place.zone])
    return _place_name(language, place)[: _LONGEST_SUGGESTION - len(ending)] + ending


def _place_name(language: str, place: Place) -> str:
    locale = Locale.parse(language)
    country = locale.territories.get(place.country)
    if place.state and not place.city:
        return f"{place.state}, {country}, {zone_name(language, place.zone)}"
    if not place.city:
        name = zone_name(language, place.zone)
    elif key(place.city) == key(place.zone.rpartition("/")[2]):
        name = zone_city(locale, place.zone)
    else:
        name = place.city
    return ", ".join(filter(None, (name, place.state, country)))
