"""The picture of a hand: one fan, two, or the rows of a card rack."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.render.pictures.blanks import TAB_SIZE, blank_card, drawn_tab, empty_place
from bot.render.pictures.faces import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, FACE_INSET, card_face
from bot.render.pictures.palette import (
    FELT,
    FELT_DARK,
    FELT_LIGHT,
    PAPER,
    bare_felt,
    indexed,
    png,
    shaded,
)
from bot.render.pictures.pen import Colour
from engine.cards import Card
from engine.rules import ActionCards

LIFT = 18
_SHADED_PAPER = shaded(PAPER)
_NO_CARD: tuple[int, Colour] = (0, FELT)
_MARGIN = 12
_HEADROOM = TAB_SIZE[1] + 2 + LIFT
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
    """A hand in the order given, with playable cards raised and each drawn copy marked.

    While any card is playable, the others are in shade.
    """
    layout = lay_out(len(cards), action_cards is ActionCards.RANKS)
    picture = bare_felt((layout.width, layout.row_height * len(layout.rows)))
    if not cards:
        picture.paste(empty_place(), ((layout.width - empty_place().width) // 2, _HEADROOM - LIFT))
    unmarked = list(drawn)
    for number, row in enumerate(layout.rows):
        top = number * layout.row_height
        fan = _Fan(picture, layout.left(row), top, layout.step)
        for card in cards[row.start : row.stop]:
            raised, marked = card in playable, card in unmarked
            shade = bool(playable) and not raised
            face = card_face(card, action_cards, four_colour, shade=shade)
            fan.add(face, _SHADED_PAPER if shade else PAPER, raised, marked)
            if marked:
                unmarked.remove(card)
        if layout.row_height < _FAN_HEIGHT:
            picture.paste(_ledge(layout.width), (0, top + layout.row_height - _LEDGE_HEIGHT))
    return png(picture)


class _Fan:
    """Lays a row of cards from left to right, keeping track of what each corner will lie on."""

    def __init__(self, picture: Image.Image, left: int, top: int, step: int) -> None:
        self._picture, self._x, self._top, self._step = picture, left, top, step
        # The right edge and paper of the last raised card, the last resting one, and the last.
        self._raised = self._resting = self._last = _NO_CARD

    def add(self, face: Image.Image, paper: Colour, raised: bool, marked: bool) -> None:
        x, y = self._x, self._top + _HEADROOM - LIFT * raised
        above, behind = self._ground(*self._raised), self._ground(*self._last)
        self._last = (x + CARD_WIDTH, paper)
        if raised:
            blank = blank_card(paper, marked, above, behind)
            self._raised = self._last
        else:
            blank = blank_card(paper, marked, behind, self._ground(*self._resting))
            self._resting = self._last
        self._picture.paste(blank.image, (x, y), blank.mask)
        self._picture.paste(face, (x + FACE_INSET, y + FACE_INSET))
        if marked:
            tab = drawn_tab(FELT if raised else above)
            self._picture.paste(tab.image, (x + CARD_RADIUS - 1, y - TAB_SIZE[1]), tab.mask)
        self._x += self._step

    def _ground(self, right_edge: int, paper: Colour) -> Colour:
        return paper if right_edge > self._x + CARD_RADIUS else FELT


@lru_cache(maxsize=16)
def _ledge(width: int) -> Image.Image:
    """The lip of a rack's row, and the felt under it that hides the rest of the row's cards."""
    ledge = bare_felt((width, CARD_HEIGHT))
    lip = Image.new("RGB", (width, _LEDGE_HEIGHT), FELT_DARK)
    lip.paste(FELT_LIGHT, (0, 0, width, 2))
    ledge.paste(indexed(lip))
    return ledge
