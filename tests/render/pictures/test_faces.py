from itertools import product

import pytest

from bot.render.pictures.faces import card_face
from bot.render.pictures.palette import PAPER, bare_felt, shaded
from engine.cards import DECK, Rank
from engine.rules import ActionCards, Rules


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("action_cards", ActionCards)
def test_the_corner_alone_tells_every_card_apart(action_cards, four_colour):
    corners = {card_face(c, action_cards, four_colour).crop((0, 0, 33, 66)).tobytes() for c in DECK}
    assert len(corners) == len(DECK)


@pytest.mark.parametrize("action_cards", [ActionCards.PRINTED, ActionCards.RANKS])
def test_only_action_cards_change_and_only_printed_ones_lose_their_letter(action_cards):
    acting = Rules(action_cards=action_cards).action_ranks
    for card in DECK:
        plain, face = (card_face(card, style, False) for style in (ActionCards.NONE, action_cards))
        letter, fanned = (0, 0, 33, 36), (0, 0, 33, 98)
        assert (face.crop(fanned) != plain.crop(fanned)) == (card.rank in acting)
        replaced = card.rank in acting and action_cards is ActionCards.PRINTED
        assert (face.crop(letter) != plain.crop(letter)) == replaced


def test_a_number_card_has_its_number_of_separate_pips():
    for card in DECK:
        if Rank.TWO <= card.rank <= Rank.TEN and card.rank is not Rank.EIGHT:
            panel = bare_felt((46, 140))
            panel.paste(card_face(card, ActionCards.NONE, False), (-33, -10))
            grey = panel.convert("L")
            ink = {xy for xy in product(range(46), range(140)) if grey.getpixel(xy) < 128}
            assert count_blots(ink) == card.rank, card


def count_blots(ink):
    """How many connected shapes there are, leaving out specks such as the foot of a stem."""
    blots = 0
    while ink:
        blot = [ink.pop()]
        for x, y in blot:
            touching = ink & set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            ink -= touching
            blot += touching
        blots += len(blot) > 40
    return blots


@pytest.mark.parametrize(("shade", "paper"), [(False, PAPER), (True, shaded(PAPER))])
def test_a_face_has_exactly_the_paper_of_the_card_under_it(shade, paper):
    pixel = bare_felt((1, 1))
    pixel.paste(card_face(DECK[0], ActionCards.NONE, False, shade=shade))
    assert pixel.convert("RGB").getpixel((0, 0)) == paper


def test_the_deck_bounds_the_sprites_kept():
    choices = product(DECK, ActionCards, (False, True))
    faces = [card_face(*choice) for choice in choices]
    assert len({id(face) for face in faces}) == 114
