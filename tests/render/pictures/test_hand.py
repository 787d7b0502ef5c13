import random

import pytest

from bot.render.pictures import Deck, Piles, piles, position_picture
from bot.render.pictures.faces import card_sprite
from bot.render.pictures.hand import LIFT, ROW_HEIGHT, lay_out
from bot.render.pictures.palette import BLUE, GREEN, PAPER, SKY, shaded
from engine.cards import DECK, parse_cards
from engine.rules import ActionCards, Rules

INSET = 4
INDEX_AND_BADGE = (INSET, 8, 30, 84)
PLAIN = Deck.of(Rules(), False)
PILES = Piles(DECK[4], DECK[4].suit, 20)
HAND = (0, piles.HEIGHT, piles.WIDTH, piles.HEIGHT + ROW_HEIGHT)


def hand(cards, playable=None, drawn="", deck=PLAIN):
    fitting = None if playable is None else parse_cards(playable)
    return position_picture(PILES, parse_cards(cards), deck, fitting, parse_cards(drawn))


def corner(card, deck=PLAIN, dimmed=False):
    return card_sprite(card, deck, dimmed).image.crop(INDEX_AND_BADGE)


@pytest.mark.parametrize("action_cards", ActionCards)
@pytest.mark.parametrize("size", [1, 3, 5, 8, 15, 16, 27, 50, 136])
def test_every_index_and_badge_shows_whole_in_its_place(decode, size, action_cards):
    rng, deck = random.Random(size), Deck.of(Rules(action_cards=action_cards), False)
    cards = sorted(rng.sample(DECK * 3, size))
    playable, drawn = (rng.sample(cards, size // 3) for _ in range(2))
    picture = decode(position_picture(PILES, cards, deck, playable, drawn))
    layout = lay_out(size)
    for number, row in enumerate(layout.rows):
        for column, card in enumerate(cards[row]):
            x = layout.left(len(cards[row])) + column * layout.step + INSET
            found = picture.find(corner(card, deck, card not in playable), x)
            assert number in [(y - piles.HEIGHT) // ROW_HEIGHT for y in found], card


def test_rows_are_even_hold_every_card_and_fit_a_phone():
    for size in range(137):
        layout, cards = lay_out(size), list(range(size))
        lengths = [len(cards[row]) for row in layout.rows]
        assert [card for row in layout.rows for card in cards[row]] == cards
        assert max(lengths) - min(lengths) <= 1
        assert min(map(layout.left, lengths)) > 0
        longest_side = max(layout.width, piles.HEIGHT + ROW_HEIGHT * len(lengths))
        assert longest_side <= (620 if size <= 50 else 900)


def test_a_playable_card_is_raised_and_the_rest_are_dimmed(decode):
    (card,) = parse_cards("5H")
    x = lay_out(2).left(2) + INSET
    waiting, on_turn = decode(hand("5H 9C")), decode(hand("5H 9C", playable="5H"))
    (resting,) = waiting.find(corner(card), x)
    assert on_turn.find(corner(card), x) == [resting - LIFT]
    assert on_turn.count(shaded(PAPER)) > 3000 > 100 > waiting.count(shaded(PAPER))


def test_when_nothing_fits_the_whole_hand_is_dimmed_but_not_the_top_card(decode):
    picture = decode(hand("6H 9C", playable=""))
    assert picture.count(PAPER, HAND) == 0
    assert picture.count(shaded(PAPER), HAND) > 6000
    assert picture.count(PAPER) > 6000


@pytest.mark.parametrize("copies", range(4))
def test_only_as_many_copies_are_marked_as_were_drawn(decode, copies):
    picture = decode(hand("5H 5H 5H", drawn="5H " * copies))
    assert picture.count(SKY) == copies * decode(hand("5H", drawn="5H")).count(SKY)
    assert bool(picture.count(SKY)) == bool(copies)


def test_only_the_four_colour_deck_has_green_clubs_and_blue_diamonds(decode):
    for card, ink in ("5C", GREEN), ("5D", BLUE):
        assert decode(hand(card, deck=Deck.of(Rules(), True))).count(ink) > 250
        assert decode(hand(card)).count(ink) == 0


def test_an_empty_hand_shows_no_card(decode):
    assert decode(hand("")).count(PAPER, HAND) == 0


def test_a_typical_position_is_a_small_file():
    assert len(hand("3S JS 8H QH 6C KC 10D", "8H QH", "QH")) < 24_000
