import pytest

from engine import refusals
from engine.cards import Suit, parse_cards
from engine.events import CardPlayed, DownToOne, RoundEnded, SuitDeclared
from engine.moves import DeclareSuit, PlayCard
from engine.rules import RULE_SETS
from tests.engine.notation import assert_refused, match_at, offered, play, position, written

WITH_WILD_EIGHTS = (
    "classic",
    "traditional",
    "hollywood",
    "action",
    "chaining",
    "party",
    "countdown",
)
every_rule_set = pytest.mark.parametrize("rules", WITH_WILD_EIGHTS)


@every_rule_set
def test_a_card_fits_by_rank_or_suit_and_an_eight_always(rules):
    table = position("5H 9C 8D 4S 6H | 3D", "5C", rules=rules)
    assert offered(table) == "5H 9C 8D 8D=S 8D=H 8D=C 8D=D"


@every_rule_set
def test_a_played_card_sets_the_suit_and_ends_the_turn(rules):
    table = position("5H 4S | 3H 3C | 7D", "5C", rules=rules)
    assert play(table, "5H") == [CardPlayed(0, *parse_cards("5H")), DownToOne(0)]
    assert (table.turn, written(table.playable())) == (1, "3H")


def test_an_illegal_play_is_refused_with_its_cause():
    table = position("5H 4S | 9C", "5C", "2D")
    held, not_held, top, fitting = parse_cards("4S 9C 5C 5H")
    assert_refused(table, "4S", refusals.CardDoesNotFit(held, top, Suit.CLUBS))
    assert_refused(table, "9C", refusals.CardNotHeld(not_held))
    assert_refused(table, PlayCard(fitting, Suit.SPADES), refusals.OnlyWildsDeclare(fitting))
    assert_refused(table, "=H", refusals.NoSuitOwed)


@every_rule_set
@pytest.mark.parametrize(("suit", "fits"), [("S", "3S"), ("H", "3H"), ("C", "3C"), ("D", "3D")])
@pytest.mark.parametrize("way", ["8C={}", "8C ={}"])
def test_an_eight_declares_any_suit_its_own_included(rules, suit, fits, way):
    table = position("8C 4S 5S | 3S 3H 3C 3D", "6H", rules=rules)
    assert isinstance(play(table, way.format(suit))[-1], SuitDeclared)
    assert written(table.playable()) == fits


@every_rule_set
def test_an_eight_fits_on_an_eight(rules):
    table = position("8C 4S | 8D 3C", "6H", rules=rules)
    play(table, "8C=H 8D=S")
    assert written(table.playable()) == "4S"


@every_rule_set
@pytest.mark.parametrize("move", ["draw", "pass", "4C", "8D", "8D=H", DeclareSuit("stars")])
def test_only_a_suit_is_accepted_while_one_is_owed(rules, move):
    table = position("8C 8D 4C | 3C", "6H", "2D", rules)
    play(table, "8C")
    assert (table.turn, offered(table)) == (0, "=S =H =C =D")
    assert_refused(table, move, refusals.SuitOwed)


def test_a_declared_suit_holds_through_draws_and_passes_until_a_card_is_played():
    table = position("8C 4H 4S | 3C 3D", "6D", "9C")
    play(table, "8C=H draw pass")
    assert offered(table) == "4H"
    play(table, "4H pass 4S")
    assert table.suit is Suit.SPADES


@pytest.mark.parametrize(
    ("rules", "last"),
    [
        ("classic", "8C"),
        ("classic", "8C=H"),
        ("action", "JH"),
        ("action", "QH"),
        ("action", "KH"),
        ("chaining", "KH"),
        ("party", "2H"),
    ],
)
def test_going_out_ends_the_round_with_no_suit_and_no_effect(rules, last):
    table = position(f"{last[:2]} | 3C 4C | 9D", "6H", "5S 6S", rules)
    played, ended = play(table, last)
    assert isinstance(played, CardPlayed)
    assert ended.result.points == (16, 0, 0)
    assert offered(table) == ""


def test_going_out_on_an_answer_makes_nobody_pay_the_chain():
    table = position("KH 3C | KS", "6H", "5S 6S 7S 9S", "chaining")
    ended = play(table, "KH KS")[-1]
    assert isinstance(ended, RoundEnded)
    assert ended.result.points == (0, 3)


def test_eights_share_four_choices_and_a_last_eight_has_one():
    assert written(match_at(position("8C 8D 8D 6S | 3C", "6H")).view(0).choices) == (
        "6S 8C=S 8C=H 8C=C 8C=D"
    )
    assert written(match_at(position("8D | 3C", "6H")).view(0).choices) == "8D"


def test_a_huge_hand_with_duplicates_has_at_most_twenty_choices():
    hand = written(card for card in RULE_SETS["traditional"].pack(7) if card.rank != 6)
    table = position(f"{hand} 6S 6C 6D 6D | 3C", "6H", "6S", "traditional")
    view = match_at(table).view(0)
    assert len(view.playable) == 11 + 3 + 4
    assert len(view.choices) == 11 + 3 + 4 + 1
