"""Time zones by city, country, abbreviation and offset."""

import gzip
import subprocess
import sys
import zoneinfo
from datetime import UTC, datetime

import pytest
from babel import Locale

from bot.locales import languages, spelt
from bot.zones import labels, short_names
from bot.zones.places import EXTRACT, index
from bot.zones.search import read_place, suggest_places
from bot.zones.spelling import key

JANUARY, JULY = (datetime(2026, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))
CLEAR = {
    "Asia/Kolkata": "Mumbai|Bombay|ムンバイ|India|Indien|インド|UTC+5:30|GMT +05:30|+0530|utc+5.5",
    "America/Los_Angeles": "Seattle|シアトル|PST|pacific|California|Portland OR|San Jose, CA|LA",
    "Europe/Berlin": "München|munchen|Muenchen|Munich|Múnich|Munique|Monachium|ミュンヘン|MEZ|CEST|"
    "Deutschland|Niemcy|Mitteleuropäische Zeit|Kleinkleckersdorf, Deutschland|europe/berlin",
    "Asia/Tokyo": "大阪|大阪市|東京|Ōsaka|ＪＳＴ|日本|日本標準時|Japón",
    "America/New_York": "EST|edt|new york|America/New York|NYC|Nowy Jork|Eastern Time|"
    "Portland, Maine|Washington DC",
    "America/Sao_Paulo": "São Paulo|Brasil|Rio de Janeiro|Horário de Brasília|UTC−3",
    "Europe/Warsaw": "Łódź|lodz|Polska|Warschau",
    "Europe/London": "londres|London|UK|England|Royaume-Uni|BST",
    "America/Toronto": "London, Ontario|London Canada|Montréal",
    "America/Puerto_Rico": "San Juan, Puerto Rico",
    "UTC": "utc",
}
OWN_PLACES = {
    "en": ("Europe/London", "Scotland|Glasgow"),
    "de": ("Europe/Berlin", "Köln|Österreich|MESZ"),
    "es": ("America/Bogota", "Medellín|Perú"),
    "fr": ("Europe/Paris", "Marseille|Belgique|heure d’Europe centrale"),
    "pt_BR": ("America/Sao_Paulo", "Belo Horizonte|Brasília"),
    "pl": ("Europe/Warsaw", "Kraków|Warszawa|Czechy"),
    "ja": ("Asia/Tokyo", "札幌|日本時間"),
    "nl": ("Europe/Amsterdam", "Rotterdam|Nederland|België|Keulen|Vlaanderen"),
    "it": ("Europe/Rome", "Roma|Napoli|Italia|Svizzera|Monaco di Baviera"),
    "ru": ("Europe/Moscow", "Казань|москва|Санкт-Петербург|Нижний Новгород|МСК|Беларусь"),
    "tr": ("Europe/Istanbul", "İstanbul|İZMİR|Türkiye|Diyarbakır|TSİ"),
    "ko": ("Asia/Seoul", "서울|부산|대한민국|한국|도쿄"),
}


def zones(places):
    return [place.zone for place in places]


def offered(text, now=JANUARY):
    reading = read_place(text, now)
    return zones(filter(None, (reading.meant, *reading.others)))


def clock(zone):
    return [labels.local_time(zone, moment) for moment in (JANUARY, JULY)]


@pytest.mark.parametrize(("zone", "names"), CLEAR.items(), ids=CLEAR)
def test_a_clear_name_gives_its_zone_and_is_suggested_first(zone, names):
    for name in names.split("|"):
        assert read_place(name, JANUARY).meant.zone == zone, name
        assert suggest_places(name, JANUARY)[0].zone == zone, name


@pytest.mark.parametrize(
    ("name", "first"),
    {
        "San Juan": "America/Puerto_Rico Asia/Manila America/Argentina/San_Juan",
        "Córdoba": "America/Argentina/Cordoba Europe/Madrid",
        "USA": "America/New_York America/Chicago America/Los_Angeles",
        "CST": "America/Chicago America/Mexico_City Asia/Shanghai",
        "GMT": "Europe/London UTC",
        "Georgia": "America/New_York Asia/Tbilisi",
        "UTC+1": "Europe/Berlin Africa/Lagos",
    }.items(),
)
def test_an_ambiguous_name_is_asked_about_with_the_likeliest_first(name, first):
    reading = read_place(name, JANUARY)
    assert reading.known
    assert reading.meant is None
    assert zones(reading.others)[: len(first.split())] == first.split()


def test_a_far_smaller_namesake_is_still_offered():
    assert offered("London") == ["Europe/London", "America/Toronto"]
    assert offered("España") == ["Europe/Madrid", "Atlantic/Canary"]


def test_a_far_larger_city_counts_under_any_of_its_names():
    for name in ("St. Petersburg", "St Petersburg", "Petropolis"):
        reading = read_place(name, JANUARY)
        assert (reading.meant, reading.others[0].zone) == (None, "Europe/Moscow")
    assert offered("St. Petersburg") == ["Europe/Moscow", "America/New_York"]
    assert read_place("St. Petersburg, Florida", JANUARY).meant.zone == "America/New_York"


def test_a_lesser_city_is_asked_about_unless_it_is_a_capital_or_has_its_country():
    assert read_place("Bali", JANUARY).meant is read_place("Bonn", JANUARY).meant is None
    assert offered("Bali") == ["Asia/Makassar", "Asia/Kolkata"]
    assert offered("Bonn") == ["Europe/Berlin"]
    assert all(read_place(name, JANUARY).meant for name in ("Bonn, Germany", "Bern", "Reykjavik"))


def test_a_city_is_known_in_the_script_of_every_language_that_discord_has():
    for name in ("Казань", "Καζάν", "काज़ान", "คาซาน", "カザン", "喀山", "카잔", "Kazań"):
        assert read_place(name, JANUARY).meant.city == "Kazan", name


@pytest.mark.parametrize("language", languages())
def test_each_language_names_its_own_places(language):
    zone, names = OWN_PLACES[language]
    for name in names.split("|"):
        assert clock(read_place(name, JANUARY).meant.zone) == clock(zone), name


@pytest.mark.parametrize("language", languages())
def test_a_catalogues_informal_names_each_lead_to_a_place(language):
    for entry in spelt(short_names.IN_EACH_LANGUAGE, language):
        name, target = entry.split("=")
        its_zones = [z for z, place in index().zones.items() if target in (z, place.country)]
        assert any(clock(zone) in map(clock, offered(name)) for zone in its_zones), entry


def test_an_offset_means_the_zones_that_are_at_it_now_most_populous_first():
    assert zones(suggest_places("UTC+5:30", JANUARY)) == ["Asia/Kolkata", "Asia/Colombo"]
    assert "America/New_York" in offered("UTC-5", JANUARY)
    assert "America/New_York" not in offered("UTC-5", JULY)
    assert "America/New_York" in offered("UTC-4", JULY)


def test_every_listed_city_is_reached_by_its_name():
    rows = [row.split("\t") for row in gzip.decompress(EXTRACT.read_bytes()).decode().split("\n")]
    assert "GeoNames" in rows[0][0]
    cities = [row for row in rows[1:] if row[4]]
    assert sum(int(row[3]) > 200_000 for row in cities) > 3000
    for _, _, zone, _, city, other_keys, _ in cities:
        assert clock(zone) in map(clock, offered(city)), city
        assert all(key(other) == other for other in other_keys.split()), "remake the extract"


@pytest.mark.parametrize("language", languages())
def test_every_country_is_reached_by_its_name(language):
    names = Locale.parse(language).territories
    places = [place for place in index().zones.values() if place.country]
    assert len({place.country for place in places}) > 240
    for place in places:
        assert clock(place.zone) in map(clock, offered(names[place.country])), place


def test_every_abbreviation_offers_its_zone():
    for zone, listed in short_names.ZONES.items():
        for name in listed.split(","):
            assert clock(zone) in map(clock, offered(name)), name


def test_every_zone_that_the_first_release_took_is_still_taken_and_can_be_shown():
    for zone in zoneinfo.available_timezones():
        if "/" in zone and not zone.startswith("Etc/"):
            assert read_place(zone, JANUARY).meant.zone == zone
            assert labels.zone_name("ja", zone)


@pytest.mark.parametrize("language", languages())
def test_labels_fit_discord_and_a_submitted_suggestion_reads_back(language):
    for place in index().zones.values():
        label = labels.suggestion_label(language, place, JANUARY)
        assert len(label) <= 100
        assert len(labels.button_label(language, place, JANUARY)) <= 80
    for place in suggest_places("san", JANUARY):
        label = labels.suggestion_label(language, place, JANUARY)
        assert read_place(label, JANUARY).meant.zone == place.zone


def test_suggestions_complete_a_name():
    assert suggest_places("berl", JANUARY)[0].city == "Berlin"
    assert suggest_places("おおさか", JANUARY)[0].city == "Osaka"
    assert suggest_places("Europe/Wars", JANUARY)[0].zone == "Europe/Warsaw"
    assert len(suggest_places("", JANUARY)) == len(suggest_places("a", JANUARY)) == 25


def test_a_slip_is_asked_about_and_never_saved():
    reading = read_place("Seatle", JANUARY)
    assert (reading.known, reading.meant, reading.others[0].city) == (False, None, "Seattle")


@pytest.mark.parametrize("text", ["../etc/passwd", "Etc/GMT+2", "UTC+15", "UTC+5:07", "?", ", ,"])
def test_what_names_no_place_is_unknown(text):
    reading = read_place(text, JANUARY)
    assert (reading.known, reading.meant) == (False, None)


def test_starting_the_bot_reads_no_places():
    code = "import bot.app.client, bot.zones.places as p; assert not p.index.cache_info().currsize"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=EXTRACT.parents[2])
