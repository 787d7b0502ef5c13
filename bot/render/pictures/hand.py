"""The picture of a hand: one fan, two, or the rows of a card rack."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.render.pictures.blanks import TAB_SIZE, Look, blank_card, card_mask, drawn_tab
from bot.render.pictures.faces import CARD_HEIGHT, CARD_WIDTH, FACE_INSET, card_face
from bot.render.pictures.palette import FELT_DARK, FELT_LIGHT, bare_felt, indexed, png
from engine.cards import Card
from engine.rules import ActionCards

LIFT = 18
_MARGIN = 12
_HEADROOM = TAB_SIZE[1] + 3 + LIFT
_FAN_HEIGHT = _HEADROOM + CARD_HEIGHT + _MARGIN
_LEDGE_HEIGHT = 6
# Discord shrinks a picture to fit 400 × 300 on a desktop, and to 300 wide on a phone.
_MIN_WIDTH, _FULL_WIDTH, _FULL_HEIGHT = 480, 600, 450
_ROW_CARDS = 13
# The tightest step shows just the index; the loosest overlap hides just the far index.
_TIGHT_STEP, _LOOSE_STEP, _APART_STEP = 38, 86, CARD_WIDTH + 10
_APART_CARDS = 3
_INDEX_HEIGHT, _BADGED_INDEX_HEIGHT = 74, 106


@dataclass(frozen=True)
class Layout:
    """Where a hand's cards go."""

    width: int
    row_height: int
    step: int
    rows: tuple[range, ...]
    """The places in the hand that each row holds."""

    def left(self, row: range) -> int:
        """Where a centred row begins."""
        return (self.width - CARD_WIDTH - self.step * (len(row) - 1)) // 2


@lru_cache(maxsize=512)
def lay_out(count: int, badges: bool) -> Layout:
    """Share cards among even rows so that every index shows, and every badge if there are any."""
    # Past four full rows, the picture grows both ways so as to stay about square.
    most = max(_ROW_CARDS, math.ceil(math.sqrt(count * 3.25)))
    rows = max(1, math.ceil(count / most))
    gaps = max(1, math.ceil(count / rows) - 1)
    ends = CARD_WIDTH + 2 * _MARGIN
    step = min(max((_FULL_WIDTH - ends) // gaps, _TIGHT_STEP), _LOOSE_STEP)
    if count <= _APART_CARDS:
        step = _APART_STEP
    row_height = _FAN_HEIGHT
    if rows * row_height > _FULL_HEIGHT:
        shown = _BADGED_INDEX_HEIGHT if badges else _INDEX_HEIGHT
        row_height = max(_FULL_HEIGHT // rows, _HEADROOM + shown + _LEDGE_HEIGHT)
    starts = [math.ceil(count * row / rows) for row in range(rows + 1)]
    width = max(_MIN_WIDTH, ends + step * gaps)
    return Layout(width, row_height, step, tuple(map(range, starts, starts[1:])))


def hand_picture(
    cards: tuple[Card, ...],
    playable: tuple[Card, ...],
    drawn: tuple[Card, ...],
    action_cards: ActionCards,
    four_colour: bool,
) -> bytes:
    """A hand in the order given, with playable cards raised and each drawn copy marked."""
    layout = lay_out(len(cards), action_cards is ActionCards.RANKS)
    picture = bare_felt((layout.width, layout.row_height * len(layout.rows)))
    unmarked = Counter(drawn)
    for number, row in enumerate(layout.rows):
        top, x, behind = number * layout.row_height, layout.left(row), None
        for card in cards[row.start : row.stop]:
            raised = card in playable
            look = Look(raised, drawn=unmarked[card] > 0, shade=bool(playable) and not raised)
            y = top + _HEADROOM - LIFT * raised
            picture.paste(blank_card(look, behind), (x, y), card_mask())
            face = card_face(card, action_cards, four_colour, shade=look.shade)
            picture.paste(face, (x + FACE_INSET, y + FACE_INSET))
            if look.drawn:
                unmarked[card] -= 1
                picture.paste(drawn_tab(), (x + 8, y - TAB_SIZE[1]))
            x += layout.step
            behind = look if layout.step < CARD_WIDTH else None
        if layout.row_height < _FAN_HEIGHT:
            picture.paste(_ledge(layout.width), (0, top + layout.row_height - _LEDGE_HEIGHT))
    return png(picture)


@lru_cache(maxsize=16)
def _ledge(width: int) -> Image.Image:
    """The lip of a rack's row, and the felt under it that hides the rest of the row's cards."""
    ledge = bare_felt((width, CARD_HEIGHT))
    lip = Image.new("RGB", (width, _LEDGE_HEIGHT), FELT_DARK)
    lip.paste(FELT_LIGHT, (0, 0, width, 2))
    ledge.paste(indexed(lip))
    return ledge
