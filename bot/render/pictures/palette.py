"""The colours, and the one palette that lets sprites be pasted and encoded a byte a pixel."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import combinations

from PIL import Image, ImageChops

from engine.cards import Suit

Colour = tuple[int, ...]

PAPER = (255, 255, 255)
BLACK = (26, 28, 40)
RED = (214, 30, 50)
GREEN = (8, 132, 62)
BLUE = (22, 96, 216)
GOLD = (244, 184, 44)
IVORY = (255, 251, 238)
CREAM = (255, 240, 184)
HONEY = (255, 220, 120)
SKIN = (255, 216, 184)
FELT = (18, 98, 72)
FELT_DARK = (10, 62, 48)
FELT_LIGHT = (56, 142, 108)
EDGE = (84, 100, 104)
SKY = (40, 168, 255)
NAVY = (36, 48, 112)

_INKS = {Suit.SPADES: BLACK, Suit.HEARTS: RED, Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}
_TWO_COLOUR_INKS = _INKS | {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED}
SHADE = (168, 175, 186)
"""What white becomes on a card that can't be played."""

SERIES_COLOURS = {
    "🔵": (85, 172, 238),
    "🔴": (236, 66, 86),
    "🟡": (253, 213, 98),
    "🟢": (120, 190, 89),
    "🟣": (176, 142, 226),
    "🟠": (244, 144, 12),
    "⚪": (236, 237, 238),
}
SERIES_MARKS = tuple(SERIES_COLOURS)
"""The emoji whose colours seats and chart lines take, in order, so that text can be the legend."""


def suit_ink(suit: Suit, four_colour: bool) -> Colour:
    """The colour a suit is printed in."""
    return (_INKS if four_colour else _TWO_COLOUR_INKS)[suit]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour a share of the way from one to another."""
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def shaded(colour: Colour) -> Colour:
    """A colour as it looks on a card that can't be played."""
    return tuple(level * shade // 255 for level, shade in zip(colour, SHADE, strict=True))


@cache
def palette_bytes() -> bytes:
    """Felt first, then every ink and the blends found where two of them meet."""
    inks = _INKS.values()
    faces = _ramps(
        [(PAPER, ink, 7) for ink in inks]
        + [(ground, ink, 4) for ink in inks for ground in (CREAM, GOLD)]
        + [(a, b, 2) for a, b in combinations(inks, 2)]
        + [(PAPER, GOLD, 3), (CREAM, HONEY, 2), (SKIN, BLACK, 4), (SKIN, RED, 3)]
        + [(NAVY, GOLD, 4), (NAVY, PAPER, 4), (IVORY, GOLD, 2), (PAPER, EDGE, 4)]
    )
    surroundings = _ramps(
        [(FELT, other, 3) for other in (FELT_DARK, FELT_LIGHT, GOLD, EDGE)]
        + [(FELT_DARK, other, 4) for other in (PAPER, GOLD, SKY)]
        + [(PAPER, SKY, 3)]
        + [(FELT_DARK, colour, 4) for colour in SERIES_COLOURS.values()]
    )
    colours = dict.fromkeys([*surroundings, *faces, *map(shaded, faces)])
    return bytes(level for colour in colours for level in colour)


def felt(width: int, height: int) -> Image.Image:
    """An empty canvas in the shared palette, whose first colour is the felt."""
    canvas = Image.new("P", (width, height))
    canvas.putpalette(palette_bytes())
    return canvas


def png(image: Image.Image) -> bytes:
    """An image as a PNG file."""
    file = BytesIO()
    # Pillow's default level is three times as slow, for a file that is only a sixth smaller.
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the shared palette."""
    return image.quantize(palette=felt(1, 1), dither=Image.Dither.NONE)


def in_shade(image: Image.Image) -> Image.Image:
    """An image in the shared palette, as it looks on a card that can't be played."""
    return image.point(list(_shade_table()))


@cache
def _shade_table() -> bytes:
    """For each colour of the palette, the nearest to its shaded self."""
    colours = Image.frombytes("RGB", (256, 1), palette_bytes().ljust(3 * 256, b"\0"))
    return indexed(ImageChops.multiply(colours, Image.new("RGB", colours.size, SHADE))).tobytes()


def _ramps(blends: Iterable[tuple[Colour, Colour, int]]) -> list[Colour]:
    return [mix(a, b, i / steps) for a, b, steps in blends for i in range(steps + 1)]
