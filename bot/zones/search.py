"""Finding the time zone that someone means by a city, country, abbreviation or offset."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import chain, islice
from zoneinfo import ZoneInfo

from babel import Locale

from bot.games.setup import DAY
from bot.locales import languages
from bot.zones import short_names
from bot.zones.places import Names, Place, index, zone_city
from bot.zones.spelling import key, tidy

LABEL_SEPARATOR = " · "
"""Discord sometimes submits a suggestion's label, so that ends with this and the zone's name."""
MOST_PLACES = 25
CLEAR_LEAD = 10
"""How many times more people than any namesake make a place the one that is meant."""
_SHORTEST_NICKNAME = 5

_OFFSET = re.compile(r"\(?(?:utc|gmt)?\s*([-+−–])\s*(\d{1,2})(?:[:.,h]?(\d\d)|[.,](5))?h?\)?")


@dataclass(frozen=True)
class Reading:
    """What a text means."""

    meant: Place | None
    """None if it has to be asked."""
    others: tuple[Place, ...]
    """Its other meanings, whose clocks differ. For an unknown name, places spelt much like it."""
    known: bool = True


def read_place(text: str, now: float) -> Reading:
    """The place that the text names, or the places to choose from."""
    if places := _named(text, now):
        return _choose(places, text, now)
    return Reading(None, _one_per_clock(_resembling(text), now), known=False)


def zones_named(text: str, own_zone: str | None, now: float) -> list[str]:
    """The zones that a name written beside a time could mean. It is the writer's own if it can be.

    A stray word must not pass for a place, so lesser cities and short codes such as `OR` don't.
    """
    if own_zone and key(text) in _own_names(own_zone, now):
        return [own_zone]
    if text.isascii() and len(key(text)) < _SHORTEST_NICKNAME and key(text) not in index().names:
        return []
    if not (places := _called(text) or _city_within(text)):
        return []
    reading = _choose(places, text, now)
    meanings = [reading.meant] if reading.meant else reading.others
    if own_zone and _clock(own_zone, now) in [_clock(place.zone, now) for place in meanings]:
        return [own_zone]
    return [] if all(place.small for place in meanings) else [place.zone for place in meanings]


def read_offset(text: str) -> timedelta | None:
    """The offset from UTC that lower-case text such as `utc+5:30` or `-3` gives."""
    if not (found := _OFFSET.fullmatch(text)):
        return None
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    return offset if sign == "+" else -offset


def suggest_places(typed: str, now: float) -> list[Place]:
    """What someone who has typed this much may mean, likeliest first."""
    if not typed.strip():
        return [index().zones[zone] for zone in islice(short_names.ZONES, MOST_PLACES)]
    places: dict[tuple[str, str, str], Place] = {}
    for place in chain(_named(typed, now), _completing(typed)):
        places.setdefault((place.zone, place.state, place.city), place)
    return list(places.values() or _resembling(typed))[:MOST_PLACES]


def _choose(named: list[Place], text: str, now: float) -> Reading:
    """Take the largest of the places with one name, if no other is likely to be meant."""
    places = _one_per_clock(named, now)
    first, others = places[0], places[1:]
    # `Petropolis` is an old name of Saint Petersburg, but the present one of a city in Brazil.
    rightful = {_clock(place.zone, now) for place in index().names.get(key(text), [])}
    is_nickname = bool(rightful) and _clock(first.zone, now) not in rightful
    leads = all(first.population > other.population * CLEAR_LEAD for other in others)
    if leads and not (first.small or is_nickname):
        return Reading(first, others)
    return Reading(None, places)


def _named(text: str, now: float) -> list[Place]:
    """The places that the text names exactly, most populous first."""
    text = tidy(text.rpartition(LABEL_SEPARATOR)[2]).casefold()
    if (offset := read_offset(text)) is not None:
        places = (place for place in index().zones.values() if place.country)
        return _by_size(place for place in places if _offset(place.zone, now) == offset)
    return _called(text) or _city_within(text) or _region_after_comma(text)


def _called(name: str) -> list[Place]:
    """The places with this as their main name, and any larger ones that also go by it."""
    found, wanted = index(), key(name)
    if "/" in name and (zones := [p for zone, p in found.zones.items() if key(zone) == wanted]):
        return zones
    main = found.names.get(wanted, [])
    largest = max((place.population for place in main), default=-1)
    larger = (p for p in found.other_names.get(wanted, []) if p.population > largest)
    return _by_size([*main, *larger])


def _city_within(text: str) -> list[Place]:
    """Read a city and then its state or country: `London, Ontario`, `Portland OR`."""
    words = re.findall(r"[^\s,、()]+", text)
    for cut in range(len(words) - 1, 0, -1):
        cities, regions = _either_way("".join(words[:cut])), _either_way("".join(words[cut:]))
        areas = {(region.country, region.state) for region in regions if not region.city}
        if inside := [c for c in cities if areas & {(c.country, c.state), (c.country, "")}]:
            return _by_size(replace(city, small=False) for city in inside)
    return []


def _region_after_comma(text: str) -> list[Place]:
    """A town too small to be listed keeps the time of its state or country."""
    regions = index().names.get(key(text.partition(",")[2]), [])
    return _by_size(region for region in regions if not region.city)


def _either_way(name: str) -> list[Place]:
    return index().names.get(key(name), []) + index().other_names.get(key(name), [])


def _completing(typed: str) -> list[Place]:
    """The places with a name that begins with the text, then those with one that holds it."""
    found, start = index(), key(typed.partition(",")[0])
    if not start or _OFFSET.fullmatch(typed.casefold().strip()):
        return []
    if "/" in typed:
        return _by_size(p for zone, p in found.zones.items() if start in key(zone))
    return [
        *_places(found.names, (name for name in found.names if name.startswith(start))),
        *_places(found.other_names, (name for name in found.other_names if name.startswith(start))),
        *_places(found.names, (name for name in found.names if start in name)),
    ]


def _resembling(text: str) -> list[Place]:
    """The places that an unknown name might be the start of, or a slip for."""
    wanted = key(text.partition(",")[0])
    names = (name for name in chain(index().names, index().other_names) if name[0] == wanted[:1])
    close = difflib.get_close_matches(wanted, list(names), cutoff=0.8)
    return [*_completing(text)[:3], *(place for name in close for place in _either_way(name))]


def _places(names: Names, chosen: Iterable[str]) -> list[Place]:
    return _by_size(place for name in chosen for place in names[name])


def _by_size(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: -place.population)


def _one_per_clock(places: list[Place], now: float) -> tuple[Place, ...]:
    """Let the first place stand for all those whose clocks agree with it through the next year."""
    clocks: dict[object, Place] = {}
    for place in places:
        clock = _clock(place.zone, now)
        first = clocks.setdefault(clock, replace(place, population=0))
        clocks[clock] = replace(first, population=first.population + place.population)
    return tuple(_by_size(clocks.values()))[:MOST_PLACES]


def _own_names(zone: str, now: float) -> set[str]:
    """The keys of a zone's city in each language, and of its abbreviation in each season."""
    moments = (datetime.fromtimestamp(now + days * DAY, ZoneInfo(zone)) for days in (0, 122, 244))
    abbreviations = [name for moment in moments if (name := moment.tzname() or "").isalpha()]
    cities = [zone_city(Locale.parse(language), zone) for language in languages()]
    return set(map(key, abbreviations + cities))


def _clock(zone: str, now: float) -> object:
    """Equal for two zones whose clocks agree through the next year."""
    return _year_of_offsets(zone, int(now // DAY))


@lru_cache(maxsize=512)
def _year_of_offsets(zone: str, first_day: int) -> tuple[timedelta | None, ...]:
    return tuple(_offset(zone, day * DAY) for day in range(first_day, first_day + 366, 7))


def _offset(zone: str, moment: float) -> timedelta | None:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset()
