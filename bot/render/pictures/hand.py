"""One player's position: the piles, and under them the tops of the cards in their hand."""

import math
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from bot.render.pictures.drawing import Sprite, at, shape, sprite
from bot.render.pictures.faces import CARD_HEIGHT, CARD_SCALE, CARD_WIDTH, Deck, card_sprite
from bot.render.pictures.palette import felt, png
from bot.render.pictures.piles import HEIGHT as PILES_HEIGHT
from bot.render.pictures.piles import WIDTH, Piles, paste_piles
from engine.cards import Card

ROW_HEIGHT = 111
LIFT = 15
_RESTING_TOP = 27
_MARGIN = 10
_ROW_CARDS = 15
# The tightest step shows just each card's index, and the loosest leaves a gap between cards.
_TIGHT_STEP, _LOOSE_STEP = 32, CARD_WIDTH + 5


class _Held(NamedTuple):
    card: Card
    raised: bool
    dimmed: bool
    drawn: bool


class Layout(NamedTuple):
    """Where a hand's cards go."""

    width: int
    step: int
    rows: tuple[slice, ...]
    """The part of the hand that each row holds."""

    def left(self, cards: int) -> int:
        """Where a centred row of so many cards begins."""
        return (self.width - CARD_WIDTH - self.step * (cards - 1)) // 2


@cache
def lay_out(count: int) -> Layout:
    """Share cards among even rows so that every index shows."""
    # Past three full rows the picture grows both ways, since Discord shrinks a tall one.
    most = max(_ROW_CARDS, math.ceil(math.sqrt(count * 4.4)))
    rows = max(1, math.ceil(count / most))
    gaps = max(1, math.ceil(count / rows) - 1)
    ends = CARD_WIDTH + 2 * _MARGIN
    step = min(max((WIDTH - ends) // gaps, _TIGHT_STEP), _LOOSE_STEP)
    starts = [math.ceil(count * row / rows) for row in range(rows + 1)]
    width = max(WIDTH, ends + step * gaps)
    return Layout(width, step, tuple(slice(*row) for row in pairwise(starts)))


def position_picture(
    piles: Piles | None,
    hand: Sequence[Card],
    deck: Deck,
    playable: Collection[Card] | None = None,
    drawn: Sequence[Card] = (),
) -> bytes:
    """Any piles above a hand, with a tab on each card just drawn.

    Playable cards are raised and the rest dimmed. With `playable` None, all lie level and bright.
    """
    unmarked, held = list(drawn), []
    for card in hand:
        raised = playable is not None and card in playable
        marked = card in unmarked
        if marked:
            unmarked.remove(card)
        held.append(_Held(card, raised, playable is not None and not raised, marked))
    return _picture(piles, tuple(held), deck)


# A waiting player's picture is asked for after every move, and seldom changes.
@lru_cache(maxsize=1024)
def _picture(piles: Piles | None, held: tuple[_Held, ...], deck: Deck) -> bytes:
    layout = lay_out(len(held))
    top = PILES_HEIGHT if piles else 0
    canvas = felt(layout.width, top + ROW_HEIGHT * len(layout.rows))
    if piles:
        paste_piles(canvas, 0, piles, deck)
    for number, part in enumerate(layout.rows):
        # Each row has a canvas of its own, which cuts its cards off above the next row.
        row = felt(layout.width, ROW_HEIGHT)
        x = layout.left(len(held[part])) + CARD_WIDTH // 2
        for card, raised, dimmed, drawn in held[part]:
            y = _RESTING_TOP + CARD_HEIGHT // 2 - LIFT * raised
            card_sprite(card, deck, dimmed).paste(row, x, y)
            if drawn:
                _drawn_mark().paste(row, x, y)
            x += layout.step
        canvas.paste(row, (0, top + ROW_HEIGHT * number))
    return png(canvas)


@cache
def _drawn_mark() -> Sprite:
    return sprite((CARD_WIDTH + 4, CARD_HEIGHT + 28), at(0, 0, shape("drawn"), scale=CARD_SCALE))
