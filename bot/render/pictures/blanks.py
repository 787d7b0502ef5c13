"""The unprinted cards that a hand's faces are pasted on, and the mark of a drawn card.

Palette images can't be blended, so each smooth corner is drawn over the colour it will lie on.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.render.pictures.faces import CARD_HEIGHT, CARD_OUTLINE, CARD_RADIUS, CARD_WIDTH
from bot.render.pictures.palette import EDGE, FELT, FELT_DARK, FELT_LIGHT, PAPER, SKY, indexed, mix
from bot.render.pictures.pen import Colour, Pen, rounded
from bot.render.pictures.symbols import SPARKLE

TAB_SIZE = (28, 18)
_TAB_OUTLINE = "M-14,9 L-14,-1 Q-14,-9 -6,-9 L6,-9 Q14,-9 14,-1 L14,9Z"
_CARD_SIZE = (CARD_WIDTH, CARD_HEIGHT)


class Sprite(NamedTuple):
    """An indexed image, and the pixels of it to paste."""

    image: Image.Image
    mask: Image.Image


@cache
def blank_card(paper: Colour, drawn: bool, top_left: Colour, bottom_left: Colour) -> Sprite:
    """An empty card whose left corners lie on the given colours, and its right ones on felt."""
    pen = Pen.centred(_CARD_SIZE, FELT)
    pen.fill("M0,0 L-99,0 -99,-99 0,-99Z", top_left)
    pen.fill("M0,0 L-99,0 -99,99 0,99Z", bottom_left)
    rim, width = (SKY, 2) if drawn else (EDGE, 1)
    pen.fill(CARD_OUTLINE, rim)
    # Pillow's fills include their far edges, which would thin the right and bottom of the rim.
    inset = 2 * width + 1 / pen.oversize
    inside = rounded(CARD_WIDTH - inset, CARD_HEIGHT - inset, CARD_RADIUS - width)
    pen.fill(inside, paper)
    return Sprite(indexed(pen.finish()), _mask(_CARD_SIZE, CARD_OUTLINE))


@cache
def drawn_tab(ground: Colour) -> Sprite:
    """The sparkling tab that stands on top of a card just drawn."""
    pen = Pen.centred(TAB_SIZE, ground)
    pen.fill(_TAB_OUTLINE, SKY)
    pen.at(0, 1).fill(SPARKLE, PAPER)
    return Sprite(indexed(pen.finish()), _mask(TAB_SIZE, _TAB_OUTLINE))


@cache
def empty_place() -> Image.Image:
    """The hollow where a card would lie."""
    pen = Pen.centred((CARD_WIDTH + 4, CARD_HEIGHT + 4), FELT)
    draw_empty_place(pen)
    return indexed(pen.finish())


def draw_empty_place(pen: Pen) -> None:
    """Draw a card-shaped hollow in the felt."""
    pen.fill(CARD_OUTLINE, mix(FELT, FELT_DARK, 0.6), FELT_LIGHT, 3)


@cache
def _mask(size: tuple[int, int], outline: str) -> Image.Image:
    pen = Pen.centred(size, (0, 0, 0))
    pen.fill(outline, PAPER)
    return pen.finish().convert("L").point(lambda cover: 255 * (cover > 24), "1")
