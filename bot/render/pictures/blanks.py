"""The unprinted cards that a hand's faces are pasted on, and the mark of a drawn card.

Palette images can't be blended, so each smooth corner is drawn over the colour it will lie on.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.render.pictures.faces import CARD_HEIGHT, CARD_OUTLINE, CARD_RADIUS, CARD_WIDTH
from bot.render.pictures.palette import EDGE, FELT, PAPER, SKY, indexed, shaded
from bot.render.pictures.pen import Colour, Pen, rounded
from bot.render.pictures.symbols import SPARKLE

TAB_SIZE = (28, 17)


class Look(NamedTuple):
    """How one card in a hand is shown."""

    raised: bool
    drawn: bool
    shade: bool

    @property
    def paper(self) -> Colour:
        """The colour of the card where nothing is printed."""
        return shaded(PAPER) if self.shade else PAPER


@cache
def blank_card(look: Look, behind: Look | None) -> Image.Image:
    """An empty card whose left edge lies on the card `behind`, or on the felt."""
    pen = Pen.on_sheet((CARD_WIDTH, CARD_HEIGHT), FELT).at(CARD_WIDTH / 2, CARD_HEIGHT / 2)
    if behind and behind.raised >= look.raised:
        pen.fill("M0,0 L-99,0 -99,-99 0,-99Z", behind.paper)
    if behind and behind.raised <= look.raised:
        pen.fill("M0,0 L-99,0 -99,99 0,99Z", behind.paper)
    rim, width = (SKY, 2) if look.drawn else (EDGE, 1)
    pen.fill(CARD_OUTLINE, rim)
    inside = rounded(CARD_WIDTH - 2 * width, CARD_HEIGHT - 2 * width, CARD_RADIUS - width)
    pen.fill(inside, look.paper)
    return indexed(pen.finish())


@cache
def card_mask() -> Image.Image:
    """Every pixel that a card touches."""
    pen = Pen.on_sheet((CARD_WIDTH, CARD_HEIGHT), (0, 0, 0))
    pen.at(CARD_WIDTH / 2, CARD_HEIGHT / 2).fill(CARD_OUTLINE, PAPER)
    return pen.finish().convert("L").point(lambda cover: 255 * (cover > 24), "1")


@cache
def drawn_tab() -> Image.Image:
    """The sparkling tab that stands on top of a card just drawn."""
    pen = Pen.on_sheet(TAB_SIZE, FELT).at(TAB_SIZE[0] / 2, 0)
    pen.at(0, 20).fill(rounded(TAB_SIZE[0], 40, 8), SKY)
    pen.at(0, 9.5).fill(SPARKLE, PAPER)
    return indexed(pen.finish())
