from dataclasses import replace

import pytest

from engine import refusals
from engine.cards import Suit
from engine.events import CardsDrawn, Reshuffled
from engine.rules import RULE_SETS, Rules
from tests.engine.notation import assert_refused, match_at, offered, play, position, written
from tests.engine.random_play import all_cards

until_fit = pytest.mark.parametrize("rules", ["classic", "traditional", "hollywood"])
draw_one = pytest.mark.parametrize("rules", ["action", "chaining", "party"])


@until_fit
@pytest.mark.parametrize("fitting", ["9C", "5D", "8H"])
def test_one_draw_takes_cards_until_one_fits_and_keeps_the_turn(rules, fitting):
    table = position("4S | 3D", "5C", f"2H 7D {fitting} 6C", rules)
    assert play(table, "draw") == [CardsDrawn(0, 3)]
    assert (table.turn, written(table.playable()), written(table.stock)) == (0, fitting, "6C")
    assert_refused(table, "pass", refusals.MustPlay)


@until_fit
def test_a_draw_stops_at_an_empty_stock_which_stays_empty(rules):
    table = position("4S | 3D", "9C 6C 5C", "2H 7D", rules)
    assert play(table, "draw") == [CardsDrawn(0, 2)]
    assert (table.turn, offered(table)) == (0, "pass")
    assert_refused(table, "draw", refusals.NothingToDraw)


@pytest.mark.parametrize("rules", ["classic", "hollywood"])
def test_a_card_that_fits_must_be_played_even_an_eight(rules):
    table = position("8S 4S | 3D", "5C", "2H", rules)
    assert_refused(table, "draw", refusals.MustPlay)
    assert_refused(table, "pass", refusals.MustPlay)


def test_a_draw_by_choice_takes_one_card_and_the_player_must_play_in_the_end():
    table = position("4C | 3D", "5C", "2H 7D", "traditional")
    assert play(table, "draw draw") == [CardsDrawn(0, 1), CardsDrawn(0, 1)]
    assert (table.turn, offered(table)) == (0, "4C")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_nobody_passes_while_there_is_a_card_to_draw(rules):
    assert_refused(position("4S | 3D", "5C", "2H", rules), "pass", refusals.MustDraw)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_with_nothing_to_draw_a_pass_is_allowed_only_if_nothing_fits(rules):
    assert offered(position("4S | 3D", "5C", rules=rules)) == "pass"
    assert offered(position("4C | 3D", "5C", rules=rules)) == "4C"


@draw_one
def test_after_drawing_one_only_that_card_may_be_played(rules):
    table = position("4C 8S | 3D", "5C", "9C 6C", rules)
    assert play(table, "draw") == [CardsDrawn(0, 1)]
    assert offered(table) == "9C pass"
    assert_refused(table, "4C", refusals.OnlyDrawnCard)
    assert_refused(table, "8S=H", refusals.OnlyDrawnCard)
    assert_refused(table, "draw", refusals.AlreadyDrew)


@draw_one
@pytest.mark.parametrize("turn", ["draw 8H=C", "draw 8H =C", "draw pass"])
def test_the_limit_of_one_ends_with_the_turn(rules, turn):
    table = position("4S | 3C 3D", "5C", "8H 6C", rules)
    play(table, turn)
    assert (table.turn, offered(table)) == (1, "3C draw")


@draw_one
def test_the_limit_of_one_holds_on_the_last_stock_card(rules):
    table = position("4S | 3D", "6C 7C 5C", "9H", rules)
    play(table, "draw")
    assert offered(table) == "pass"
    assert_refused(table, "draw", refusals.AlreadyDrew)


def test_drawing_one_need_not_allow_a_draw_by_choice():
    rules = replace(RULE_SETS["party"], draw_by_choice=False)
    assert offered(position("4C | 3D", "5C", "9C", rules)) == "4C"


@draw_one
def test_the_discards_under_the_top_are_reshuffled_only_when_a_card_is_needed(rules):
    table = position("4S | 3D", "6C 7C 5C", "9H", rules)
    assert Reshuffled() not in play(table, "draw pass")
    assert play(table, "draw") == [Reshuffled(), CardsDrawn(1, 1)]
    assert written(table.discards) == "5C"
    assert written(sorted(table.stock + table.hands[1][1:])) == "6C 7C"


def test_drawing_until_a_card_fits_goes_on_through_a_reshuffle():
    table = position("4S | 3D", "7C 5C", "9H", Rules(reshuffle=True))
    assert play(table, "draw") == [Reshuffled(), CardsDrawn(0, 2)]
    assert offered(table) == "7C"


@draw_one
def test_a_declared_suit_holds_through_a_reshuffle(rules):
    table = position("8C 4H 4C | 3D", "7C 5C", rules=rules)
    assert Reshuffled() in play(table, "8C=H draw pass")
    assert (table.suit, offered(table)) == (Suit.HEARTS, "4H draw")


@draw_one
def test_a_suit_can_be_declared_right_after_a_reshuffle(rules):
    table = position("4S | 3H 3D", "8D 5C", rules=rules)
    assert Reshuffled() in play(table, "draw 8D")
    play(table, "=H")
    assert offered(table) == "3H draw"


@draw_one
def test_two_reshuffles_duplicate_no_card(rules):
    table = position("4S | 3D", "7C 5C", rules=rules)
    cards = all_cards(table)
    assert play(table, "draw 7C draw 5C").count(Reshuffled()) == 2
    assert all_cards(table) == cards


def test_a_view_shows_the_cards_that_came_since_the_seat_last_played():
    match = match_at(position("KC 4S 5S | 3D", "5C", "2H 7D 9S 6C", "action"))
    play(match, "KC draw pass draw")
    assert [written(match.view(seat).drawn) for seat in (0, 1)] == ["", "2H 7D 6C"]
