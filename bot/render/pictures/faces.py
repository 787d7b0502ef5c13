"""What is printed on each card, as cached sprites in the shared palette."""

from functools import cache

from PIL import Image

from bot.render.pictures.courts import draw_court
from bot.render.pictures.palette import (
    BLACK,
    CREAM,
    GOLD,
    HONEY,
    IVORY,
    NAVY,
    PAPER,
    in_shade,
    indexed,
    suit_ink,
)
from bot.render.pictures.pen import Colour, Pen, rounded
from bot.render.pictures.symbols import SPARKLE, draw_action, draw_pip, draw_text
from engine.cards import Card, Rank, Suit
from engine.rules import Action, ActionCards, Rules

CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 120, 168, 9
CARD_OUTLINE = rounded(CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS)
FACE_INSET = 4
"""A face stops this far short of the card's edge, so it is a plain rectangle that needs no mask."""
_FACE_SIZE = (CARD_WIDTH - 2 * FACE_INSET, CARD_HEIGHT - 2 * FACE_INSET)
_INDEX_X = -40

_COLUMNS = (-11, 11)
_CORNERS = [(x, y) for x in _COLUMNS for y in (-48, 48)]
_SIX_PIPS = [(x, y) for x in _COLUMNS for y in (-48, 0, 48)]
_FOUR_ROWS = [(x, y) for x in _COLUMNS for y in (-54, -18, 18, 54)]
_PIPS = {
    Rank.TWO: [(0, -38), (0, 38)],
    Rank.THREE: [(0, -43), (0, 0), (0, 43)],
    Rank.FOUR: _CORNERS,
    Rank.FIVE: [*_CORNERS, (0, 0)],
    Rank.SIX: _SIX_PIPS,
    Rank.SEVEN: [*_SIX_PIPS, (0, -24)],
    Rank.NINE: [*_FOUR_ROWS, (0, 0)],
    Rank.TEN: [*_FOUR_ROWS, (0, -36), (0, 36)],
}


def card_face(
    card: Card, action_cards: ActionCards, four_colour: bool, *, shade: bool = False
) -> Image.Image:
    """A card's face under the given rules and deck. It is shared, so never draw on it."""
    action = _actions(action_cards).get(card.rank)
    printed = action is not None and action_cards is ActionCards.PRINTED
    sprite = _shaded_face if shade else _face
    return sprite(card, suit_ink(card.suit, four_colour), action, printed)


@cache
def _actions(action_cards: ActionCards) -> dict[Rank, Action]:
    return Rules(action_cards=action_cards).action_ranks


# The deck bounds these two caches: there are 114 different faces, of 18 kB each.
@cache
def _shaded_face(card: Card, ink: Colour, action: Action | None, printed: bool) -> Image.Image:
    return in_shade(_face(card, ink, action, printed))


@cache
def _face(card: Card, ink: Colour, action: Action | None, printed: bool) -> Image.Image:
    pen = Pen.centred(_FACE_SIZE, PAPER)
    if action and printed:
        _action_panel(pen, action, card.suit, ink)
    elif card.rank is Rank.EIGHT:
        _eight(pen)
    elif card.rank is Rank.ACE:
        _ace(pen, card.suit, ink)
    elif card.rank in _PIPS:
        _pips(pen, card, ink)
    else:
        draw_court(pen, card.rank, card.suit, ink)
    for end in pen.both_ends():
        index = end.at(_INDEX_X, -60)
        if action and printed:
            draw_action(index, action, ink)
        else:
            scale = 0.9 if card.rank is Rank.TEN else 0.96
            draw_text(index.at(0, 0, scale), card.rank.letter, ink)
        draw_pip(index.at(0, 31), card.suit, 25, ink)
    if action and not printed:
        _badge(pen.at(_INDEX_X, 1), action)
    return indexed(pen.finish(), face=True)


def _pips(pen: Pen, card: Card, ink: Colour) -> None:
    # As on any large-index deck, a panel keeps the index's pip from being counted with the rest.
    pen.fill(rounded(46, 134, 5), IVORY, GOLD, 1)
    size = 29 if card.rank <= Rank.THREE else 19 if card.rank <= Rank.SEVEN else 17.5
    for x, y in _PIPS[card.rank]:
        draw_pip(pen.at(x, y, degrees=180 if y > 0 else 0), card.suit, size, ink)


def _ace(pen: Pen, suit: Suit, ink: Colour) -> None:
    draw_pip(pen, suit, 56, ink)
    for end in pen.both_ends():
        for side in end.at(0, -42).both_sides():
            side.fill("M0,-9 L4,-2 0,5Z M6,1 Q12,-6 19,1 Q12,0 6,3Z", GOLD)


def _eight(pen: Pen) -> None:
    """A sunburst with no suit in it, so that it never competes with the suit declared."""
    pen.fill(rounded(*_FACE_SIZE, 7), CREAM)
    for ray in range(16):
        pen.at(0, 0, degrees=22.5 * ray).fill("M0,0 L-11,-110 11,-110Z", HONEY)
    # The wide stroke trims the rays back to the panel.
    pen.stroke(rounded(_FACE_SIZE[0] + 6, _FACE_SIZE[1] + 6, 10), PAPER, 6)
    pen.stroke(rounded(_FACE_SIZE[0] - 2, _FACE_SIZE[1] - 2, 6), GOLD, 1.5)
    for radius, colour in (26.5, PAPER), (24.5, NAVY), (19, GOLD), (17.5, NAVY), (12.5, PAPER):
        for y in -20.5, 20.5:
            pen.disc(0, y, radius, colour)
    for end in pen.both_ends():
        end.at(0, -20.5, 1.25).fill(SPARKLE, GOLD)
        for x, y, scale in (33, -57, 1.4), (16, -66, 0.7), (42, -37, 0.7):
            end.at(x, y, scale).fill(SPARKLE, NAVY)


def _action_panel(pen: Pen, action: Action, suit: Suit, ink: Colour) -> None:
    for end in pen.both_ends():
        end.fill(
            "M-19,-69 Q-19,-75 -13,-75 L45,-75 Q51,-75 51,-69 L51,3 Q51,9 45,9 L27,9"
            " Q19,9 19,17 L-19,17Z",
            ink,
        )
    for end in pen.both_ends():
        draw_pip(end.at(33, -56), suit, 18, PAPER)
    pen.disc(0, 0, 30, GOLD)
    pen.disc(0, 0, 27.5, PAPER)
    draw_action(pen.at(0, 0, 1.4), action, ink)


def _badge(pen: Pen, action: Action) -> None:
    pen.disc(0, 0, 16.5, PAPER)
    pen.disc(0, 0, 15, GOLD)
    draw_action(pen.at(0, 0, 0.8), action, BLACK)
