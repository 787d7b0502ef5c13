"""Suit pips, action signs and lettering, each centred on the pen."""

from bot.render.pictures.pen import Colour, Pen
from engine.cards import Suit
from engine.rules import Action

# The right half of each pip, in a box 100 high.
_STEM = "M0,8 L4,8 C4,32 9,43 19,50 L0,50Z"
_HALF_PIPS = {
    Suit.SPADES: "M0,-52 C12,-30 45,-14 45,11 C45,36 12,41 0,16Z" + _STEM,
    Suit.HEARTS: "M0,-25 C4,-39 13,-46 25,-46 C39,-46 48,-35 48,-21 C48,6 14,24 0,50Z",
    Suit.CLUBS: "M0,-16 L12,-14 Q7,-3 16,-5 L10,18 L0,14Z" + _STEM,
    Suit.DIAMONDS: "M0,-53 Q18,-24 41,0 Q18,24 0,53Z",
}

# Centre lines in a box 16 wide and 26 high, narrow so that a tight fan still shows them whole.
_SIX = "M5,-12.5 C-3,-15 -8,-9 -8,3 C-8,10 -5,13 0,13 C5,13 8,10 8,5 C8,0 5,-3 0.5,-3 Q-6,-3 -8,3"
_GLYPHS = {
    "0": "M0,-13 C5,-13 6,-8 6,0 C6,8 5,13 0,13 C-5,13 -6,8 -6,0 C-6,-8 -5,-13 0,-13",
    "1": "M-2.5,-10 L1.5,-13 1.5,13",
    "2": "M-7.5,-7 C-7,-15 7.5,-15.5 7.5,-6 C7.5,0 -3,5 -7.5,13 L8,13",
    "3": "M-7,-9 C-4,-15 7,-14.5 7,-7 Q7,-1 -1,-1 Q8,-1 8,6 C8,15 -5,15 -8,9",
    "4": "M4,13 L4,-13 -9,6 9,6",
    "5": "M6.5,-13 L-5.5,-13 -6.5,-1 C0,-6 8,-3 8,5 C8,15 -5,15 -7.5,9",
    "6": _SIX,
    "7": "M-8,-13 L8,-13 Q0,-1 -2.5,13",
    "8": "M0,-1 C-9,-1 -9.5,-13 0,-13 C9.5,-13 9,-1 0,-1 C-10.5,-1 -11,13 0,13 C11,13 10.5,-1 0,-1",
    "9": _SIX,
    "A": "M-9,13 L0,-13 9,13 M-6,5.5 L6,5.5",
    "J": "M0,-13 L6,-13 6,5 C6,15.5 -7,15.5 -7,6",
    "Q": "M0,-13 C6,-13 9,-8 9,0 C9,8 6,13 0,13 C-6,13 -9,8 -9,0 C-9,-8 -6,-13 0,-13 M2,5 L10,14",
    "K": "M-7,-13 L-7,13 M7.5,-13 L-7,3 M-2,-2 L8.5,13",
    "+": "M-5.5,0 L5.5,0 M0,-5.5 L0,5.5",
    "?": "M-7,-7 C-7,-15 7.5,-15.5 7.5,-6.5 C7.5,-1 0,-1 0,5 M0,12.5 L0,13",
}
_WIDTHS = {"0": 19, "1": 11, "+": 17}
_USUAL_WIDTH = 22

SPARKLE = "M0,-8 Q1,-1 8,0 Q1,1 0,8 Q-1,1 -8,0 Q-1,-1 0,-8Z"
_RING = (
    "M0,-12 C6.6,-12 12,-6.6 12,0 C12,6.6 6.6,12 0,12"
    " C-6.6,12 -12,6.6 -12,0 C-12,-6.6 -6.6,-12 0,-12"
)


def draw_pip(pen: Pen, suit: Suit, size: float, colour: Colour) -> None:
    """Draw a suit's sign `size` high."""
    for side in pen.at(0, 0, size / 100).both_sides():
        side.fill(_HALF_PIPS[suit], colour)
        if suit is Suit.CLUBS:
            side.disc(0, -27, 23, colour)
            side.disc(27, 11, 23, colour)


def text_width(text: str) -> float:
    """How wide `draw_text` makes a text at the pen's scale."""
    return sum(_WIDTHS.get(character, _USUAL_WIDTH) for character in text)


def draw_text(pen: Pen, text: str, colour: Colour, weight: float = 5) -> None:
    """Draw digits, rank letters, `+` or `?`, about 30 high."""
    for i, character in enumerate(text):
        x = text_width(text[:i]) + (text_width(character) - text_width(text)) / 2
        glyph = pen.at(x, 0, degrees=180 if character == "9" else 0)
        glyph.stroke(_GLYPHS[character], colour, weight)


def draw_action(pen: Pen, action: Action, colour: Colour) -> None:
    """Draw an action's sign, about 30 wide."""
    if action is Action.SKIP:
        pen.stroke(_RING + "M-8,8 L8,-8", colour, 4.6)
    elif action is Action.REVERSE:
        for end in pen.both_ends():
            end.stroke("M-11,-3 Q-10,-8 -4,-8 L4,-8", colour, 4.6)
            end.fill("M4,-14.5 L13.5,-8 4,-1.5Z", colour, colour, 1.2)
    else:
        draw_text(pen.at(0, 0, 0.76), "+2", colour, 5.8)
