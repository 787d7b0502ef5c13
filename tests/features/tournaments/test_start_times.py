"""Reading a tournament's starting time, one case at a time."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments.start_times import refusals
from bot.features.tournaments.start_times.autocomplete import suggestions
from bot.features.tournaments.start_times.labels import start_label
from bot.features.tournaments.start_times.model import Start, next_start
from bot.features.tournaments.start_times.reading import read_start
from bot.locales import languages
from bot.render.context import RenderContext
from bot.render.refusals import explain
from bot.zones.places import index

ZONE = "America/New_York"
PARIS = "Europe/Paris"


def moment(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def shown(start, zone):
    return f"{datetime.fromtimestamp(start.moment, ZoneInfo(zone)):%m-%d %H:%M}"


def on_wednesday(typed, zone=ZONE, language="en"):
    """Read at noon on 9 June."""
    return read_start(typed, zone, language, moment("2027-06-09 12:00", zone))


def refusal_of(typed, zone=ZONE, language="en"):
    with pytest.raises(refusals.StartRefusal) as refused:
        on_wednesday(typed, zone, language)
    return refused.value


FRIDAY_AFTERNOON = moment("2027-03-05 15:00")


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "friday 8pm", "03-05 20:00"),
        ("en", "Friday 2 PM", "03-12 14:00"),
        ("en", "next friday 8pm", "03-12 20:00"),
        ("en", "next monday 8pm", "03-08 20:00"),
        ("en", "tuesday next week, 8pm", "03-09 20:00"),
        ("en", "monday at 8:30pm", "03-08 20:30"),
        ("en", "  sat, 08:30 ", "03-06 08:30"),
        ("en", "8pm", "03-05 20:00"),
        ("en", "noon", "03-06 12:00"),
        ("en", "tonight at 9", "03-05 21:00"),
        ("en", "tonight at midnight", "03-06 00:00"),
        ("en", "this evening at 7", "03-05 19:00"),
        ("en", "saturday 24:00", "03-07 00:00"),
        ("en", "tomorrow 20:00", "03-06 20:00"),
        ("en", "tomorrow 10:30 a.m.", "03-06 10:30"),
        ("en", "in 2 days at 8pm", "03-07 20:00"),
        ("en", "March 20 8pm", "03-20 20:00"),
        ("en", "5 May 8pm", "05-05 20:00"),
        ("en", "Saturday the 20th of March, 2027 @ 8 p.m.", "03-20 20:00"),
        ("en", "3/20 8pm", "03-20 20:00"),
        ("en", "20/3 8pm", "03-20 20:00"),
        ("en", "4/4 8pm", "04-04 20:00"),
        ("en", "sunday 4/11 8pm", "04-11 20:00"),
        ("en", "2027-04-03 20:00", "04-03 20:00"),
        ("en", "2027-04-03 10:30", "04-03 10:30"),
        ("en", "2027-04-03T20:00:00Z", "04-03 16:00"),
        ("en", "2027-04-03T20:00-07:00", "04-03 23:00"),
        ("en", "saturday 8pm UTC+5:30", "03-06 09:30"),
        ("en", "8pm Japan Standard Time saturday", "03-06 06:00"),
        ("en", "saturday 8pm (London time)", "03-06 15:00"),
        ("en", "saturday 20:00 Rio de Janeiro", "03-06 18:00"),
        ("de", "Freitag 20 Uhr", "03-05 20:00"),
        ("de", "20 Uhr am Freitag", "03-05 20:00"),
        ("de", "Freitagabend um 8", "03-05 20:00"),
        ("de", "morgen 8:30", "03-06 08:30"),
        ("de", "5.4. 20:00", "04-05 20:00"),
        ("de", "2027-04-03 20:00", "04-03 20:00"),
        ("de", "friday 8pm", "03-05 20:00"),
        ("es", "viernes a las 20:00", "03-05 20:00"),
        ("es", "mañana a las 9 de la mañana", "03-06 09:00"),
        ("fr", "vendredi 20h", "03-05 20:00"),
        ("fr", "20h", "03-05 20:00"),
        ("fr", "demain 8h du matin", "03-06 08:00"),
        ("fr", "demain à 20h30", "03-06 20:30"),
        ("fr", "vendredi 20h UTC-6", "03-05 21:00"),
        ("ja", "金曜日20時", "03-05 20:00"),
        ("ja", "金曜日の20時30分", "03-05 20:30"),
        ("ja", "日本時間 日曜20時", "03-07 06:00"),
        ("pt_BR", "sexta 20h", "03-05 20:00"),
        ("pl", "piątek 20:00", "03-05 20:00"),
        ("pl", "pt 20:00", "03-05 20:00"),
        ("pl", "sobota 20:00 PT", "03-06 23:00"),
        ("ja", "明日 ２０：００", "03-06 20:00"),
    ],
)
def test_a_time_is_read_in_the_organisers_zone(language, typed, meant):
    assert shown(read_start(typed, ZONE, language, FRIDAY_AFTERNOON), ZONE) == meant


@pytest.mark.parametrize(
    ("language", "zone", "typed", "meant"),
    [
        ("fr", PARIS, "demain 20h", "06-10 20:00"),
        ("fr", PARIS, "dans 1h30", "06-09 13:30"),
        ("pt_BR", "America/Sao_Paulo", "12/06 20h", "06-12 20:00"),
        ("de", "Europe/Berlin", "Freitag 20 Uhr 30", "06-11 20:30"),
        ("es", "Europe/Madrid", "el viernes a las 20:00", "06-11 20:00"),
        ("ja", "Asia/Tokyo", "金曜20時", "06-11 20:00"),
        ("ja", "Asia/Tokyo", "来週火曜日午後3:00", "06-15 15:00"),
        ("en", ZONE, "friday 8pm ET", "06-11 20:00"),
        ("en", ZONE, "friday 8pm EST", "06-11 20:00"),
        ("en", "Asia/Kolkata", "friday 8pm IST", "06-11 20:00"),
        ("en", "Europe/Dublin", "friday 8pm IST", "06-11 20:00"),
        ("en", "America/Matamoros", "friday 8pm CST", "06-11 20:00"),
        ("en", "Asia/Manila", "friday 8pm PST", "06-11 20:00"),
        ("en", "America/Toronto", "friday 8pm London", "06-11 15:00"),
    ],
)
def test_times_as_organisers_write_them(language, zone, typed, meant):
    assert shown(on_wednesday(typed, zone, language), zone) == meant


def test_days_count_in_the_zone_that_was_typed():
    zone = "America/Los_Angeles"
    start = read_start("today 8pm PDT", None, "en", moment("2027-06-09 18:00", zone))
    assert start == Start(moment("2027-06-09 20:00", zone), zone, 20 * 60)


def test_a_word_for_both_tomorrow_and_morning_is_tomorrow():
    start = read_start("mañana 09:00", PARIS, "es", moment("2027-06-09 07:00", PARIS))
    assert shown(start, PARIS) == "06-10 09:00"


@pytest.mark.parametrize("zone", [None, ZONE])
@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("in 2 hours", 120),
        ("90 minutes", 90),
        ("in an hour", 60),
        ("an hour and a half", 90),
        ("1.5 hours from now", 90),
        ("in 1 hour and 15 minutes", 75),
        ("in 2h30m", 150),
        ("in 3 days", 3 * 1440),
        ("in 14 days", 14 * 1440),
    ],
)
def test_a_wait_needs_no_zone(typed, minutes, zone):
    assert read_start(typed, zone, "en", FRIDAY_AFTERNOON).moment == FRIDAY_AFTERNOON + 60 * minutes


@pytest.mark.parametrize("typed", ["march 6 8pm UTC+2", "<t:1804356000:F>"])
def test_a_time_that_names_its_zone_needs_no_setting(typed):
    start = read_start(typed, None, "en", FRIDAY_AFTERNOON)
    assert start.moment == moment("2027-03-06 18:00", "UTC")


@pytest.mark.parametrize("typed", ["friday 8pm", "20h"])
def test_a_time_of_day_is_refused_while_the_zone_is_unknown(typed):
    with pytest.raises(refusals.ZoneUnknown):
        read_start(typed, None, "fr", FRIDAY_AFTERNOON)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("friday", refusals.NoTimeOfDay),
        ("tomorrow", refusals.NoTimeOfDay),
        ("today", refusals.NoTimeOfDay),
        ("5 April 2027", refusals.NoTimeOfDay),
        ("friday 8", refusals.HourOrDay),
        ("friday 20", refusals.HourOrDay),
        ("tomorrow at 8", refusals.MorningOrEvening),
        ("in 2 days at 8", refusals.MorningOrEvening),
        ("friday 8:30", refusals.MorningOrEvening),
        ("2027-04-11 8:00", refusals.MorningOrEvening),
        ("4/5 8pm", refusals.DayOrMonth),
        ("saturday 8pm IST", refusals.WhichZone),
        ("saturday midnight", refusals.WhichStart),
        ("saturday 1 at night", refusals.WhichStart),
        ("next saturday 8pm", refusals.WhichStart),
        ("2h", refusals.WhichStart),
        ("monday 20 March 8pm", refusals.WrongWeekday),
        ("friday saturday 8pm", refusals.StartUnclear),
        ("8pm 9pm", refusals.StartUnclear),
        ("in 2 hours at 8pm", refusals.StartUnclear),
        ("2 days after sunday 8pm", refusals.StartUnclear),
        ("sunday 8pm west", refusals.WhichZone),
        ("31 April 8pm", refusals.StartUnclear),
        ("March 14 2:30am", refusals.ClocksChange),
        ("today 2pm", refusals.StartHasPassed),
        ("March 4 8pm", refusals.StartHasPassed),
        ("December 1 8pm", refusals.StartTooFar),
        ("2999-12-31 23:00", refusals.StartTooFar),
        ("in 99999 weeks", refusals.StartTooFar),
    ],
)
def test_a_time_that_is_unclear_or_out_of_range_is_refused_by_its_cause(typed, refusal):
    with pytest.raises(refusal) as refused:
        read_start(typed, ZONE, "en", FRIDAY_AFTERNOON)
    assert type(refused.value) is refusal


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("soon", "soon"),
        ("2 hours ago", "ago"),
        ("in two hours", "two"),
        ("Fridya 8pm", "Fridya"),
        ("friday 8pm Paris sharpish", "sharpish"),
        ("friday 8pm or so", "or so"),
        ("friday half past 8pm", "half past"),
        ("friday 8pm **now**", "\\*\\*now\\*\\*"),
    ],
)
def test_a_word_that_nothing_accounts_for_is_named(typed, word):
    assert f"“{word}”" in explain(RenderContext(), refusal_of(typed))


@pytest.mark.parametrize(
    "typed",
    ["9" * 100, "in 99999999999 hours", "9999-12-31 23:00", "0000-01-01 20:00", " ", "1 " * 50],
)
def test_nonsense_is_refused_and_never_raises_anything_else(typed):
    assert explain(RenderContext(), refusal_of(typed))


@pytest.mark.parametrize(
    ("today", "tomorrow"), [("2027-04-30", "2027-05-01"), ("2027-12-31", "2028-01-01")]
)
def test_an_hour_that_has_passed_means_tomorrow_on_a_months_last_day_too(today, tomorrow):
    start = read_start("8pm", ZONE, "en", moment(f"{today} 21:00"))
    assert start.moment == moment(f"{tomorrow} 20:00")


def test_a_bare_morning_hour_is_asked_about_where_clocks_show_twelve_hours():
    assert shown(on_wednesday("viernes 8:30", "Europe/Madrid", "es"), PARIS) == "06-11 08:30"
    asked = refusal_of("viernes 8:30", "America/Mexico_City", "es")
    assert isinstance(asked, refusals.MorningOrEvening)


@pytest.mark.parametrize("language", languages())
def test_whatever_a_refusal_advises_can_be_typed(language):
    now = moment("2027-06-09 12:00")
    unclear = ("xyzzy", "friday", "8pm 9pm", "friday at 10", "friday 8pm IST", "friday midnight")
    for refusal in (refusals.ZoneUnknown(), *(refusal_of(t, ZONE, language) for t in unclear)):
        quoted = explain(RenderContext(language), refusal).split("`")[1::2]
        examples = [text for text in quoted if re.search(r"\d", text) and text[0] != "/"]
        read = [read_start(example, ZONE, language, now).moment for example in examples]
        assert read
        if isinstance(refusal, refusals.WhichStart):
            assert read == [start.moment for start in refusal.choices]


def weeks_of(start, count, zone=ZONE):
    found = []
    for _ in range(count):
        found.append(shown(start, zone))
        start = next_start(start, start.moment)
    return found


def test_a_weekly_start_keeps_its_time_in_the_zone_that_was_typed():
    first_of_march = moment("2027-03-01 12:00")
    start = read_start("friday 8pm ET", None, "en", first_of_march)
    assert weeks_of(start, 3) == ["03-05 20:00", "03-12 20:00", "03-19 20:00"]
    start = read_start("friday 8pm UTC-5", PARIS, "en", first_of_march)
    assert weeks_of(start, 3) == ["03-05 20:00", "03-12 20:00", "03-19 21:00"]


def test_a_weekly_start_comes_back_after_the_week_in_which_the_clocks_skip_it():
    start = read_start("sunday 02:30", ZONE, "en", moment("2027-03-01 12:00"))
    assert weeks_of(start, 3) == ["03-07 02:30", "03-14 03:30", "03-21 02:30"]
    assert weeks_of(Start(start.moment, ZONE), 3)[-1] == "03-21 02:30"
    nuuk = Start(moment("2027-03-20 23:30", "America/Nuuk"), "America/Nuuk")
    assert weeks_of(nuuk, 3, "America/Nuuk") == ["03-20 23:30", "03-28 00:30", "04-03 23:30"]


def test_weeks_that_have_been_missed_are_passed_over():
    start = on_wednesday("friday 8pm")
    assert shown(next_start(start, moment("2027-07-02 20:00")), ZONE) == "07-09 20:00"


def suggested(typed, zone=PARIS, hour="12:00"):
    return dict(suggestions(RenderContext(), typed, zone, moment(f"2027-06-09 {hour}", PARIS)))


def test_autocomplete_shows_what_the_text_means():
    meant = {"Friday 11 June, 20:00, Paris": "2027-06-11 20:00 Europe/Paris"}
    assert suggested("fri 8pm") == suggested("fri 8pm CET") == meant
    assert suggested("in 2 hours") == {"Wednesday 9 June, 14:00, Paris": "in 2 hours"}


def test_autocomplete_offers_the_next_evenings_at_first():
    assert len(suggested("")) == len(suggested("", hour="21:00")) == 7
    assert next(iter(suggested(""))) == "Wednesday 9 June, 20:00, Paris"
    assert next(iter(suggested("", hour="21:00"))) == "Thursday 10 June, 20:00, Paris"
    assert next(iter(suggested("", None))) == "Wednesday 9 June, 20:00, UTC"


def test_autocomplete_offers_each_meaning_or_says_what_is_wrong():
    assert [label.split(", ")[1] for label in suggested("friday 10")] == ["10:00 am", "22:00"]
    assert "Friday 11 June, 19:00, Paris" in suggested("friday")
    ((label, value),) = suggested("friday 8pm soonish").items()
    assert (label.startswith("⚠️ I don't understand “soonish”"), value) == (
        True,
        "friday 8pm soonish",
    )


@pytest.mark.parametrize("language", languages())
def test_a_suggestion_is_accepted_by_its_label_or_its_value(language):
    now = moment("2027-06-09 12:00")
    for zone in (PARIS, "Asia/Kolkata", "America/Mexico_City", None):
        for typed in ("", "friday at 10", "friday 8pm UTC+5:30"):
            found = suggestions(RenderContext(language), typed, zone, now)
            assert found
            for label, value in found[:2] if zone or not typed else ():
                assert read_start(label, zone, language, now) == read_start(value, zone, "en", now)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_no_zones_label_is_ever_read_as_another_time(language):
    now, refused = moment("2027-06-09 12:00"), []
    zones = [zone for zone, place in index().zones.items() if place.country]
    for zone in zones:
        start = Start(moment("2027-06-11 20:00", zone), zone)
        label = start_label(language, start)
        try:
            assert read_start(label, zone, language, now).moment == start.moment, label
        except refusals.StartRefusal:
            refused.append(label)
    assert refused == []
