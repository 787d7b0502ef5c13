"""The double-ended figures on the jack, queen and king."""

from bot.render.pictures.palette import BLACK, BLUE, GOLD, PAPER, RED, SKIN
from bot.render.pictures.pen import Colour, Pen
from bot.render.pictures.symbols import draw_pip
from engine.cards import Rank, Suit

_LINE = 1.1


def draw_court(pen: Pen, rank: Rank, suit: Suit, ink: Colour) -> None:
    """Draw a figure and its upside-down twin around the pen, robed in the suit's ink."""
    trim = BLUE if ink == BLACK else BLACK if ink == RED else RED
    for end in pen.both_ends():
        # The head sits right of centre, clear of the index.
        head = end.at(7, -41, 1.08)
        _EMBLEMS[rank](end.at(41, -40), ink)
        _robe(end, ink, trim)
        _HEADS[rank](head, ink)
    pen.disc(0, 0, 11.5, BLACK)
    pen.disc(0, 0, 10.5, GOLD)
    pen.disc(0, 0, 8.5, PAPER)
    draw_pip(pen, suit, 12, ink)


def _robe(pen: Pen, ink: Colour, trim: Colour) -> None:
    pen.fill("M-43,0 C-38,-16 -22,-22 -4,-27 L18,-27 C34,-24 45,-18 43,0Z", ink)
    pen.fill("M-8,-25 L22,-25 12,0 -12,0Z", trim)
    for sash in "M-12,-23 Q-12,-10 -17,-2", "M25,-23 Q23,-10 17,-2":
        pen.stroke(sash, GOLD, 4)
    for x, y in (-29, -8), (-22, -14), (33, -15), (30, -7):
        pen.at(x, y).fill("M0,-3 L2.2,0 0,3 -2.2,0Z", PAPER)
    pen.stroke("M-42,0 L42,0", GOLD, 3)


def _face(pen: Pen) -> None:
    pen.fill("M-5,8 L-6,17 Q0,23 6,17 L5,8Z", SKIN, BLACK, _LINE)
    pen.fill("M-11,-12 L-11,0 C-11,9 -5,14 0,14 C5,14 11,9 11,0 L11,-12Z", SKIN, BLACK, _LINE)
    for side in pen.both_sides():
        side.disc(4.8, -1.2, 1.5, BLACK)
        side.stroke("M2.6,-4.8 Q5,-6.2 7.8,-4.6", BLACK, 0.9)
    pen.stroke("M0.3,0 L1.5,4.2 -0.7,4.6", BLACK, 0.8)


def _king(pen: Pen, ink: Colour) -> None:
    for side in pen.both_sides():
        side.fill("M0,-12 L13,-12 C17,-4 14,2 18,8 C20,15 12,17 0,15Z", PAPER, BLACK, _LINE)
    _face(pen)
    beard = "M-11,2 Q-8,8 0,7 Q8,8 11,2 C14,14 7,22 0,27 C-7,22 -14,14 -11,2Z"
    pen.fill(beard, PAPER, BLACK, _LINE)
    pen.stroke("M-2,11.5 L2,11.5", RED, 1.6)
    for side in pen.both_sides():
        side.fill("M0,6 Q4,4.5 9,10 Q3,11.5 0,8.5Z", PAPER, BLACK, 0.9)
        side.stroke("M4,15 Q4,18 2,21", BLACK, 0.7)
    pen.fill("M-14,-14 C-15,-29 15,-29 14,-14Z", ink)
    crown = "M-13,-9 L-18,-26 -8,-18 0,-29 8,-18 18,-26 13,-9 Q0,-11 -13,-9Z"
    pen.fill(crown, GOLD, BLACK, _LINE)
    for x, y in (-18, -26), (0, -29), (18, -26):
        _jewel(pen, x, y, GOLD)
    for x in -8, 0, 8:
        pen.disc(x, -14, 1.8, RED)


def _queen(pen: Pen, ink: Colour) -> None:
    hair = "M0,-18 C12,-18 17,-10 16,0 C15,8 22,12 20,19 C18,26 8,25 0,18Z"
    for side in pen.both_sides():
        side.fill(hair, GOLD, BLACK, _LINE)
        side.stroke("M13,5 C12,11 17,14 15,20", BLACK, 0.7)
    _face(pen)
    for side in pen.both_sides():
        side.fill("M0,-13 Q4,-6 12,-4 L13,-11 6,-16 0,-16Z", GOLD)
        side.stroke("M0,-13 Q4,-6 11,-4.5 M6,-1.6 L8,-2.6", BLACK, 0.9)
    pen.fill("M-3.6,8.2 Q-1.5,6.4 0,7.4 Q1.5,6.4 3.6,8.2 Q0,12.4 -3.6,8.2Z", RED)
    tiara = "M-12,-13 L-15,-23 -8,-20 -6,-26 -3,-22 0,-29 3,-22 6,-26 8,-20 15,-23 12,-13"
    pen.fill(tiara + "Q0,-18 -12,-13Z", ink)
    pen.stroke("M-12,-13 Q0,-18 12,-13", PAPER, 1.6)
    for x, y in (-15, -24), (0, -29), (15, -24):
        _jewel(pen, x, y, PAPER)
    for degrees in range(-60, 61, 30):
        pen.at(0, 16, degrees=degrees).disc(0, 8, 1.7, PAPER)


def _jack(pen: Pen, ink: Colour) -> None:
    for side in pen.both_sides():
        side.fill("M0,-12 L13,-12 Q15,-2 17,5 C18,12 10,13 0,10Z", BLACK)
    _face(pen)
    for side in pen.both_sides():
        side.fill("M0,19 L7,13 14,18 7,25Z", PAPER, BLACK, 0.9)
    pen.stroke("M-3.4,8 Q0,10.4 3.4,8", RED, 1.3)
    pen.fill("M2,-18 C2,-30 14,-34 25,-31 C20,-28 20,-20 6,-16Z", GOLD, BLACK, _LINE)
    pen.fill("M-13,-8 C-25,-14 -16,-26 -2,-25 C10,-25 20,-19 13,-10Z", ink)
    pen.fill("M-13,-7 Q0,-11 13,-9 L14,-13.5 Q0,-16 -14,-11.5Z", GOLD, BLACK, _LINE)
    _jewel(pen, 7, -17, PAPER)


def _jewel(pen: Pen, x: float, y: float, colour: Colour) -> None:
    pen.disc(x, y, 2.9, BLACK)
    pen.disc(x, y, 1.9, colour)


def _sword(pen: Pen, ink: Colour) -> None:
    pen.fill("M0,-33 L3.5,-26 3.5,10 -3.5,10 -3.5,-26Z", PAPER, BLACK, _LINE)
    pen.stroke("M0,-24 L0,9", BLACK, 0.6)
    pen.stroke("M0,10 L0,30", ink, 3.6)
    pen.fill("M-8,9 L8,9 8,13 -8,13Z", GOLD, BLACK, _LINE)


def _flower(pen: Pen, ink: Colour) -> None:
    pen.stroke("M0,-12 Q3,8 -2,30", BLACK, 1.4)
    pen.fill("M1,10 Q1,1 8,-2 Q9,7 1,10Z M1,4 Q-6,2 -6,-5 Q1,-3 1,4Z", ink)
    for petal in range(5):
        pen.at(0, -17, degrees=72 * petal).disc(0, -5, 3.9, RED)
    pen.disc(0, -17, 2.8, GOLD)


def _halberd(pen: Pen, ink: Colour) -> None:
    pen.stroke("M0,-18 L0,30", BLACK, 2.2)
    pen.fill("M0,-33 Q6,-22 0,-14 Q-6,-22 0,-33Z", GOLD, BLACK, _LINE)
    pen.fill("M1,-11 L10,-9 6,-4 10,1 1,2Z", ink)


_HEADS = {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king}
_EMBLEMS = {Rank.JACK: _halberd, Rank.QUEEN: _flower, Rank.KING: _sword}
