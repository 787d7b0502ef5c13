"""Points, standings and the passage from stage to stage, without a bot."""

from dataclasses import replace
from datetime import datetime
from itertools import product
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import (
    estimates,
    mishaps,
    refusals,
    scoring,
    sign_up,
    stages,
    timetable,
)
from bot.features.tournaments.model import Notice, Outcome, Score
from bot.games.people import Player
from bot.games.setup import DAY, HOUR, MINUTE, Pace
from engine.rules import RULE_SETS
from tests.features.tournaments.sample import NOW, begun, signed_up


def score_stage(tournament):
    """Deal and score every open table, in the order of its seats."""
    for number, table in enumerate(tournament.stage_tables, 1):
        if table.undealt:
            points = scoring.place_points(range(len(table.entrants)))
            table.game_id, table.scores = number, [Score(earned, 0) for earned in points]
            table.finished_a_round = True


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [24, 0]),
        ([1, 2, 3], [24, 12, 0]),
        ([4, 3, 2, 1], [0, 8, 16, 24]),
        ([1, 2, 3, 4, 5], [24, 18, 12, 6, 0]),
        ([1, 1, 3, 4], [20, 20, 8, 0]),
        ([1, 2, 2, 2], [24, 8, 8, 8]),
    ],
)
def test_places_earn_points_on_one_scale(places, points):
    assert scoring.place_points(places) == points


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_seat_is_worth_twelve_points_on_average_whatever_the_size_and_the_ties(size):
    for places in product(range(size), repeat=size):
        assert sum(scoring.place_points(places)) == 12 * size


def test_card_points_break_ties_and_a_full_tie_shares_the_place():
    tournament = begun(5)
    (table,) = tournament.tables
    table.scores = [Score(6, 90), Score(12, 10), Score(12, 30), Score(12, 10), Score(0, 0)]
    rows = scoring.standings(tournament)
    assert [(r.place, r.points, r.card_points) for r in rows] == [
        (1, 12, 30),
        (2, 12, 10),
        (2, 12, 10),
        (4, 6, 90),
        (5, 0, 0),
    ]
    assert [row.place for row in scoring.podium(tournament)] == [1, 2, 2]


def test_the_first_stage_is_drawn_by_lot():
    first_tables = set()
    for seed in range(20):
        tournament = signed_up(map(str, range(12)))
        tournament.seed = str(seed)
        stages.draw(tournament, NOW)
        first_tables.add(frozenset(tournament.tables[0].entrants))
    assert len(first_tables) > 15


def test_the_winners_of_the_first_stage_meet_in_the_second():
    tournament = begun(16)
    score_stage(tournament)
    winners = {table.entrants[0] for table in tournament.tables}
    stages.advance(tournament, NOW)
    assert set(tournament.stage_tables[0].entrants) == winners


def test_advancing_does_nothing_while_a_table_is_open_or_when_repeated():
    tournament = begun(8)
    score_stage(tournament)
    scores, tournament.tables[1].scores = tournament.tables[1].scores, None
    stages.advance(tournament, NOW)
    assert tournament.stage == 1
    tournament.tables[1].scores = scores
    for _ in range(3):
        stages.advance(tournament, NOW)
    assert (tournament.stage, len(tournament.tables)) == (2, 4)


@pytest.mark.parametrize("seed", range(40))
def test_whoever_drops_out_when_it_ends_and_those_who_stay_sit_once_a_stage(seed):
    random = Random(seed)
    tournament = begun(random.randint(3, 30), stages=random.randint(1, 6))
    for _ in range(tournament.terms.stages):
        for entrant in tournament.entrants:
            if entrant.user_id and not entrant.withdrawn and random.random() < 0.25:
                random.choice((sign_up.withdraw, sign_up.forget))(tournament, entrant.user_id)
        staying = [n for n, entrant in enumerate(tournament.entrants) if not entrant.withdrawn]
        tables = tournament.stage_tables
        seated = [n for table in tables for n in table.entrants]
        assert sorted(n for n in seated if n in staying) == staying
        assert all(n in staying for table in tables if table.undealt for n in table.entrants)
        assert all(len(table.entrants) >= 2 for table in tables if table.undealt)
        score_stage(tournament)
        scoring.standings(tournament)
        stages.advance(tournament, NOW)
        if tournament.outcome:
            break
    assert tournament.outcome
    assert not stages.has_work(tournament, NOW)


def test_the_two_hundred_and_first_person_is_refused():
    tournament = signed_up(map(str, range(200)))
    with pytest.raises(refusals.TournamentFull):
        sign_up.enter(tournament, Player(999, "Late"))


def test_a_stage_that_never_got_its_threads_earns_nothing_and_the_earlier_ones_decide():
    tournament = begun(8)
    score_stage(tournament)
    before = scoring.standings(tournament)
    stages.advance(tournament, NOW)
    tournament.stage_tables[0].scores = [Score(24, 0)] * 4
    mishaps.note_blocked(tournament, NOW)
    assert not tournament.outcome
    mishaps.note_blocked(tournament, NOW + DAY)
    assert tournament.outcome is Outcome.CUT_SHORT
    assert scoring.standings(tournament) == before


def test_a_weekly_tournament_keeps_its_hour_when_the_clocks_change():
    berlin = ZoneInfo("Europe/Berlin")
    start = datetime(2027, 3, 26, 20, tzinfo=berlin).timestamp()
    tournament = begun(3, starts_at=start, weekly=True, time_zone="Europe/Berlin")
    following = timetable.next_edition(tournament, start)
    assert following.terms.starts_at == datetime(2027, 4, 2, 20, tzinfo=berlin).timestamp()
    assert following.entrants == []


def test_a_weekly_tournament_skips_the_weeks_in_which_the_bot_was_down():
    tournament = begun(3, starts_at=NOW, weekly=True)
    assert timetable.next_edition(tournament, NOW + 19 * DAY).terms.starts_at == NOW + 21 * DAY


def test_a_weekly_tournament_stops_after_three_empty_weeks():
    tournament, held = signed_up([], starts_at=NOW, weekly=True), 0
    while tournament:
        now, held = tournament.terms.starts_at, held + 1
        timetable.advance(tournament, now)
        tournament = timetable.next_edition(tournament, now)
    assert held == 3


def at_pace(tournament, pace):
    setup = replace(tournament.terms.setup, pace=pace)
    tournament.terms = replace(tournament.terms, setup=setup)
    return tournament


def test_a_weekly_start_that_the_clocks_skip_once_goes_back_to_its_time():
    york = ZoneInfo("America/New_York")
    start = datetime(2027, 3, 7, 2, 30, tzinfo=york).timestamp()
    tournament = signed_up([], starts_at=start, weekly=True, time_zone=york.key, start_minute=150)
    times = []
    for _ in range(2):
        tournament.stage = 1
        tournament = timetable.next_edition(tournament, tournament.terms.starts_at)
        times.append(f"{datetime.fromtimestamp(tournament.terms.starts_at, york):%d %H:%M}")
    assert times == ["14 03:30", "21 02:30"]


@pytest.mark.parametrize(
    ("pace", "late", "begins"),
    [
        (Pace.LIVE, 14 * MINUTE, True),
        (Pace.LIVE, 16 * MINUTE, False),
        (Pace.LIVE, 23 * HOUR, False),
        (Pace.DAILY, 9 * HOUR, True),
        (Pace.DAILY, 3 * DAY, False),
    ],
)
def test_a_badly_late_start_moves_to_the_same_time_on_a_day_far_enough_ahead(pace, late, begins):
    tournament = at_pace(signed_up("ABC", starts_at=NOW), pace)
    timetable.advance(tournament, NOW + late)
    assert tournament.signing_up != begins
    if not begins:
        moved = tournament.terms.starts_at - NOW
        assert (moved % DAY, 12 * HOUR <= moved - late < 2 * DAY) == (0, True)
        assert tournament.notices == [(user_id, Notice.PUT_OFF) for user_id in (1, 2, 3)]


def test_a_live_tournament_that_the_bot_left_for_hours_is_decided_by_its_finished_stages():
    tournament = at_pace(begun(8), Pace.LIVE)
    mishaps.note_downtime(tournament, 5000, NOW)
    score_stage(tournament)
    before = scoring.standings(tournament)
    stages.advance(tournament, NOW)
    mishaps.note_downtime(tournament, 5000 + 20 * MINUTE, NOW)
    assert not tournament.outcome
    mishaps.note_downtime(tournament, 5000 + 9 * HOUR, NOW)
    assert (tournament.outcome, scoring.standings(tournament)) == (Outcome.INTERRUPTED, before)


def test_someone_on_holiday_sits_out_is_told_once_and_is_seated_when_back():
    tournament = signed_up("ABCDE", stages=4)
    sign_up.begin(tournament, 1, NOW, {5}, moderator=False)
    seated = []
    for on_holiday in ({5}, (), ()):
        seated.append(tournament.table_of(4) is not None)
        score_stage(tournament)
        stages.advance(tournament, NOW, on_holiday)
    assert seated == [False, False, True]
    assert tournament.notices == [(5, Notice.SITS_OUT)]


def test_it_takes_three_who_are_not_on_holiday():
    tournament = signed_up("ABC", starts_at=NOW)
    with pytest.raises(refusals.TooManyOnHoliday):
        sign_up.begin(tournament, 1, NOW, {3}, moderator=False)
    timetable.advance(tournament, NOW, {3})
    assert tournament.outcome is Outcome.ON_HOLIDAY


def test_a_moderator_who_removes_a_rival_scores_nothing_even_by_entering_afresh():
    tournament = signed_up("ABCD", stages=1)
    sign_up.remove(tournament, 1, 4)
    sign_up.forget(tournament, 1)
    sign_up.enter(tournament, Player(1, "A"))
    stages.draw(tournament, NOW)
    (table,) = tournament.tables
    table.entrants = [2, 0, 1]
    score_stage(tournament)
    assert [(row.entrant.user_id, row.points) for row in scoring.podium(tournament)] == [(2, 12)]


def test_when_the_lowest_total_wins_a_lower_one_breaks_the_tie_and_absence_does_not():
    rules = RULE_SETS["classic"]
    assert rules.points_earned([10, 70, 0]) == [10, 70, 0]
    lowest = replace(rules, lowest_wins=True)
    assert lowest.points_earned([10, 70, 0]) == [60, 0, 70]


def test_more_tables_take_longer_and_a_wait_is_never_said_to_be_over():
    few, many = (at_pace(begun(people), Pace.LIVE) for people in (4, 200))
    assert estimates.whole_seconds(many) > 1.3 * estimates.whole_seconds(few)
    many.dealt_at = NOW
    times = [NOW + minutes * MINUTE for minutes in (0, 10, 30, 600)]
    ends = [estimates.stage_ends_at(many, now) for now in times]
    assert ends == sorted(ends)
    assert all(now < end < now + HOUR for now, end in zip(times, ends, strict=True))
