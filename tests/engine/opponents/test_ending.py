import pytest

from benchmarks.second_opinion import minimax
from engine.moves import MOVES
from engine.opponents import Level, choose, intention
from engine.opponents.ending import Ending, Outcome, TooBig, is_known
from engine.opponents.outcome import points_margin
from engine.rules import Rules
from tests.engine.notation import full_match
from tests.engine.opponents.endings import ending, random_endings

BUDGET = 100_000
LARGE = "2S 3S 4S 5S 2H 3H 4H 5H 8S 8H 9C 9D | 2C 3C 4C 5C 2D 3D 4D 5D 8C 8D 9S 9H"


@pytest.mark.parametrize(
    ("hands", "top", "better", "worse", "points"),
    [
        ("3D 6D QD QH KH | QC KC KD", "6H", "6D", "QH", 10),
        ("10C QC 6D KD | 5C 6C 2D 5D 9D 6S", "QD", "QC", "KD", 9),
    ],
)
def test_endings_that_simple_playouts_get_backwards(hands, top, better, worse, points):
    solver = Ending(ending(hands, top).view(0), BUDGET)
    assert solver.outcome(MOVES[better]).points - solver.outcome(MOVES[worse]).points == points


def test_under_any_rules_it_agrees_with_plain_minimax_and_hard_plays_a_best_move():
    checked = 0
    for match in random_endings(150):
        view = match.view(match.round.turn)
        truth = {move: minimax(view, move) for move in view.choices}
        solver = Ending(view, BUDGET)
        assert {move: solver.outcome(move).points for move in truth} == truth
        assert truth[intention(view, Level.HARD, "")] == max(truth.values())
        checked += len(set(truth.values())) > 1
    assert checked >= 20


def lead_if_normal_plays_on(match, move):
    match, view = match.copy(), match.view(match.round.turn)
    for own in dict.fromkeys((view.call_first(move), move)):
        match.apply(view.seat, own)
    while not match.summaries:
        match.apply(match.round.turn, choose(match.view(match.round.turn), Level.NORMAL, ""))
    return points_margin(match.totals, view)


def test_of_equal_moves_hard_takes_one_that_leaves_normal_room_to_go_wrong():
    mattered = 0
    for match in random_endings(150):
        view = match.view(match.round.turn)
        truth = {move: minimax(view, move) for move in view.choices}
        best = [move for move in truth if truth[move] == max(truth.values())]
        leads = {move: lead_if_normal_plays_on(match, move) for move in best}
        assert leads[intention(view, Level.HARD, "")] == max(leads.values())
        mattered += len(set(leads.values())) > 1
    assert mattered >= 3


def test_a_line_is_legal_and_ends_as_its_outcome_says():
    for match in random_endings(100):
        view, table = match.view(match.round.turn), match.round
        solver = Ending(view, BUDGET)
        for one in solver.line(view.choices[-1]):
            assert one.forced == (len(table.choices()) == 1)
            if (call := match.view(one.seat).call_first(one.move)) != one.move:
                match.apply(one.seat, call)
            match.apply(one.seat, one.move)
            assert one.goes_out == (not table.hands[one.seat])
        assert table.over
        assert points_margin(table.points(), view) == solver.outcome(view.choices[-1]).points


@pytest.mark.parametrize(
    ("rules", "totals", "outcome"),
    [
        (Rules(), (0, 0), Outcome(0, 20)),
        (Rules(), (80, 0), Outcome(1, 20)),
        (Rules(lowest_wins=True), (0, 80), Outcome(1, 20)),
        (Rules(lowest_wins=True), (80, 0), Outcome(0, 20)),
        (Rules(rounds=1), (0, 30), Outcome(-1, 20)),
    ],
)
def test_an_outcome_knows_what_it_means_for_the_match(rules, totals, outcome):
    view = ending("5H 6H | KD QD", "5C", rules, totals).view(0)
    assert Ending(view, BUDGET).outcome(MOVES["5H"]) == outcome


def test_a_search_stops_at_its_budget_and_hard_still_moves():
    view = ending(LARGE, "6S").view(0)
    solver = Ending(view, 500)
    assert solver.best(view.choices) in view.choices
    assert solver.positions == 501
    with pytest.raises(TooBig):
        solver.outcome(view.choices[0])
    assert choose(view, Level.HARD, "") in view.choices


def test_cards_are_not_known_with_a_stock_a_shuffle_to_come_or_a_third_player():
    assert not is_known(full_match("5H | KD", "5C").view(0))
    assert not is_known(ending("5H | KD", "5C", "action").view(0))
    assert not is_known(ending("5H | KD | QD", "5C").view(0))
