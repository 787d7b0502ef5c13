"""Points, standings and the passage from stage to stage, without a bot."""

from datetime import datetime
from itertools import product
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import refusals, scoring, sign_up, stages
from bot.features.tournaments.model import Outcome, Score
from bot.games.people import Player
from bot.games.setup import DAY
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
        stages.draw(tournament)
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
    stages.note_blocked(tournament, NOW)
    assert not tournament.outcome
    stages.note_blocked(tournament, NOW + DAY)
    assert tournament.outcome is Outcome.CUT_SHORT
    assert scoring.standings(tournament) == before


def test_a_weekly_tournament_keeps_its_hour_when_the_clocks_change():
    berlin = ZoneInfo("Europe/Berlin")
    start = datetime(2027, 3, 26, 20, tzinfo=berlin).timestamp()
    tournament = begun(3, starts_at=start, weekly=True, time_zone="Europe/Berlin")
    following = sign_up.next_edition(tournament, start)
    assert following.terms.starts_at == datetime(2027, 4, 2, 20, tzinfo=berlin).timestamp()
    assert following.entrants == []


def test_a_weekly_tournament_skips_the_weeks_in_which_the_bot_was_down():
    tournament = begun(3, starts_at=NOW, weekly=True)
    assert sign_up.next_edition(tournament, NOW + 20 * DAY).terms.starts_at == NOW + 21 * DAY


def test_a_weekly_tournament_stops_after_three_empty_weeks():
    tournament, held = signed_up([], starts_at=NOW, weekly=True), 0
    while tournament:
        now, held = tournament.terms.starts_at, held + 1
        stages.advance(tournament, now)
        tournament = sign_up.next_edition(tournament, now)
    assert held == 3
