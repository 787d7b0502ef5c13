"""What holds under any valid house rules, with two to seven players."""

import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.match import Match
from engine.moves import CALL, DRAW, MOVES, PASS, WILD_PLAYS
from engine.refusals import NotYourTurn, Refusal
from engine.rules import TURN_LIMIT
from tests.engine.random_play import all_cards, any_matches, positions, seeded, with_other_secrets


def near_misses(match):
    hand = match.round.hands[match.round.turn]
    return [DRAW, PASS, CALL, *(play for card in hand for play in WILD_PLAYS[card][:2])]


def state(match):
    return match.checkpoint, match.round, match.totals, match.over, match.history, match.log


@seeded(100)
@given(any_matches())
def test_cards_are_conserved(match):
    pack = sorted(match.checkpoint.rules.pack(match.seats))
    for _ in positions(match, 300):
        assert all_cards(match.round) == pack
    assert all_cards(match.round) == pack


@seeded(60)
@given(any_matches())
def test_every_offered_move_succeeds_and_unchecked_play_does_the_same(match):
    for _ in positions(match, 120):
        view = match.view(match.round.turn)
        assert 1 <= len(view.choices) <= 22
        assert set(view.choices) <= set(view.legal_moves)
        for move in view.legal_moves:
            checked, unchecked = match.round.copy(), match.round.copy()
            assert checked == match.round
            assert checked.apply(move)
            unchecked.make(move)
            assert checked == unchecked != match.round


@seeded(40)
@given(any_matches())
def test_every_other_move_is_refused_without_effect(match):
    for rng in positions(match, 150):
        if rng.random() < 0.7:
            continue
        before, turn, legal = state(match.copy()), match.round.turn, match.round.legal_moves()
        for move in rng.sample(list(MOVES.values()), 40) + near_misses(match):
            if move not in legal:
                with pytest.raises(Refusal):
                    match.apply(turn, move)
        for seat in set(range(match.seats)) - {turn}:
            with pytest.raises(NotYourTurn):
                match.apply(seat, legal[0])
        assert state(match) == before


@seeded(50)
@given(any_matches())
def test_views_hide_other_hands_the_stock_and_the_seed(match):
    for rng in positions(match, 100):
        seat = rng.randrange(match.seats)
        assert with_other_secrets(match, seat, rng).view(seat) == match.view(seat)
        assert with_other_secrets(match, None, rng).public_view() == match.public_view()
    assert match.checkpoint.seed.encode() not in pickle.dumps(match.view(0))


@seeded(60)
@given(any_matches(), st.sets(st.integers(0, 250), max_size=4))
def test_replays_agree_from_the_seed_and_from_a_checkpoint(match, joins):
    first, players = match.checkpoint, match.seats
    for rng in positions(match, 500):
        if match.step in joins:
            with suppress(Refusal):
                match.add_seat()
        if rng.random() < 0.02:
            assert state(Match(match.checkpoint, match.log)) == state(match)
    log = [entry for summary in match.summaries for entry in summary.log]
    if not match.over:
        log += match.log
    replayed = Match.start(first.rules, players, first.seed, log)
    assert (state(replayed), replayed.summaries) == (state(match), match.summaries)
    assert state(Match(match.checkpoint, match.log)) == state(match)


@seeded(100)
@given(any_matches(), st.sampled_from([0, 0.5, 1]))
def test_every_round_ends_however_players_stall(match, stalling):
    table, rng = match.round, Random(match.checkpoint.seed)
    # A turn is at most a draw for every card, a run of plays and a suit.
    longest_turn = len(all_cards(table)) + 12
    turn, moves_this_turn = 0, 0
    while not table.over:
        legal = table.legal_moves()
        stalls = [move for move in (DRAW, PASS) if move in legal and rng.random() < stalling]
        events = table.apply(rng.choice(stalls or legal))
        moves_this_turn = moves_this_turn + 1 if table.turns == turn else 0
        turn = table.turns
        assert moves_this_turn <= longest_turn
        assert turn <= TURN_LIMIT
    result = events[-1].result
    assert result.winners
    if table.rules.lowest_wins:
        assert result.points == result.values
        return
    assert all(p >= 0 if s in result.winners else p == 0 for s, p in enumerate(result.points))
