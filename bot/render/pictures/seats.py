"""The public table: every seat with its card count, whose turn it is, and the piles."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render.pictures.drawing import Sprite, at, box, disc, shape, sprite, text
from bot.render.pictures.faces import Deck
from bot.render.pictures.palette import FELT_DARK, GOLD, NAVY, PAPER, RED, SERIES_COLOURS, felt, png
from bot.render.pictures.piles import HEIGHT as PILES_HEIGHT
from bot.render.pictures.piles import WIDTH, Piles, paste_piles

ROBOT, PERSON = "robot", "person"
HEIGHT = 112
_WIDEST_SEAT = 128
_FACE_Y, _COUNT_Y = 40, 92
_COLOURS = tuple(SERIES_COLOURS.values())


class Sitter(NamedTuple):
    """Who sits in a seat, and how many cards they hold."""

    face: str
    """`ROBOT`, or what `initial` gives."""
    cards: int


def initial(name: str) -> str:
    """A name's first letter without its accent, or `PERSON` if the font may not have it."""
    first = next(filter(str.isalnum, unicodedata.normalize("NFKD", name)), "")
    return first.upper() if first and first.isascii() else PERSON


def table_picture(
    piles: Piles, sitters: Sequence[Sitter], turn: int, direction: int, deck: Deck
) -> bytes:
    """The seats from left to right in their colours, with arrows for a direction of 1 or -1."""
    canvas = felt(WIDTH, HEIGHT + PILES_HEIGHT)
    canvas.paste(_rail(len(sitters), direction))
    for seat, (face, cards) in enumerate(sitters):
        x = seat_x(seat, len(sitters))
        _face(seat, face, seat == turn).paste(canvas, x, _FACE_Y)
        _count(cards).paste(canvas, x, _COUNT_Y)
    paste_piles(canvas, HEIGHT, piles, deck)
    return png(canvas)


def seat_x(seat: float, seats: int) -> int:
    """Where a seat's middle is."""
    return round(WIDTH / 2 + (seat - (seats - 1) / 2) * min(WIDTH / seats, _WIDEST_SEAT))


@cache
def _rail(seats: int, direction: int) -> Image.Image:
    arrow = at(0, 0, shape("chevron"), scale=(0.6 if seats > 5 else 0.9) * direction)
    arrows = (
        at(seat_x(gap + 0.5, seats) - WIDTH / 2, _FACE_Y - HEIGHT / 2, arrow)
        for gap in range(seats - 1)
    )
    return sprite((WIDTH, HEIGHT), box(WIDTH, HEIGHT, 0, FELT_DARK), *arrows).image


@lru_cache(maxsize=512)
def _face(seat: int, face: str, on_turn: bool) -> Sprite:
    mark = shape(face, FELT_DARK) if face in (ROBOT, PERSON) else text(face, 25, FELT_DARK)
    plain = disc(24, _COLOURS[seat]) + mark
    if on_turn:
        return sprite((72, 72), disc(34, GOLD), disc(30, FELT_DARK), at(0, 0, plain, scale=1.1))
    return sprite((50, 50), at(0, 0, plain, scale=0.92))


@cache
def _count(cards: int) -> Sprite:
    """A small card back beside the number. It turns red for a last card."""
    back = at(-19, 0, box(20, 28, 4, PAPER), box(15, 23, 2, RED if cards == 1 else NAVY))
    number = at(-4, 0, text(cards, 23 if cards < 100 else 17, PAPER, "start"))
    return sprite((72, 30), at(6 * (cards < 10), 0, back, number))
