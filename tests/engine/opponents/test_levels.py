import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given

from benchmarks.opponents import PLAYERS, play_match
from benchmarks.reference import greedy
from engine.events import CallForgotten
from engine.match import Match
from engine.opponents import Level, choose, hard
from engine.opponents.outcome import points_margin
from engine.rules import RULE_SETS, TURN_LIMIT, Rules
from tests.engine.notation import full_match, match_at, play, position
from tests.engine.random_play import any_matches, positions, seeded, with_other_secrets

thinkers = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def chosen(match, level):
    return str(choose(match.view(match.round.turn), level, "seed"))


@pytest.mark.parametrize("level", Level)
@seeded(30)
@given(any_matches())
def test_a_choice_is_on_offer_and_does_not_change_when_hidden_cards_do(level, match):
    for rng in positions(match, 100):
        if rng.random() < 0.8:
            continue
        seat = match.round.turn
        move = choose(match.view(seat), level, "seed")
        assert move in match.view(seat).legal_moves
        assert move == choose(with_other_secrets(match, seat, rng).view(seat), level, "seed")


def test_another_process_makes_the_same_choices():
    match = Match.start(RULE_SETS["chaining"], 4, "seed")
    views = [match.view(match.round.turn) for _ in positions(match, 40)]
    asked = [(view, level, "seed") for view in views for level in Level]
    worker = (
        "import pickle, sys; from engine.opponents import choose;"
        "print(*(choose(*one) for one in pickle.load(sys.stdin.buffer)))"
    )
    answer = subprocess.check_output(
        [sys.executable, "-c", worker], input=pickle.dumps(asked), cwd=Path(__file__).parents[3]
    )
    assert answer.decode().split() == [str(choose(*one)) for one in asked]


def test_the_daily_deals_opponent_plays_as_it_did_in_release_1_1():
    match = play_match(Rules(rounds=60), [PLAYERS["random"], PLAYERS["normal"]], "daily")
    log = " ".join(entry for summary in match.summaries for entry in summary.log)
    assert (match.step, crc32(log.encode())) == (2131, 4259283225)


@pytest.mark.parametrize("level", Level)
@seeded(15)
@given(any_matches())
def test_under_any_rules_computers_make_legal_moves_and_never_forget_to_call(level, match):
    while not match.summaries and match.step < 60:
        view = match.view(match.round.turn)
        step = match.apply(view.seat, choose(view, level, str(match.step)))
        assert not any(isinstance(event, CallForgotten) for event in step.events)


@pytest.mark.parametrize("level", Level)
def test_a_computer_calls_and_then_plays(level):
    match = full_match("9C 3D | 2S 3S", "5C", rules=Rules(two_player_hand_size=2, must_call=True))
    assert chosen(match, level) == "call"
    play(match, "call")
    assert chosen(match, level) == "9C"


@pytest.mark.parametrize(
    ("rules", "hand", "move"),
    [
        ("switch", "9C 9H 9D 10C 3S 4S 6D", "9C"),
        ("pesten", "7C 9C", "7C"),
        ("pesten", "JS 9C", "JS=C"),
        ("mau_mau", "JC 9C 10H KH QD", "9C"),
        ("countdown", "8C 9C 3H 4H 6D 7D KS 10S", "9C"),
    ],
    ids=["a run", "again", "a plain last card", "a wild jack", "a wild number"],
)
def test_normal_plays_each_effect_sensibly(rules, hand, move):
    size = len(hand.split())
    theirs = " ".join(["7S", "8S", "10D", "QH", "KD", "AD", "AH", "QC"][:size])
    dealt = replace(RULE_SETS[rules], two_player_hand_size=size)
    match = full_match(f"{hand} | {theirs}", "AC" if dealt.short_deck else "5C", rules=dealt)
    assert chosen(match, Level.NORMAL) == move


def test_hard_tries_close_calls_on_a_short_stock_and_stops_within_a_sample_of_its_work(monkeypatch):
    lengths, play_out = [], hard.play_out

    def counting(table, player):
        lengths.append(play_out(table, player))
        return lengths[-1]

    monkeypatch.setattr(hard, "play_out", counting)
    match = full_match("JC QC 2D 3H 4S | 2S 3S 9S 6S 7S", "5C")
    chosen(match, Level.HARD)
    assert not lengths
    table = match.round
    table.discards[:0], table.stock = (
        table.stock[hard.SHORT_STOCK :],
        table.stock[: hard.SHORT_STOCK],
    )
    chosen(match, Level.HARD)
    assert 0 < sum(lengths[: -hard.SHORTLIST]) < hard.TRIAL_WORK


def test_hard_goes_out_in_a_streak_when_it_can():
    rules = replace(RULE_SETS["action"], two_player_hand_size=4)
    assert chosen(full_match("JH JC KC 9C | 2S 3S 4S 6S", "9H", rules=rules), Level.HARD) == "JH"


def test_hard_draws_by_choice_but_not_once_a_round_has_dragged_on():
    rules = replace(RULE_SETS["action"], two_player_hand_size=5)
    match = full_match("8C 2D 3D 4S 6S | 2S 3S 9S 7S 7D", "5H", rules=rules)
    assert chosen(match, Level.HARD) == "draw"
    match.round.turns = hard.PATIENT_TURNS
    assert chosen(match, Level.HARD).startswith("8C=")


@pytest.mark.parametrize("level", Level)
def test_a_computer_takes_over_a_turn_half_made(level):
    match = full_match("8C 2D 3D 4D 6D 7D 9D | 2C 3C 4C 6C 7C 9C 10C", "5H", "KH", "party")
    after_drawing, after_an_eight = match.copy(), match.copy()
    play(after_drawing, "draw")
    play(after_an_eight, "8C")
    assert chosen(after_drawing, level) in ({"KH", "pass"} if level == "hard" else {"KH"})
    assert chosen(after_an_eight, level) in (
        {"=S", "=H", "=C", "=D"} if level == "easy" else {"=D"}
    )


@thinkers
def test_an_eight_is_saved(level):
    assert chosen(full_match("8C 9H 3S 4S 6D | 2C 3C 4C 6C 7C", "5H"), level) == "9H"


@thinkers
def test_play_goes_back_to_the_suit_that_the_next_player_lacked(level):
    match = full_match("5H 8C 3H 3S 3C | 2C 4C 6C 7S 9S", "5C", "5D")
    play(match, "5H draw 5D")
    assert chosen(match, level) == "8C=H"


def test_normal_strikes_at_a_player_about_to_go_out():
    rules = replace(RULE_SETS["party"], hand_size=2)
    assert chosen(full_match("2C 4C | 3H 4H | 6H 7H", "5C", rules=rules), Level.NORMAL) == "2C"


@pytest.mark.parametrize(
    ("hand", "move"),
    [("8C 5S 2S 9H", "5S"), ("8C 2H KH 5S", "KH"), ("8C 2S 3D 4D", "8C=D"), ("2S 3D", "draw")],
)
def test_the_greedy_reference_plays_as_it_is_defined(hand, move):
    assert str(greedy(match_at(position(f"{hand} | 3C", "5H", "4C")).view(0), "")) == move


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("players", [2, 4, 7])
def test_a_match_among_stand_ins_is_short_and_never_reaches_the_turn_limit(name, players):
    for seed in "ab":
        match = play_match(RULE_SETS[name], [PLAYERS["normal"]] * players, seed)
        # Eight rounds won can take fifty rounds at a full table.
        assert match.step < (3000 if name == "countdown" else 1500)
        assert max(len(summary.log) for summary in match.summaries) < TURN_LIMIT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "name"),
    [("normal", "easy", name) for name in RULE_SETS]
    # In the other sets `hard` gains about two points a round, which takes a benchmark to show.
    + [("hard", "normal", name) for name, rules in RULE_SETS.items() if rules.reshuffle],
)
def test_the_levels_are_in_order(better, worse, name):
    deals = 200
    # Points in single rounds tell two players apart in far fewer moves than matches won do.
    lead = 0
    for deal, own in product(range(deals), (0, 1)):
        match = Match.start(replace(RULE_SETS[name], rounds=2), 2, f"order/{deal}")
        while not match.summaries:
            seat = match.round.turn
            level = Level(better if seat == own else worse)
            match.apply(seat, choose(match.view(seat), level, f"{deal}/{match.step}"))
        lead += points_margin(match.totals, match.view(own))
    assert lead / (2 * deals) > 2
