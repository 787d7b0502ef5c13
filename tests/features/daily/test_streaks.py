"""Which finishes are days in a row."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.daily import model
from bot.features.daily.streaks import Finish, after

NEW_YORK = "America/New_York"


def finish(local):
    moment = datetime.fromisoformat(f"2027-{local}").replace(tzinfo=ZoneInfo(NEW_YORK)).timestamp()
    return Finish(model.day_at(moment), moment)


def lengths(finishes, zone):
    last = None
    return [(last := after(last, finish, zone)).totals.streak for finish in finishes]


@pytest.mark.parametrize(
    ("times", "with_zone", "without"),
    [
        ("06-09 18:00, 06-10 20:00, 06-11 20:30", [1, 2, 3], [1, 2, 3]),
        ("06-09 08:00, 06-10 23:00", [1, 2], [1, 1]),
        ("06-09 18:00, 06-11 09:00", [1, 1], [1, 1]),
        ("06-09 19:00, 06-11 05:00", [1, 1], [1, 2]),
        ("06-09 19:00, 06-09 21:00", [1, 2], [1, 2]),
        ("11-06 18:00, 11-07 20:00, 11-10 20:00, 11-11 20:00", [1, 2, 1, 2], [1, 2, 1, 2]),
    ],
)
def test_days_in_a_row_are_the_persons_own(times, with_zone, without):
    finishes = [finish(time) for time in times.split(", ")]
    assert (lengths(finishes, NEW_YORK), lengths(finishes, None)) == (with_zone, without)


def test_a_streak_from_before_times_were_kept_goes_on():
    today = finish("06-09 12:00")
    old = [Finish(today.day - ago, None) for ago in (4, 2, 1)]
    assert lengths([*old, today], NEW_YORK) == [1, 1, 2, 3]
