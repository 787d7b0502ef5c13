import pytest

from engine.opponents.outcome import MATCH_POINTS, match_margin, points_margin
from engine.rules import NO_TARGET, RULE_SETS, Rules
from tests.engine.notation import match_at, play, position


@pytest.mark.parametrize(
    ("rounds", "totals", "worth"),
    [
        (None, (0, 0), 20),
        (None, (95, 0), 5 + MATCH_POINTS),
        (2, (500, 0), 20),
        (1, (0, 10), 20 + MATCH_POINTS),
        (1, (0, 20), 20),
        (1, (0, 30), 20 - MATCH_POINTS),
    ],
)
def test_what_going_out_for_twenty_points_is_worth(rounds, totals, worth):
    table = position("5H | KD QD", "5C", rules=Rules(rounds=rounds))
    match = match_at(table, totals, target=NO_TARGET if rounds else 100)
    winner, loser = match.view(0), match.view(1)
    play(table, "5H")
    assert (points_margin(table.points(), winner), points_margin(table.points(), loser)) == (
        20,
        -20,
    )
    assert (match_margin(table.points(), winner), match_margin(table.points(), loser)) == (
        worth,
        -worth,
    )


@pytest.mark.parametrize(("totals", "worth"), [((0, 0), 20), ((50, 90), 10 + MATCH_POINTS)])
def test_where_the_lowest_total_wins_the_others_points_are_a_gain(totals, worth):
    match = match_at(position("5H | KD QD", "5C", rules=Rules(lowest_wins=True)), totals)
    assert [match_margin([0, 20], match.view(seat)) for seat in (0, 1)] == [worth, -worth]


@pytest.mark.parametrize("hands", ["5H | KD", "5H | KD | QD | JD"])
def test_in_a_countdown_a_difference_is_a_percentage_of_a_round(hands):
    view = match_at(position(hands, "5C", rules=RULE_SETS["countdown"])).view(0)
    others = [0] * (hands.count("|") - 1)
    assert points_margin([1, 0, *others], view) - points_margin([0, 1, *others], view) == 100
