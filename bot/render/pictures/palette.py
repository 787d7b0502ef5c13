"""The colours, and the one palette that lets sprites be pasted and encoded a byte a pixel."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import combinations

from PIL import Image

from bot.render.pictures.pen import Colour
from engine.cards import Suit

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
_SHADE = (0.70, 0.73, 0.78)

Blend = tuple[Colour, Colour, int]


def suit_ink(suit: Suit, four_colour: bool) -> Colour:
    """The colour a suit is printed in."""
    return (_INKS if four_colour else _TWO_COLOUR_INKS)[suit]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour a share of the way from one to another."""
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def shaded(colour: Colour) -> Colour:
    """A colour as it looks on a card that can't be played."""
    return tuple(round(level * share) for level, share in zip(colour, _SHADE, strict=True))


def _ramps(blends: Iterable[Blend]) -> list[Colour]:
    return list(
        dict.fromkeys(mix(a, b, i / steps) for a, b, steps in blends for i in range(steps + 1))
    )


@cache
def _face_colours() -> list[Colour]:
    """Every ink, and the blends found where two of them meet on a card."""
    inks = _INKS.values()
    return _ramps(
        [(PAPER, ink, 7) for ink in inks]
        + [(ground, ink, 4) for ink in inks for ground in (CREAM, GOLD)]
        + [(a, b, 2) for a, b in combinations(inks, 2)]
        + [(PAPER, GOLD, 3), (CREAM, HONEY, 2), (SKIN, BLACK, 4), (SKIN, RED, 3)]
        + [(NAVY, GOLD, 4), (NAVY, PAPER, 4), (IVORY, GOLD, 2)]
    )


@cache
def _all_colours() -> list[Colour]:
    faces = _face_colours()
    surroundings = _ramps(
        [
            *[(FELT, other, 5) for other in (PAPER, GOLD, FELT_DARK)],
            *[(FELT, other, 3) for other in (FELT_LIGHT, SKY, EDGE)],
            *[(PAPER, other, 4) for other in (EDGE, SKY)],
            (FELT_DARK, GOLD, 4),
            (FELT_DARK, PAPER, 4),
            (FELT_DARK, FELT_LIGHT, 5),
        ]
    )
    return [*faces, *map(shaded, faces), *(c for c in surroundings if c not in faces)]


@cache
def _swatch(faces_only: bool) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    colours = _face_colours() if faces_only else _all_colours()
    swatch.putpalette([level for colour in colours for level in colour])
    return swatch


def indexed(image: Image.Image, *, face: bool = False) -> Image.Image:
    """An RGB image in the shared palette; a `face` keeps to the colours that can be shaded."""
    return image.quantize(palette=_swatch(face), dither=Image.Dither.NONE)


def in_shade(face: Image.Image) -> Image.Image:
    """An indexed face with every colour swapped for its shaded twin."""
    twins = len(_face_colours())
    return face.point([(index + twins) % 256 for index in range(256)])


def bare_felt(size: tuple[int, int]) -> Image.Image:
    """An indexed image of nothing but felt."""
    felt = Image.new("P", size, _felt_index())
    felt.putpalette(_palette_bytes())
    return felt


@cache
def _felt_index() -> int:
    return _all_colours().index(FELT)


@cache
def _palette_bytes() -> bytes:
    return bytes(level for colour in _all_colours() for level in colour)


def png(image: Image.Image, compress_level: int = 1) -> bytes:
    """Encode an image, by default as fast as possible."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=compress_level)
    return file.getvalue()
