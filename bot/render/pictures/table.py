"""The picture of the table: stock, top card, declared suit, direction and draw chain."""

from bisect import bisect_right
from functools import cache, lru_cache

from PIL import Image

from bot.render.pictures import palette
from bot.render.pictures.blanks import draw_empty_place
from bot.render.pictures.faces import (
    CARD_HEIGHT,
    CARD_OUTLINE,
    CARD_WIDTH,
    FACE_INSET,
    card_face,
)
from bot.render.pictures.palette import EDGE, FELT, FELT_DARK, FELT_LIGHT, GOLD, NAVY, PAPER, RED
from bot.render.pictures.pen import Pen, rounded
from bot.render.pictures.symbols import draw_pip, draw_text, text_width
from engine.cards import Card, Rank, Suit
from engine.rules import ActionCards

_WIDTH, _HEIGHT = 560, 212
_MIDDLE = _HEIGHT // 2
_SIGN_SIZE, _SIGN_X = 140, 434
# The centres of the stock and the discards, without and with a sign beside them.
_PILES = {False: (200, 360), True: (122, 278)}
_STOCK_STEPS = (1, 2, 6, 16, 30)
"""The stock sizes at which the pile gains a layer."""


def table_picture(
    top: Card,
    suit: Suit | None,
    stock_size: int,
    direction: int,
    chain: int,
    action_cards: ActionCards,
    four_colour: bool,
) -> bytes:
    """The table. `suit` counts only on an eight, where None means it is still to be declared.

    A `direction` of 1 is drawn clockwise, -1 anticlockwise, and 0 not at all.
    """
    declared = suit if top.rank is Rank.EIGHT else None
    layers = bisect_right(_STOCK_STEPS, stock_size)
    return _table(top, declared, layers, direction, chain, action_cards, four_colour)


@lru_cache(maxsize=1024)
def _table(
    top: Card,
    declared: Suit | None,
    layers: int,
    direction: int,
    chain: int,
    action_cards: ActionCards,
    four_colour: bool,
) -> bytes:
    sign = None
    if chain:
        sign = _chain_sign(chain)
    elif top.rank is Rank.EIGHT:
        sign = _suit_sign(declared, four_colour)
    picture = _backdrop(layers, direction, sign is not None).copy()
    left = _PILES[sign is not None][1] - CARD_WIDTH // 2
    face = card_face(top, action_cards, four_colour)
    picture.paste(face, (left + FACE_INSET, _MIDDLE - CARD_HEIGHT // 2 + FACE_INSET))
    if sign:
        picture.paste(sign, (_SIGN_X - _SIGN_SIZE // 2, _MIDDLE - _SIGN_SIZE // 2))
    return palette.png(picture, compress_level=2)


@lru_cache(maxsize=36)
def _backdrop(layers: int, direction: int, signed: bool) -> Image.Image:
    pen = Pen.on_sheet((_WIDTH, _HEIGHT), FELT_DARK, oversize=3)
    centre = pen.at(_WIDTH / 2, _MIDDLE)
    centre.fill(rounded(_WIDTH - 8, _HEIGHT - 8, 56), FELT, FELT_LIGHT, 2)
    if direction:
        for end in centre.both_sides()[direction < 0].both_ends():
            end.stroke("M240,-54 Q266,-10 250,34", GOLD, 7)
            end.at(249, 36, degrees=24).fill("M-13,-3 L13,-3 0,21Z", GOLD, GOLD, 2)
    stock_x, discards_x = _PILES[signed]
    _stock(pen.at(stock_x, _MIDDLE), layers)
    for degrees in -8, 5, 0:
        _card(pen.at(discards_x, _MIDDLE, degrees=degrees), shadow=degrees != 0)
    return palette.indexed(pen.finish())


def _card(pen: Pen, shadow: bool) -> None:
    if shadow:
        pen.at(1, 3).fill(CARD_OUTLINE, FELT_DARK)
    pen.fill(CARD_OUTLINE, PAPER, EDGE, 1.2)


def _stock(pen: Pen, layers: int) -> None:
    if not layers:
        draw_empty_place(pen)
        pen.stroke("M-18,-18 L18,18 M18,-18 L-18,18", FELT_LIGHT, 7)
        return
    for layer in range(layers):
        rise = 3 * (layer - (layers - 1) / 2)
        top = pen.at(-rise, -rise)
        _card(top, shadow=layer == 0)
    top.fill(rounded(CARD_WIDTH - 12, CARD_HEIGHT - 12, 6), NAVY)
    top.stroke(rounded(CARD_WIDTH - 22, CARD_HEIGHT - 22, 3), GOLD, 1.3)
    for row in range(-5, 6):
        for column in range(-3, 4):
            if (row + column) % 2:
                lozenge = top.at(column * 12, row * 12)
                lozenge.fill("M0,-8 L8,0 0,8 -8,0Z", palette.mix(PAPER, NAVY, 0.75))
    for radius, colour in (32, NAVY), (28, GOLD), (26.5, NAVY):
        top.disc(0, 0, radius, colour)
    for quarter, suit in enumerate(Suit):
        draw_pip(top.at(0, 0, degrees=90 * quarter).at(0, -14), suit, 15, GOLD)


@cache
def _suit_sign(declared: Suit | None, four_colour: bool) -> Image.Image:
    pen = Pen.centred((_SIGN_SIZE, _SIGN_SIZE), FELT)
    pen.disc(4, 3, 64, FELT_DARK)
    pen.fill("M-69,0 L-52,-16 -52,16Z", GOLD)
    pen.disc(4, 0, 64, GOLD)
    pen.disc(4, 0, 57, PAPER)
    if declared:
        # A diamond has the least ink, so it needs more height to carry the same weight.
        size = 96 if declared is Suit.DIAMONDS else 82
        draw_pip(pen.at(4, 0), declared, size, palette.suit_ink(declared, four_colour))
    else:
        for suit, (x, y) in zip(Suit, ((0, -37), (37, 0), (0, 37), (-37, 0)), strict=True):
            draw_pip(pen.at(4 + x, y), suit, 27, palette.suit_ink(suit, four_colour))
        draw_text(pen.at(4, 0, 1.15), "?", palette.BLACK)
    return palette.indexed(pen.finish())


@lru_cache(maxsize=32)
def _chain_sign(chain: int) -> Image.Image:
    pen = Pen.centred((_SIGN_SIZE, _SIGN_SIZE), FELT)
    for radius, colour in (1, GOLD), (0.9, RED):
        for point in range(14):
            pen.at(0, 0, radius, point * 360 / 14).fill("M0,0 L-13,-55 0,-69 13,-55Z", colour)
    text = f"+{chain}"
    draw_text(pen.at(-1, 0, min(1.9, 86 / text_width(text))), text, PAPER)
    return palette.indexed(pen.finish())
