import pytest

from engine import refusals
from engine.events import CardsDrawn, Reshuffled, Reversed, Skipped
from tests.engine.notation import assert_refused, offered, play, position, written

STOCK = "3S 4S 5S 6S 7S 9S 10S"
skips = pytest.mark.parametrize(
    ("rules", "skip"), [("action", "JC"), ("chaining", "JC"), ("party", "QC")]
)
reverses = pytest.mark.parametrize(
    ("rules", "reverse"), [("action", "QC"), ("chaining", "QC"), ("party", "AC")]
)
chains = pytest.mark.parametrize(("rules", "two"), [("chaining", "K"), ("party", "2")])


@pytest.mark.parametrize("rules", ["classic", "traditional", "hollywood"])
@pytest.mark.parametrize("card", ["AC", "2C", "JC", "QC", "KC"])
def test_no_card_acts_in_the_plain_sets(rules, card):
    table = position(f"{card} 4H 5H | 3D | 6D", "5C", STOCK, rules)
    assert len(play(table, card)) == 1
    assert (table.turn, table.direction, table.chain) == (1, 1, 0)


@pytest.mark.parametrize("rules", ["action", "chaining"])
def test_printed_action_cards_match_like_any_rank(rules):
    assert offered(position("JH QH KH QC | 3D", "JC", rules=rules)) == "JH QC"


@skips
@pytest.mark.parametrize(("others", "turn"), [("3D | 6D", 2), ("3D", 0)])
def test_a_skip_costs_the_next_player_the_turn(rules, skip, others, turn):
    table = position(f"{skip} 4H | {others}", "5C", STOCK, rules)
    assert Skipped(1) in play(table, skip)
    assert table.turn == turn


@reverses
@pytest.mark.parametrize(("others", "turn"), [("3D | 6D | 7D", 3), ("3D", 1)])
def test_a_reverse_changes_direction(rules, reverse, others, turn):
    table = position(f"{reverse} 4H | {others}", "5C", STOCK, rules)
    assert Reversed() in play(table, reverse)
    assert (table.turn, table.direction) == (turn, -1)


def test_skips_and_draw_twos_follow_the_direction():
    table = position("QC 4H | KC 3D | 6D | JC 7D", "5C", STOCK, "action")
    events = play(table, "QC JC KC")
    assert Skipped(2) in events
    assert (events[-1], table.turn) == (CardsDrawn(0, 2, penalty=True), 3)


def test_an_unchained_draw_two_is_paid_at_once_even_by_a_player_who_holds_one():
    table = position("KC 4H | KD | 6C 6D", "5C", STOCK, "action")
    assert play(table, "KC")[-1] == CardsDrawn(1, 2, penalty=True)
    assert written(table.hands[1]) == "KD 3S 4S"
    assert (table.turn, table.chain, offered(table)) == (2, 0, "6C draw")


@chains
def test_a_chain_grows_by_two_and_is_paid_once(rules, two):
    table = position(f"{two}C 4H | {two}D 3D | {two}H 6D | 6H 7D", "5C", STOCK, rules)
    play(table, f"{two}C {two}D {two}H")
    assert (table.chain, offered(table)) == (6, "draw")
    assert play(table, "draw") == [CardsDrawn(3, 6, penalty=True)]
    assert (table.turn, table.chain, offered(table)) == (0, 0, "4H draw")
    assert play(table, "draw") == [CardsDrawn(0, 1)]


@chains
@pytest.mark.parametrize("move", ["8C", "8C=H", "6C", "pass"])
def test_a_chain_must_be_answered_or_drawn(rules, two, move):
    table = position(f"{two}C 4H | 8C 6C", "5C", STOCK, rules)
    play(table, f"{two}C")
    assert_refused(table, move, refusals.ChainPending(2))


@pytest.mark.parametrize(
    ("rules", "card", "answers"), [("chaining", "KC", "KH JC QC draw"), ("party", "2C", "2H draw")]
)
def test_what_passes_a_draw_two_on(rules, card, answers):
    table = position(f"{card} 4H | KH 2H JC QC AC JH QH AH 8C", "5C", STOCK, rules)
    play(table, card)
    assert offered(table) == answers


def test_a_skip_hands_the_chain_unchanged_to_the_next_player():
    table = position("KC 4H | JC 3D | JH QC KD | 7D", "5C", STOCK, "chaining")
    assert not any(isinstance(event, Skipped) for event in play(table, "KC JC"))
    assert (table.turn, table.chain, offered(table)) == (2, 2, "QC KD draw")


@pytest.mark.parametrize("others", ["", "| 6D | 7D"])
def test_a_reverse_hands_the_chain_back(others):
    table = position(f"KC 4H | QC 3D {others}", "5C", STOCK, "chaining")
    play(table, "KC QC")
    assert (table.turn, table.direction, table.chain) == (0, -1, 2)


@pytest.mark.parametrize(("rules", "moves"), [("action", "KC"), ("chaining", "KC draw")])
def test_a_penalty_larger_than_what_can_be_drawn_is_forgiven(rules, moves):
    table = position("KC 4H | 3D | 6C 6D", "5C", rules=rules)
    assert play(table, moves)[-2:] == [Reshuffled(), CardsDrawn(1, 1, penalty=True)]
    assert (table.turn, table.chain, offered(table)) == (2, 0, "6C")
