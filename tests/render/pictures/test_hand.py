import random

import pytest

from bot.render.pictures import hand_picture
from bot.render.pictures.faces import CARD_WIDTH, FACE_INSET, card_face
from bot.render.pictures.hand import LIFT, lay_out
from bot.render.pictures.palette import BLUE, FELT, GREEN, PAPER, SKY, bare_felt, shaded
from engine.cards import DECK, parse_cards
from engine.rules import ActionCards

INDEX, INDEX_AND_BADGE = (0, 0, 33, 66), (0, 0, 33, 98)


def hand(cards, playable="", drawn="", four_colour=False):
    groups = [tuple(parse_cards(notation)) for notation in (cards, playable, drawn)]
    return hand_picture(*groups, ActionCards.NONE, four_colour)


def corner(card, box, action_cards=ActionCards.NONE, shade=False):
    face = card_face(card, action_cards, False, shade=shade)
    sprite = bare_felt(face.size)
    sprite.paste(face)
    return sprite.crop(box)


@pytest.mark.parametrize("action_cards", ActionCards)
@pytest.mark.parametrize("size", [1, 3, 5, 8, 13, 14, 27, 50, 136])
def test_every_index_and_badge_shows_whole_in_its_place(decode, size, action_cards):
    rng = random.Random(size)
    cards = tuple(sorted(rng.sample(DECK * 3, size)))
    playable, drawn = (tuple(rng.sample(cards, size // 3)) for _ in range(2))
    picture = decode(hand_picture(cards, playable, drawn, action_cards, False))
    badges = action_cards is ActionCards.RANKS
    layout = lay_out(size, badges)
    for number, row in enumerate(layout.rows):
        for column, card in enumerate(cards[row.start : row.stop]):
            shade = bool(playable) and card not in playable
            sprite = corner(card, INDEX_AND_BADGE if badges else INDEX, action_cards, shade)
            found = picture.find(sprite, layout.left(row) + column * layout.step + FACE_INSET)
            assert number in [y // layout.row_height for y in found], card


@pytest.mark.parametrize("badges", [False, True])
def test_rows_are_even_hold_every_card_and_fit_a_phone(badges):
    for size in range(137):
        layout = lay_out(size, badges)
        lengths = [len(row) for row in layout.rows]
        assert [place for row in layout.rows for place in row] == list(range(size))
        assert max(lengths) - min(lengths) <= 1
        assert min(map(layout.left, layout.rows)) > 0
        longest_side = max(layout.width, layout.row_height * len(layout.rows))
        assert longest_side <= (600 if size <= 50 else 1050)


def test_a_playable_card_is_raised_and_the_rest_are_shaded(decode):
    (card,) = parse_cards("5H")
    layout = lay_out(2, False)
    x = layout.left(layout.rows[0]) + FACE_INSET
    waiting, on_turn = decode(hand("5H 9C")), decode(hand("5H 9C", playable="5H"))
    (resting,) = waiting.find(corner(card, INDEX), x)
    assert on_turn.find(corner(card, INDEX), x) == [resting - LIFT]
    assert on_turn.count(shaded(PAPER)) > 5000 > waiting.count(shaded(PAPER))


@pytest.mark.parametrize("copies", range(4))
def test_only_as_many_copies_are_marked_as_were_drawn(decode, copies):
    picture = decode(hand("5H 5H 5H", drawn="5H " * copies))
    assert picture.count(SKY) == copies * decode(hand("5H", drawn="5H")).count(SKY)
    assert bool(picture.count(SKY)) == bool(copies)


@pytest.mark.parametrize("playable", ["2S 3S 4S 5S", "2S 4S", "3S", "2S 5S"])
def test_no_felt_shows_through_where_cards_overlap(decode, playable):
    picture = decode(hand("2S 3S 4S 5S", playable, drawn="3S 5S"))
    layout = lay_out(4, False)
    left = layout.left(layout.rows[0])
    assert picture.count(FELT, (left + 9, 38, left + 3 * layout.step + CARD_WIDTH - 9, 180)) == 0


def test_only_the_four_colour_deck_has_green_clubs_and_blue_diamonds(decode):
    for card, ink in ("5C", GREEN), ("5D", BLUE):
        assert decode(hand(card, four_colour=True)).count(ink) > 500
        assert decode(hand(card)).count(ink) == 0


def test_an_empty_hand_shows_no_card(decode):
    assert decode(hand("")).count(PAPER) == 0


def test_a_typical_hand_is_a_small_file():
    assert len(hand("3S JS 8H QH 6C KC 10D", "8H QH", "QH")) < 24_000
