import re
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import refusals
from bot.features.tournaments.start_times import read_start
from bot.locales import languages
from bot.render.context import RenderContext
from bot.render.refusals import explain

ZONE = "America/New_York"


def moment(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


FRIDAY_AFTERNOON = moment("2027-03-05 15:00")


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "friday 8pm", "03-05 20:00"),
        ("en", "Friday 2 PM", "03-12 14:00"),
        ("en", "next friday 8pm", "03-12 20:00"),
        ("en", "monday at 8:30pm", "03-08 20:30"),
        ("en", "  sat, 08:30 ", "03-06 08:30"),
        ("en", "8pm", "03-05 20:00"),
        ("en", "noon", "03-06 12:00"),
        ("en", "tomorrow 20:00", "03-06 20:00"),
        ("en", "tomorrow 10:30 a.m.", "03-06 10:30"),
        ("en", "in 2 days at 8pm", "03-07 20:00"),
        ("en", "March 20 8pm", "03-20 20:00"),
        ("en", "3/20 8pm", "03-20 20:00"),
        ("en", "20/3 8pm", "03-20 20:00"),
        ("en", "2027-04-03 20:00", "04-03 20:00"),
        ("en", "saturday 8pm UTC+5:30", "03-06 09:30"),
        ("de", "Freitag 20 Uhr", "03-05 20:00"),
        ("de", "morgen 8:30", "03-06 08:30"),
        ("de", "5.4. 20:00", "04-05 20:00"),
        ("de", "2027-04-03 20:00", "04-03 20:00"),
        ("de", "friday 8pm", "03-05 20:00"),
        ("es", "viernes a las 20:00", "03-05 20:00"),
        ("fr", "vendredi 20h", "03-05 20:00"),
        ("fr", "demain à 20h30", "03-06 20:30"),
        ("fr", "vendredi 20h UTC-6", "03-05 21:00"),
        ("ja", "金曜日20時", "03-05 20:00"),
        ("ja", "金曜日の20時30分", "03-05 20:30"),
        ("pt_BR", "sexta 20h", "03-05 20:00"),
        ("pl", "piątek 20:00", "03-05 20:00"),
        ("ja", "明日 ２０：００", "03-06 20:00"),
    ],
)
def test_a_time_is_read_in_the_organisers_zone(language, typed, meant):
    assert read_start(typed, ZONE, language, FRIDAY_AFTERNOON) == moment(f"2027-{meant}")


@pytest.mark.parametrize("zone", [None, ZONE])
@pytest.mark.parametrize(
    ("typed", "minutes"),
    [("in 2 hours", 120), ("90 minutes", 90), ("in an hour", 60), ("in 14 days", 14 * 1440)],
)
def test_a_wait_needs_no_zone(typed, minutes, zone):
    assert read_start(typed, zone, "en", FRIDAY_AFTERNOON) == FRIDAY_AFTERNOON + 60 * minutes


@pytest.mark.parametrize("typed", ["march 6 8pm UTC+2", "<t:1804356000:F>"])
def test_a_time_that_names_its_zone_needs_no_setting(typed):
    assert read_start(typed, None, "en", FRIDAY_AFTERNOON) == moment("2027-03-06 18:00", "UTC")


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("soon", refusals.StartUnreadable),
        ("friday", refusals.StartUnreadable),
        ("friday 8", refusals.StartUnreadable),
        ("tomorrow", refusals.StartUnreadable),
        ("tomorrow at 8", refusals.StartUnreadable),
        ("tonight at 9", refusals.StartUnreadable),
        ("today", refusals.StartUnreadable),
        ("in 2 days at 8", refusals.StartUnreadable),
        ("9" * 100, refusals.StartUnreadable),
        ("in 99999999999 hours", refusals.StartUnreadable),
        ("friday 8:30", refusals.MorningOrEvening),
        ("4/5 8pm", refusals.DayOrMonth),
        ("March 14 2:30am", refusals.ClocksChange),
        ("today 2pm", refusals.StartHasPassed),
        ("2 hours ago", refusals.StartHasPassed),
        ("December 1 8pm", refusals.StartTooFar),
        ("9999-12-31 23:00", refusals.StartTooFar),
    ],
)
def test_a_time_that_is_unclear_or_out_of_range_is_refused_by_its_cause(typed, refusal):
    with pytest.raises(refusal):
        read_start(typed, ZONE, "en", FRIDAY_AFTERNOON)


@pytest.mark.parametrize(
    ("today", "tomorrow"), [("2027-04-30", "2027-05-01"), ("2027-12-31", "2028-01-01")]
)
def test_an_hour_that_has_passed_means_tomorrow_on_a_months_last_day_too(today, tomorrow):
    assert read_start("8pm", ZONE, "en", moment(f"{today} 21:00")) == moment(f"{tomorrow} 20:00")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "refusal", [refusals.StartUnreadable, refusals.ZoneUnknown, refusals.DayOrMonth]
)
def test_every_example_that_a_refusal_gives_can_be_typed(language, refusal):
    now, quoted = moment("2027-05-01 12:00"), explain(RenderContext(language), refusal())
    examples = [
        text for text in quoted.split("`")[1::2] if re.search(r"\d", text) and "/" not in text
    ]
    assert examples
    assert all(read_start(example, ZONE, language, now) > now for example in examples)


def test_a_time_of_day_is_refused_while_the_zone_is_unknown():
    with pytest.raises(refusals.ZoneUnknown):
        read_start("friday 8pm", None, "en", FRIDAY_AFTERNOON)


def test_the_library_is_not_loaded_at_start_up():
    check = "import sys, bot.app.client; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
