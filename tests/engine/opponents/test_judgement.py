from itertools import combinations
from statistics import fmean

import pytest

from engine.cards import Suit, parse_cards
from engine.match import Match
from engine.opponents import judgement
from engine.opponents.facts import Survey
from engine.opponents.inference import BITS, SUIT_BITS, HiddenHands
from engine.opponents.odds import Odds
from engine.rules import RULE_SETS, Rules
from tests.engine.notation import full_match, play
from tests.engine.random_play import positions


@pytest.mark.parametrize("kind", judgement.GameKind)
def test_the_weights_are_for_exactly_the_facts_that_are_gathered(kind):
    view = full_match("5H 2S 3S 4S 6S | 2C 3C 4C 6C 7C", "5C").view(0)
    survey = Survey(view)
    assert [*survey.position(), *survey.move(view.choices[0]), "bias", "output"] == list(
        judgement.network(kind)
    )


def test_the_engine_rates_moves_as_the_network_that_was_trained(monkeypatch):
    np = pytest.importorskip("numpy")
    from benchmarks import train_hard

    names = train_hard.fact_names()
    network = train_hard.Network(len(names), 8, seed=0)
    network.weights = [network.rng.normal(size=np.shape(w)).round(1) for w in network.weights]
    rows = judgement.read(train_hard.table(network, names))
    monkeypatch.setattr(judgement, "network", lambda kind: rows)
    match = Match.start(RULE_SETS["pesten"], 3, "seed")
    for _ in positions(match, 30):
        view = match.view(match.round.turn)
        trained = network(train_hard.inputs(view))
        rated = np.array(judgement.ratings(Survey(view), view.choices))
        assert rated - rated[0] == pytest.approx(trained - trained[0])


def test_odds_agree_with_counting_every_possible_hand():
    rules = Rules(short_deck=True, two_player_hand_size=2, draw_until_fit=False)
    match = full_match("9H 7S | 10C QC", "9C", "KD", rules)
    play(match, "9H draw pass")
    hidden = HiddenHands(match.view(0))
    hidden.hand(1)[-1] = hidden.unseen
    old = [card for card in hidden.cards if BITS[card] & hidden.hand(1)[0]]
    hands = [(*two, new) for two in combinations(old, 2) for new in hidden.cards if new not in two]
    odds = Odds(hidden, 1)
    some = sum(BITS[card] for card in parse_cards("AH KD 8S 7C"))
    for cards in (SUIT_BITS[Suit.HEARTS], SUIT_BITS[Suit.CLUBS], some):
        held = [sum(bool(BITS[card] & cards) for card in hand) for hand in hands]
        assert odds.expected(cards) == pytest.approx(fmean(held))
        assert odds.none(cards) == pytest.approx(held.count(0) / len(held))
    assert odds.each(hidden.cards) == pytest.approx(
        {card: fmean(card in hand for hand in hands) for card in hidden.cards}
    )
