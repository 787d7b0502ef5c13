"""Suit icons to upload as application emojis."""

from bot.render.pictures.palette import EDGE, PAPER, png, suit_ink
from bot.render.pictures.pen import Pen, rounded
from bot.render.pictures.symbols import draw_pip
from engine.cards import Suit

_SIZE = 128


def suit_icon(suit: Suit, four_colour: bool) -> bytes:
    """A suit on a white tile, which keeps its true colour readable on any theme or button."""
    pen = Pen.centred((_SIZE, _SIZE), (*EDGE, 0))
    pen.fill(rounded(_SIZE, _SIZE, 28), EDGE)
    pen.fill(rounded(_SIZE - 6, _SIZE - 6, 25), PAPER)
    draw_pip(pen, suit, 102, suit_ink(suit, four_colour))
    return png(pen.finish(), compress_level=6)
