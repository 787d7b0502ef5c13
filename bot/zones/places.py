"""Every name that stands for a time zone. Nothing is read until someone first names a place."""

import gzip
import zoneinfo
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from babel import Locale
from babel.core import get_global

from bot.locales import languages, spelt
from bot.zones import short_names
from bot.zones.spelling import key

EXTRACT = Path(__file__).with_name("places.tsv.gz")
_SHORT_NAME_POPULATION = 10**8
"""What each meaning of an abbreviation counts as, so that it outranks any city of that name."""
SMALL_POPULATION = 500_000


@dataclass(frozen=True, slots=True)
class Place:
    """A city, or else the part of a country or state that lies in one time zone."""

    zone: str
    population: int = 0
    country: str = ""
    state: str = ""
    city: str = ""
    small: bool = False
    """A lesser city, whose name may well be meant for an island or a region that isn't listed."""


Names = dict[str, list[Place]]


@dataclass(frozen=True)
class Index:
    """Places by the `key` of each of their names."""

    names: Names = field(default_factory=dict)
    other_names: Names = field(default_factory=dict)
    """Translations mixed with nicknames, former names and codes, which count for less."""
    zones: dict[str, Place] = field(default_factory=dict)
    """Each zone's own place, by the zone's name in the IANA database."""


@cache
def index() -> Index:
    """The extract of GeoNames, with Babel's names for countries and zones in every language."""
    # `EST` ignores daylight saving and `Etc/GMT+2` is west of Greenwich, so both would mislead.
    zones = (z for z in zoneinfo.available_timezones() if "/" in z and not z.startswith("Etc/"))
    found = Index(zones={zone: Place(zone) for zone in ("UTC", *sorted(zones))})
    locales = [Locale.parse(language) for language in languages()]
    everyday = _everyday_names()
    _add_extract(found, locales, everyday)
    _add_zones(found, locales)
    for zone in (target for target in everyday if target in found.zones):
        place = replace(found.zones[zone], population=_SHORT_NAME_POPULATION)
        _add(found.names, everyday[zone], place)
    return found


def zone_city(locale: Locale, zone: str) -> str:
    """The city that a zone is named for, as a language writes it."""
    english = zone.rpartition("/")[2].replace("_", " ")
    return str(locale.time_zones.get(zone, {}).get("city", english))


def shared_names(locale: Locale, zone: str) -> dict[str, str]:
    """What a language calls the time kept in a zone: `generic`, `standard` and `daylight`."""
    return dict(locale.meta_zones.get(get_global("meta_zones").get(zone), {}).get("long", {}))


def _everyday_names() -> dict[str, list[str]]:
    """The informal names of each country code and zone, in English and from every catalogue."""
    listed = short_names.ZONES | short_names.COUNTRIES
    found = {target: names.split(",") for target, names in listed.items()}
    for entry in spelt(short_names.IN_EACH_LANGUAGE, *languages()):
        name, _, target = entry.partition("=")
        found.setdefault(target.strip(), []).append(name)
    return found


def _add_extract(found: Index, locales: list[Locale], everyday: dict[str, list[str]]) -> None:
    _credit, *rows = gzip.decompress(EXTRACT.read_bytes()).decode().splitlines()
    for row in rows:
        country, state, zone, population, city, other_keys, capital = row.split("\t")
        if zone not in found.zones:
            continue
        is_well_known = capital or key(city) == key(zone.rpartition("/")[2])
        small = bool(city) and int(population) < SMALL_POPULATION and not is_well_known
        place = Place(zone, int(population), country, state, city, small)
        if city or state:
            _add(found.names, [city or state], place)
        else:
            names = [locale.territories.get(country, "") for locale in locales]
            _add(found.names, names + everyday.get(country, []), place)
            if place.population >= found.zones[zone].population:
                found.zones[zone] = place
        for other in other_keys.split():
            found.other_names.setdefault(other, []).append(place)


def _add_zones(found: Index, locales: list[Locale]) -> None:
    for zone, place in found.zones.items():
        cities = [zone_city(locale, zone) for locale in locales]
        named = (p for name in cities for p in found.names.get(key(name), ()))
        known = (p for p in named if p.zone == zone and not p.small)
        # A zone without a country is an old name for another, such as Asia/Calcutta.
        small_town = replace(place, population=0)
        _add(found.names if place.country else found.other_names, cities, next(known, small_town))
        if place.country:
            times = (name for locale in locales for name in shared_names(locale, zone).values())
            _add(found.other_names, times, place)


def _add(names: Names, spellings: Iterable[str], place: Place) -> None:
    for name in set(map(key, spellings)) - {""}:
        listed = names.setdefault(name, [])
        if place not in listed:
            listed.append(place)
