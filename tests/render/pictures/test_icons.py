from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from bot.render.pictures import suit_icon
from bot.render.pictures.palette import PAPER, suit_ink
from engine.cards import Suit


@pytest.mark.parametrize(("suit", "four_colour"), list(product(Suit, (False, True))))
def test_an_icon_brings_its_own_background(decode, suit, four_colour):
    png = suit_icon(suit, four_colour)
    icon = Image.open(BytesIO(png))
    assert icon.size == (128, 128)
    assert icon.getpixel((0, 0))[3] == 0
    assert decode(png).count(PAPER) > 128 * 128 / 3
    assert decode(png).count(suit_ink(suit, four_colour)) > 128 * 128 / 6


def test_the_two_decks_share_spades_and_hearts():
    shared = [suit for suit in Suit if suit_icon(suit, False) == suit_icon(suit, True)]
    assert shared == [Suit.SPADES, Suit.HEARTS]
