"""The middle of the table: the stock, the top card, and the suit called or the draw chain."""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.render.pictures.drawing import Sprite, at, pip, shape, sprite, text
from bot.render.pictures.faces import CARD_HEIGHT, CARD_SCALE, Deck, card_sprite
from bot.render.pictures.palette import BLACK, FELT_LIGHT, GOLD, PAPER, suit_ink
from engine.cards import Card, Suit
from engine.effects import Effect

WIDTH = 600
"""About twice what a phone shows, and more than Discord's 400 on a desktop."""
HEIGHT = CARD_HEIGHT + 8
_SPACING = 140
_PILE_SIZE, _SIGN_SIZE = (116, HEIGHT), (140, 140)
_STOCK_STEPS = (1, 2, 10, 25)
"""The stock sizes at which the pile gains a layer."""


class Piles(NamedTuple):
    """What lies in the middle of the table."""

    top: Card
    suit: Suit | None
    """The suit in force. None while a wild card waits for one, or a joker takes any."""
    stock_size: int
    chain: int = 0
    effect: Effect = Effect.PLAIN
    """What the top card did for whoever played it."""


def paste_piles(canvas: Image.Image, top: int, piles: Piles, deck: Deck) -> None:
    """Draw the top card in the middle, with the stock on its left and any sign on its right."""
    x, y = canvas.width // 2, top + HEIGHT // 2
    _stock(bisect_right(_STOCK_STEPS, piles.stock_size)).paste(canvas, x - _SPACING, y)
    _count(piles.stock_size).paste(canvas, x - _SPACING, y)
    card_sprite(piles.top, deck, effect=piles.effect).paste(canvas, x, y)
    if piles.chain:
        _chain_sign(piles.chain).paste(canvas, x + _SPACING, y)
    else:
        called = piles.effect is Effect.WILD
        _suit_sign(piles.suit, called, deck.four_colour).paste(canvas, x + _SPACING, y)


@cache
def _stock(layers: int) -> Sprite:
    under = [at(3 * depth, depth, shape("blank")) for depth in range(layers - 1, 0, -1)]
    pile = at(0, 0, *under, shape("back" if layers else "hollow"), scale=CARD_SCALE * 0.92)
    return sprite(_PILE_SIZE, pile)


@cache
def _count(stock_size: int) -> Sprite:
    height = 28 if stock_size < 100 else 21
    return sprite((52, 32), text(stock_size, height, PAPER if stock_size else FELT_LIGHT))


@cache
def _suit_sign(suit: Suit | None, called: bool, four_colour: bool) -> Sprite:
    """The suit in force. It is large only for a wild card, whose own suit doesn't count."""
    if suit:
        # A diamond has the least ink, so it needs more height to carry the same weight.
        inside = pip(suit, 88 if suit is Suit.DIAMONDS else 76, suit_ink(suit, four_colour))
    else:
        places = (0, -35), (35, 0), (0, 35), (-35, 0)
        inside = text("?" * called, 32, BLACK) + "".join(
            at(x, y, pip(each, 26, suit_ink(each, four_colour)))
            for each, (x, y) in zip(Suit, places, strict=True)
        )
    return sprite(_SIGN_SIZE, at(0, 0, shape("suit-sign"), inside, scale=0.95 if called else 0.6))


@cache
def _chain_sign(chain: int) -> Sprite:
    count = text(f"+{chain}", 46 if chain < 10 else 38, PAPER)
    return sprite(_SIGN_SIZE, shape("chain-sign", GOLD), at(-2, 0, count))
