from itertools import product

import pytest

from bot.render.pictures.faces import Deck, card_sprite
from bot.render.pictures.palette import PAPER, palette_bytes, shaded
from engine.cards import CARDS, DECK, Rank, parse_cards
from engine.effects import Effect
from engine.rules import RULE_SETS, ActionCards, Rules


def card_face(card, action_cards, four_colour, dimmed=False):
    return card_sprite(card, Deck.of(Rules(action_cards=action_cards), four_colour), dimmed).image


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("action_cards", ActionCards)
def test_the_corner_alone_tells_every_card_apart(action_cards, four_colour):
    corners = {
        card_face(c, action_cards, four_colour).crop((0, 0, 32, 58)).tobytes() for c in CARDS
    }
    assert len(corners) == len(CARDS)


@pytest.mark.parametrize("action_cards", [ActionCards.PRINTED, ActionCards.RANKS])
def test_only_action_cards_change_and_only_printed_ones_lose_their_letter(action_cards):
    acting = {card.rank for card in Rules(action_cards=action_cards).effects} - {Rank.EIGHT}
    for card in DECK:
        plain, face = (card_face(card, style, False) for style in (ActionCards.NONE, action_cards))
        letter, fanned = (0, 0, 30, 34), (0, 0, 32, 86)
        assert (face.crop(fanned) != plain.crop(fanned)) == (card.rank in acting)
        replaced = card.rank in acting and action_cards is ActionCards.PRINTED
        assert (face.crop(letter) != plain.crop(letter)) == replaced


@pytest.mark.parametrize("card", parse_cards("8H 10S KC JK"), ids=str)
def test_each_effect_has_its_own_sign_in_the_part_of_a_card_that_a_fan_shows(card):
    looks = [Deck.of(Rules(jokers=True, card_effects=((str(card), e),)), False) for e in Effect]
    signs = {card_sprite(card, look).image.crop((4, 58, 30, 84)).tobytes() for look in looks}
    assert len(signs) == len(Effect)


def test_in_a_countdown_a_card_looks_wild_only_to_the_player_whose_number_it_is():
    seven, eight = parse_cards("7H 8H")
    first, second = (Deck.of(RULE_SETS["countdown"], False, won) for won in (0, 1))
    for card, wild_to, plain_to in (eight, first, second), (seven, second, first):
        assert card_sprite(card, wild_to) is card_sprite(card, plain_to, effect=Effect.WILD)
        assert card_sprite(card, plain_to) is card_sprite(card, wild_to, effect=Effect.PLAIN)


def test_a_number_card_has_its_number_of_separate_pips():
    for card in DECK:
        if Rank.TWO <= card.rank <= Rank.TEN:
            face = card_sprite(card, Deck.of(Rules(card_effects=()), False)).image
            grey = face.crop((31, 12, 69, 128)).convert("L")
            ink = {xy for xy in product(range(38), range(116)) if grey.getpixel(xy) < 128}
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
        blots += len(blot) > 28
    return blots


@pytest.mark.parametrize(("dimmed", "paper"), [(False, PAPER), (True, shaded(PAPER))])
def test_a_card_is_white_or_evenly_dimmed(dimmed, paper):
    face = card_face(DECK[0], ActionCards.NONE, False, dimmed).convert("RGB")
    assert max(face.getcolors())[1] == paper


def test_the_palette_fits_a_byte_a_pixel():
    assert len(palette_bytes()) <= 3 * 256


def test_the_deck_bounds_the_sprites_kept():
    choices = product(DECK, ActionCards, (False, True))
    faces = [card_face(*choice) for choice in choices]
    assert len({id(face) for face in faces}) == 114
