import pytest

from engine.events import RoundEnded
from engine.rules import TURN_LIMIT
from tests.engine.notation import offered, play, position


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("classic", 78),
        ("traditional", 78),
        ("hollywood", 62),
        ("action", 98),
        ("chaining", 98),
        ("party", 78),
    ],
)
def test_the_winner_scores_all_cards_left_in_other_hands(rules, points):
    result = play(position("5H | 8S AS | KD QD 7D", "5C", rules=rules), "5H")[-1].result
    assert (result.winners, result.points, result.blocked) == ((0,), (points, 0, 0), False)


@pytest.mark.parametrize(
    ("hands", "winners", "points"),
    [
        ("KS QS | 3H | 3D", (1, 2), (0, 17, 17)),
        ("KS | 2H AH | 9D", (1,), (0, 16, 0)),
        ("KS QS | 2H AH | 3D", (2,), (0, 0, 20)),
        ("4S | 3H | 3D", (1, 2), (0, 1, 1)),
        ("3H | 3D", (0, 1), (0, 0)),
    ],
    ids=["two winners", "lowest value", "then fewest cards", "one hand off", "never below zero"],
)
def test_a_block_is_scored_when_every_player_has_passed(hands, winners, points):
    table = position(hands, "5C")
    play(table, "pass " * (len(table.hands) - 1))
    assert not table.over
    result = play(table, "pass")[-1].result
    assert (result.winners, result.points, result.blocked) == (winners, points, True)


def test_a_played_card_restarts_the_count_of_passes():
    table = position("4S | 6C 9D | 3H", "5C")
    play(table, "pass 6C pass pass")
    assert not table.over
    assert isinstance(play(table, "pass")[-1], RoundEnded)


def test_a_pass_after_drawing_one_is_no_step_towards_a_block():
    table = position("4S | 3H", "5C", "9C", "action")
    play(table, "draw pass pass")
    assert offered(table) == "9C"


@pytest.mark.parametrize("turn", ["6C", "8S =H", "draw pass", "JC", "KC"])
def test_a_round_is_blocked_after_a_thousand_turns(turn):
    assert TURN_LIMIT == 1000
    table = position("6C 8S JC KC | 3C 3H", "5C", "9D 7D", "action", turn=1, turns=998)
    play(table, "3C")
    assert not table.over
    result = play(table, turn)[-1].result
    assert (result.blocked, result.winners, result.values[1]) == (True, (1,), 3)
