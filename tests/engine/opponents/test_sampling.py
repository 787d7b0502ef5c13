from random import Random

import pytest
from hypothesis import given

from engine.cards import DECK, RANK_CARDS, Rank, Suit, parse_cards
from engine.opponents.inference import BITS, Trust, read_hand
from engine.opponents.sampling import Sampler
from tests.engine.notation import full_match, play
from tests.engine.random_play import all_cards, any_matches, positions, seeded

EIGHTS = RANK_CARDS[Rank.EIGHT]


def fills(hand, reading):
    """Whether the cards can take one place each in a reading, whose masks are nested."""
    left = list(hand)
    for could in reading:
        card = next((card for card in left if could & BITS[card]), None)
        if card is None:
            return False
        left.remove(card)
    return not left


def sampled_hands(match, trust):
    """Many guesses by seat 0 at the hand of seat 1."""
    sampler = Sampler(match.view(0), Random(0), trust)
    return [sampler.sample().hands[1] for _ in range(200)]


def ever_held(match, trust):
    return {card for hand in sampled_hands(match, trust) for card in hand}


@seeded(80)
@given(any_matches())
def test_a_reading_without_hunches_never_rules_out_the_true_hand(match):
    for rng in positions(match, 250):
        seat = rng.randrange(match.seats)
        assert fills(match.round.hands[seat], read_hand(match.public_view(), seat, Trust.FACTS))


@pytest.mark.parametrize("trust", Trust)
@seeded(40)
@given(any_matches())
def test_a_sample_looks_like_the_real_round_from_its_seat(trust, match):
    for rng in positions(match, 150):
        if rng.random() < 0.7:
            continue
        view, twin = match.view(match.round.turn), match.copy()
        twin.round = Sampler(view, rng, trust).sample()
        assert twin.public_view() == view.public
        assert tuple(sorted(twin.round.hands[view.seat])) == view.hand
        assert tuple(twin.round.legal_moves()) == view.legal_moves
        assert all_cards(twin.round) == all_cards(match.round)
        for seat in set(range(match.seats)) - {view.seat} if trust is Trust.FACTS else ():
            assert fills(twin.round.hands[seat], read_hand(view.public, seat, Trust.FACTS))


def test_a_player_who_failed_to_follow_is_dealt_neither_that_suit_nor_that_rank():
    match = full_match("5H 2S 3S 4S 6S | 2C 3C 4C 6C 7C", "5C", "2D 3D 9H")
    play(match, "5H draw 9H")
    lacking = EIGHTS | {card for card in DECK if card.suit is Suit.HEARTS or card.rank == 5}
    assert ever_held(match, Trust.FACTS) == set(DECK) - lacking - set(match.view(0).hand)


def test_a_draw_that_may_be_a_choice_is_only_a_hunch():
    match = full_match("5H 2S 3S 4S 6S 7S 9S | 2C 3C 4C 6C 7C 9C 10C", "5C", "9H", "party")
    play(match, "5H draw 9H")
    (heart,) = parse_cards("KH")
    assert heart in ever_held(match, Trust.FACTS)
    assert heart not in ever_held(match, Trust.HUNCHES)


def test_an_eight_suggests_no_other_fit_and_a_card_of_the_declared_suit():
    match = full_match("5H 2S 3S 4S 6S | 8C 3C 4C 6C 7D", "5C")
    play(match, "5H 8C=D")
    for hand in sampled_hands(match, Trust.HUNCHES):
        suits = {card.suit for card in hand if card not in EIGHTS}
        assert Suit.HEARTS not in suits
        assert any(card.suit is Suit.DIAMONDS for card in hand)


def test_hunches_are_dropped_for_a_player_who_proves_one_wrong():
    match = full_match("5H 2H 3S 4S 6S | 8C 3H 4H 6C 7D", "5C")
    play(match, "5H 8C=H 2H 3H")
    public = match.public_view()
    assert read_hand(public, 1, Trust.HUNCHES) == read_hand(public, 1, Trust.FACTS)


def test_a_cheap_card_suggests_no_dearer_one_of_its_suit_until_one_is_played():
    match = full_match("5H 2H 3S 4S 6S | 6H KH 4C 6C 7D", "5C")
    play(match, "5H 6H")
    unlikely = ever_held(match, Trust.HUNCHES) - ever_held(match, Trust.HABITS)
    assert unlikely == set(parse_cards("9H 10H JH QH KH"))
    play(match, "2H KH")
    public = match.public_view()
    assert read_hand(public, 1, Trust.HABITS) == read_hand(public, 1, Trust.HUNCHES)
