import pytest
from hypothesis import given

from engine.auto_play import AutoPlay, auto_move
from engine.moves import CALL, PlayCard
from tests.engine.notation import match_at, play, position
from tests.engine.random_play import any_matches, positions, seeded


@pytest.mark.parametrize(
    ("rules", "hands", "before", "forced", "obvious"),
    [
        ("classic", "4S 9D | 3D", "", "draw", "draw"),
        ("classic", "4C 9D | 3D", "", "4C", "4C"),
        ("classic", "4C KC 9D | 3D", "", None, "KC"),
        ("classic", "4C 8D 9D | 3D", "", None, "4C"),
        ("classic", "4C 5D | 3D", "", None, None),
        ("classic", "8C 9D | 3D", "", None, None),
        ("classic", "8C 9D | 3D", "8C", None, None),
        ("classic", "8C | 3D", "", "8C", "8C"),
        ("hollywood", "AC KC | 3D", "", None, "AC"),
        ("traditional", "4C 9D | 3D", "", None, "4C"),
        ("traditional", "8C | 3D", "", None, None),
        ("action", "4S 9D | 3D", "", "draw", "draw"),
        ("action", "4S 9D | 3D", "draw", None, "7C"),
        ("action", "4C JC | 3D", "", None, "JC"),
        ("chaining", "KC 4S | KD 3C", "KC", None, "KD"),
        ("chaining", "KC 4S | KD JC", "KC", None, None),
        ("chaining", "KC 4S | 3C 8D", "KC", "draw", "draw"),
    ],
)
def test_what_each_rule_plays_on_the_five_of_clubs(rules, hands, before, forced, obvious):
    match = match_at(position(hands, "5C", "7C 2H 3H", rules))
    play(match, before)
    view = match.view(match.round.turn)
    made = [auto_move(view, rule) for rule in AutoPlay]
    assert [move and str(move) for move in made] == [None, forced, obvious]


@seeded(40)
@given(any_matches())
def test_only_a_move_with_no_alternative_spends_a_wild_card_draws_or_passes(match):
    for _ in positions(match, 150):
        turn = match.round.turn
        view = match.view(turn)
        forced, obvious = auto_move(view, AutoPlay.FORCED), auto_move(view, AutoPlay.OBVIOUS)
        assert (forced is not None) == (len(view.choices) == 1)
        if forced:
            assert obvious == forced == view.call_first(view.choices[0])
        elif obvious == CALL:
            assert len(view.hand) == 2
        elif obvious:
            assert obvious in view.choices
            assert isinstance(obvious, PlayCard)
            assert obvious.card not in view.seat_rules.wilds
        assert auto_move(match.view((turn + 1) % match.seats), AutoPlay.OBVIOUS) is None
