"""Ratings, and the calendar of the leaderboards."""

import random
from datetime import UTC, datetime

import pytest

from bot.features.records.results.ratings import Skill, rate
from bot.features.records.results.tallies import Period, period_numbers
from bot.features.records.stats.model import CHARTED_MATCHES, rating_trail


def test_newcomers_start_at_1000_and_part_by_their_places():
    assert Skill().rating == 1000
    assert [skill.rating for skill in rate([Skill()] * 2, [2, 1])] == [963, 1069]
    ratings = [skill.rating for skill in rate([Skill()] * 7, range(1, 8))]
    assert ratings == sorted(set(ratings), reverse=True)


def test_only_the_order_of_the_places_matters():
    assert rate([Skill()] * 3, [2, 5, 5]) == rate([Skill()] * 3, [1, 2, 2])


def test_a_tie_favours_no_seat():
    first, second, third = rate([Skill()] * 3, [1, 2, 2])
    assert first.rating > second.rating == third.rating


def test_a_win_never_costs_rating_and_last_place_never_earns_any():
    rng, skills = random.Random(8), [Skill()] * 12
    for _ in range(1500):
        order = sorted(rng.sample(range(12), rng.randint(2, 7)), key=lambda n: rng.gauss(n, 2))
        before = [skills[n] for n in order]
        after = rate(before, range(len(order)))
        assert after[0].rating >= before[0].rating
        assert after[-1].rating <= before[-1].rating
        for n, skill in zip(order, after, strict=True):
            skills[n] = skill
    assert skills[0].rating > skills[5].rating > skills[11].rating


@pytest.mark.parametrize(
    ("day", "turning"),
    [
        ((2026, 1, 5), {Period.WEEK}),
        ((2026, 1, 6), set()),
        ((2027, 1, 1), {Period.MONTH}),
        ((2026, 6, 1), {Period.WEEK, Period.MONTH}),
    ],
)
def test_weeks_turn_on_monday_and_months_on_the_first(day, turning):
    midnight = datetime(*day, tzinfo=UTC).timestamp()
    before, after = period_numbers(1, midnight - 1), period_numbers(1, midnight)
    assert {period: after[period] - before[period] for period in Period} == {
        period: int(period in turning) for period in Period
    }


def test_a_rating_chart_starts_from_the_rating_before_its_first_match():
    assert rating_trail([(5, 1069)]) == [(5, 1000), (5, 1069)]
    long = [(n, 1001 + n) for n in range(CHARTED_MATCHES + 1)]
    assert rating_trail(long) == long
