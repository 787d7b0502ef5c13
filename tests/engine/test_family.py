"""The effects, house rules and sets of the wider family."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine import events, refusals
from engine.auto_play import AutoPlay, auto_move
from engine.cards import JOKER, Rank, Suit, parse_cards
from engine.effects import Effect, by_card, by_group
from engine.match import Checkpoint, Match
from engine.moves import CALL
from engine.refusals import Flaw
from engine.rules import RULE_SETS, ActionCards, Chaining, Rules
from tests.engine.notation import assert_refused, match_at, offered, play, position, written
from tests.engine.random_play import random_effects

STOCK = "3D 4D 5D 6D 7D 9D 10D QD 3S 4S 6S 9S"
SETS = ("mau_mau", "switch", "pesten", "countdown")


def card(notation):
    return parse_cards(notation)[0]


def changed(name="classic", effects=None, **changes):
    rules = RULE_SETS[name]
    return replace(
        rules, card_effects=rules.card_effects + tuple((effects or {}).items()), **changes
    )


def described(rules):
    return " ".join(f"{name}:{effect}" for name, effect in by_group(rules.for_total().effects))


def values(notation):
    return lambda rules: [rules.for_total().values[one] for one in parse_cards(notation)]


TABLE = {
    "pack": (lambda r: len(r.pack(2)), [32, 52, 54, 52]),
    "pack for five": (lambda r: len(r.pack(5)), [64, 52, 54, 52]),
    "pack for six": (lambda r: len(r.pack(6)), [64, 104, 108, 104]),
    "hand": (lambda r: {r.cards_dealt(n) for n in range(2, 8)}, [{5}, {7}, {7}, {8}]),
    "target for three": (lambda r: r.target_for(3), [150, 150, 150, 8]),
    "drawing": (
        lambda r: (r.draw_until_fit, r.draw_up_to, r.draw_by_choice, r.reshuffle, r.chaining),
        [(False, 1, True, True, Chaining.DRAW_TWOS)] * 4,
    ),
    "effects": (
        described,
        [
            "J:wild 7:draw_two 8:skip",
            "A:wild 2:draw_two black-J:draw_five red-J:cancel 8:skip K:reverse",
            "J:wild 2:draw_two JK:draw_five 8:skip A:reverse 7:again K:again",
            "8:wild 2:draw_two QS:draw_five J:skip",
        ],
    ),
    "values": (
        values("AS 8S JS QS 7S JK"),
        [
            [11, 8, 20, 10, 7, 20],
            [50, 8, 10, 10, 7, 50],
            [1, 8, 50, 10, 7, 50],
            [1, 50, 10, 10, 7, 50],
        ],
    ),
}


@pytest.mark.parametrize("row", TABLE)
def test_the_table_of_sets(row):
    read, expected = TABLE[row]
    assert [read(RULE_SETS[name]) for name in SETS] == expected


def test_effects_written_by_group_read_back_the_same():
    for seed in range(50):
        effects = by_card(random_effects(Random(seed)))
        assert by_card(by_group(effects)) == effects


def test_a_wild_card_cannot_follow_another_in_mau_mau_even_in_the_suit_called():
    table = position("JC 9S 9C | JH 10H 8S", "QD", rules="mau_mau")
    play(table, "JC=H")
    assert offered(table) == "10H draw"
    assert_refused(table, "JH=S", refusals.WildOnWild(card("JH")))
    assert_refused(table, "8S", refusals.CardDoesNotFit)


def test_the_rank_of_a_wild_card_does_not_fit_after_its_call():
    table = position("7C 9S 9C | 7D 8D 3H", "QD", rules="countdown", totals=(1, 0))
    play(table, "7C=H")
    assert written(table.playable()) == "8D 3H"


def test_another_players_number_is_plain_in_my_hand():
    table = position("7C 7D 9C | 7S 3H", "QD", STOCK, "countdown", totals=(0, 1))
    assert offered(table) == "7D draw"
    play(table, "7D")
    assert offered(table) == "7S 7S=S 7S=H 7S=C 7S=D draw"


def test_twos_that_are_wild_neither_draw_nor_answer_and_count_fifty():
    table = position("2H 9C 9S | 2S 2C 3H", "5H", STOCK, "countdown", totals=(0, 6))
    assert table.values() == [20, 103]
    play(table, "2H")
    assert offered(table) == "draw"
    play(table, "draw draw pass 2S=C")
    assert (table.chain, table.suit) == (0, Suit.CLUBS)


def test_a_chain_takes_its_own_rank_and_each_card_adds_its_number():
    table = position("JS 4H 5H | JC 2S AS 9H | 6H 6C", "4S", STOCK, "switch")
    play(table, "JS")
    assert offered(table) == "JC draw"
    assert play(table, "JC draw")[-1] == events.CardsDrawn(2, 10, penalty=True)
    assert table.turn == 0


def test_a_red_jack_cancels_black_jacks_but_not_twos_and_is_otherwise_ordinary():
    table = position("JS 2H 5C | JH JD 9C", "4S", STOCK, "switch")
    assert events.ChainCancelled(1, 5) in play(table, "JS JH")
    assert (table.chain, table.turn, len(table.stock)) == (0, 0, 12)
    play(table, "2H")
    assert_refused(table, "JD", refusals.ChainPending(2))
    table = position("JH JD 5C | 9C", "4H", STOCK, "switch")
    assert play(table, "JH") == [events.CardPlayed(0, card("JH"))]
    assert table.turn == 1


def test_a_joker_joins_any_chain_and_then_anything_fits_on_it():
    table = position("2H 2S 4C 5S | JK 9C 9S", "5H", STOCK, "pesten")
    play(table, "2H JK")
    assert (table.chain, offered(table)) == (7, "draw")
    play(table, "draw")
    assert written(table.playable()) == "9C 9S"


def test_a_joker_that_does_not_draw_fits_a_called_suit_but_not_a_chain():
    rules = changed("party", jokers=True, wild_on_wild=False)
    table = position("8H 2S 4C | JK 9C 9H", "5H", STOCK, rules)
    play(table, "8H=D")
    assert offered(table) == "JK draw"
    play(table, "JK 2S")
    table.hands[1].append(JOKER)
    assert offered(table) == "draw"


@pytest.mark.parametrize("effect", [effect for effect in Effect if effect.draws])
def test_without_chaining_the_next_player_draws_at_once(effect):
    table = position("9H 4C 5C | 9C | 3C", "5H", STOCK, changed(effects={"9H": effect}))
    assert play(table, "9H")[-1] == events.CardsDrawn(1, effect.draws, penalty=True)
    assert table.turn == 2


def test_again_is_a_whole_new_turn_with_its_own_draw():
    table = position("4C 5C | 9C", "5H", "7H 9H", "pesten")
    assert play(table, "draw 7H")[-1] == events.WentAgain(0)
    play(table, "draw 9H")
    assert table.turn == 1


def test_again_does_nothing_as_a_last_card():
    table = position("7H | 9C", "5H", STOCK, changed("pesten", plain_finish=False))
    assert [type(event) for event in play(table, "7H")] == [events.CardPlayed, events.RoundEnded]


@pytest.mark.parametrize(
    ("stock", "held", "moves"),
    [("9H 3C", 2, "9H pass"), ("3C 4C 9H 6H", 4, "9H pass"), ("3C 4C 6C 9H", 4, "pass")],
)
def test_drawing_up_to_three_stops_at_a_card_that_fits(stock, held, moves):
    rules = changed(draw_until_fit=False, draw_up_to=3, draw_by_choice=True)
    table = position("KH | 9C", "5H", stock, rules)
    play(table, "draw")
    assert (len(table.hands[0]), offered(table)) == (held, moves)


def test_a_run_takes_plain_cards_of_one_rank_and_ends_by_itself():
    table = position("5H 5S 5C AS 9S | 9C", "4H", STOCK, "switch")
    play(table, "5H")
    assert offered(table) == "5S 5C pass"
    for move in ("draw", "AS=H", "9S"):
        assert_refused(table, move, refusals.RunPending(Rank.FIVE))
    play(table, "5S 5C")
    assert (table.turn, table.suit, table.turns) == (1, Suit.CLUBS, 1)


def test_stopping_a_run_is_no_pass_and_only_its_player_knows_of_it():
    match = match_at(position("5H 5S 9S | 9C", "4H", rules=changed(runs=True)))
    play(match, "5H")
    assert (match.view(0).in_run, match.view(1).in_run) == (True, False)
    assert play(match, "pass") == [events.RunEnded(0)]
    play(match, "pass")
    assert (match.round.passes, match.summaries) == (1, ())


def test_cards_with_an_effect_neither_begin_nor_join_a_run():
    rules = changed("countdown", runs=True)
    table = position("QH QS QC 3C | 9C", "4H", STOCK, rules)
    play(table, "QH")
    assert offered(table) == "QC pass"
    table = position("JH JS 3C | 9C | 9S", "4H", STOCK, rules)
    play(table, "JH")
    assert table.turn == 2


@pytest.mark.parametrize("last", ["JC", "JK", "7H", "8H"])
def test_only_a_plain_card_goes_out_in_pesten(last):
    table = position(f"{last} | 9C", "5H", STOCK, "pesten")
    assert offered(table) == "draw"
    assert_refused(table, last, refusals.MustFinishPlain(card(last)))


def test_a_last_card_cannot_answer_a_chain_in_pesten():
    table = position("2H 3C 4C | 2S", "5H", STOCK, "pesten")
    play(table, "2H")
    assert offered(table) == "draw"


def test_one_card_drawn_frees_a_wild_card_that_could_not_go_out():
    table = position("8C | 9C", "5H", STOCK, changed(plain_finish=True))
    play(table, "draw")
    assert (written(table.hands[0]), written(table.playable())) == ("8C 3D", "8C")


def test_calling_saves_two_cards():
    rules = changed(must_call=True)
    called, forgot = (position("5S 9C | 9S", "5H", STOCK, rules) for _ in range(2))
    assert play(called, "call") == [events.LastCardCalled(0)]
    assert_refused(called, "call", refusals.AlreadyCalled)
    assert play(called, "5S")[-1] == events.DownToOne(0)
    assert play(forgot, "5S")[1:] == [events.CallForgotten(0, 2)]
    assert (written(forgot.hands[0]), forgot.turn) == ("9C 3D 4D", 1)


def test_a_call_is_refused_unless_the_turn_can_leave_one_card():
    assert_refused(position("5S 9C | 9S", "5H"), "call", refusals.NoCallRule)
    for hand in ("5S", "5S 9C 9D", "4S 9C"):
        table = position(f"{hand} | 9S", "5H", STOCK, changed(must_call=True))
        assert_refused(table, "call", refusals.CallTooEarly)


@pytest.mark.parametrize("moves", ["call 5S 5C", "5S call 5C"])
def test_a_call_may_come_before_a_run_or_within_it(moves):
    table = position("5S 5C 9D | 9S", "5H", STOCK, changed(must_call=True, runs=True))
    assert play(table, moves)[-1] == events.DownToOne(0)


def test_a_call_lasts_only_for_its_turn():
    table = position("5S 9C | 9S", "5H", STOCK, changed("action", must_call=True))
    play(table, "call draw pass")
    assert not table.last_card_called


def test_auto_play_calls_before_a_forced_card():
    match = match_at(position("5S 9C | 9S", "5H", STOCK, changed(must_call=True)))
    assert auto_move(match.view(0), AutoPlay.FORCED) == CALL
    play(match, "call")
    assert str(auto_move(match.view(0), AutoPlay.FORCED)) == "5S"


def test_obvious_auto_play_keeps_a_joker_and_the_seats_own_wild_cards():
    match = match_at(position("JK JD 8H 9H 3C | 9S", "5H", STOCK, "pesten"))
    assert str(auto_move(match.view(0), AutoPlay.OBVIOUS)) == "9H"


def test_each_adds_their_own_hand_and_the_lowest_total_wins():
    rules = changed(lowest_wins=True)
    assert rules.target_for(5) == 100
    match = match_at(position("5S | KC | 2C", "5H", rules=rules), totals=(60, 90, 40))
    play(match, "5S")
    assert (match.totals, match.winner, rules.ranked(match.totals)) == ((60, 100, 42), 2, [2, 0, 1])


def test_a_late_joiner_takes_the_highest_total_where_the_lowest_wins():
    match = match_at(position("5S | KC", "5H", rules=changed(lowest_wins=True)), totals=(60, 70))
    match.add_seat()
    play(match, "5S")
    assert match.totals == (60, 80, 80)


def test_a_countdown_deals_each_number_and_a_starter_that_is_plain_for_all():
    for seed in range(30):
        match = Match(Checkpoint(RULE_SETS["countdown"], str(seed), 8, (0, 3, 7, 4), 0))
        assert [len(hand) for hand in match.round.hands] == [8, 5, 1, 4]
        assert match.starter.rank not in (8, 5, 1, 4, 2, Rank.JACK)
    assert match.view(2).seat_rules.wild_rank is Rank.ACE


def test_a_round_won_counts_down_and_a_joiner_starts_at_eight():
    match = match_at(position("5S | KC", "5H", rules="countdown"), totals=(2, 0), target=8)
    match.add_seat()
    play(match, "5S")
    assert (match.totals, [len(hand) for hand in match.round.hands]) == ((3, 0, 0), [5, 8, 8])


@pytest.mark.parametrize("rounds", [None, 20])
def test_a_countdown_ends_at_zero_even_on_a_tie(rounds):
    rules = changed("countdown", reshuffle=False, rounds=rounds)
    table = position("4S | 4C", "5H", rules=rules, totals=(7, 7))
    match = match_at(table, (7, 7), rules.target_for(2), left_in_hand=(30, 20))
    play(match, "pass pass")
    assert (match.totals, match.winner) == ((8, 8), 1)


def test_a_doubled_deck_still_has_two_jokers():
    rules = changed("chaining", {"JK": Effect.WILD}, jokers=True)
    assert Counter(rules.pack(2))[JOKER] == 2


def test_a_printed_rank_gets_its_face_back_when_one_of_its_cards_changes():
    rules = Rules(action_cards=ActionCards.PRINTED, card_effects=(("JH", Effect.WILD),))
    assert rules.printed == {Rank.QUEEN: Effect.REVERSE, Rank.KING: Effect.DRAW_TWO}


def every(ranks, effect):
    return dict.fromkeys(ranks.split(), effect)


@pytest.mark.parametrize(
    ("rules", "flaw"),
    [
        (changed("mau_mau", every("9 10 Q K A", Effect.SKIP)), Flaw.NO_PLAIN_CARD),
        (
            changed(
                "mau_mau",
                every("7 8 9 10", Effect.WILD),
                chaining=Chaining.NONE,
                eight_value=0,
                ace_value=0,
                face_value=0,
            ),
            Flaw.NOTHING_COUNTS,
        ),
        (changed("countdown", target=100), Flaw.COUNTDOWN_TARGET),
        (changed("countdown", hand_size=5), Flaw.COUNTDOWN_HAND_SIZE),
        (changed("countdown", short_deck=True), Flaw.COUNTDOWN_DECK),
        (changed("countdown", lowest_wins=True), Flaw.COUNTDOWN_SCORING),
        (changed("countdown", every("9 10 Q K", Effect.DRAW_ONE)), Flaw.COUNTDOWN_STARTER),
    ],
)
def test_rules_that_cannot_be_dealt_or_cannot_end_are_refused(rules, flaw):
    with pytest.raises(refusals.UnworkableRules) as refused:
        Match.start(rules, 2, "seed")
    assert refused.value.flaw is flaw
