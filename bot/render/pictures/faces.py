"""What is printed on each card, as cached sprites."""

from functools import lru_cache
from typing import NamedTuple, Self

from bot.render.pictures.drawing import (
    Sprite,
    at,
    both_ends,
    box,
    disc,
    pip,
    rgb,
    shape,
    sprite,
    text,
)
from bot.render.pictures.palette import (
    BLACK,
    BLUE,
    GOLD,
    IVORY,
    NAVY,
    PAPER,
    RED,
    Colour,
    in_shade,
    suit_ink,
)
from engine.cards import JOKER, Card, Rank
from engine.effects import Effect
from engine.rules import Rules
from engine.seat_rules import SeatRules

CARD_WIDTH, CARD_HEIGHT = 100, 140
CARD_SCALE = CARD_WIDTH / 120
"""The art is drawn for a card of 120 × 168."""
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
    Rank.EIGHT: [*_SIX_PIPS, (0, -24), (0, 24)],
    Rank.NINE: [*_FOUR_ROWS, (0, 0)],
    Rank.TEN: [*_FOUR_ROWS, (0, -36), (0, 36)],
}


class Deck(NamedTuple):
    """How cards look to one reader: what each does in their hands, and their choice of colours."""

    seat_rules: SeatRules
    four_colour: bool
    printed: frozenset[tuple[Rank, Effect]]
    """The ranks that show their effect in place of a letter."""

    @classmethod
    def of(cls, rules: Rules, four_colour: bool, total: int = 0) -> Self:
        """The look for a seat that was dealt in with this total, which matters in a countdown."""
        return cls(rules.for_total(total), four_colour, frozenset(rules.printed.items()))


def card_sprite(
    card: Card, deck: Deck, dimmed: bool = False, effect: Effect | None = None
) -> Sprite:
    """A whole card, bright or dimmed, with the effect given or else the reader's."""
    effect = effect or deck.seat_rules.effect(card)
    ink = NAVY if card == JOKER else suit_ink(card.suit, deck.four_colour)
    return _sprite(card, ink, effect, (card.rank, effect) in deck.printed, dimmed)


# A sprite takes 28 kB. All the named rule sets together need about 500.
@lru_cache(maxsize=1024)
def _sprite(card: Card, ink: Colour, effect: Effect, printed: bool, dimmed: bool) -> Sprite:
    if dimmed:
        bright = _sprite(card, ink, effect, printed, False)
        return Sprite(in_shade(bright.image), bright.mask)
    if card == JOKER:
        middle, name = shape("joker"), at(0, 0, shape("jester-cap", ink), scale=0.9)
    elif printed:
        middle, name = _action_panel(card, effect, ink), _sign(effect, ink)
    else:
        middle, name = _middle(card, effect, ink), _rank(card.rank, ink)
    suit = "" if card == JOKER else at(0, 31, pip(card.suit, 25, ink))
    index = both_ends(at(_INDEX_X, -60, name, suit))
    badge = "" if printed or effect is Effect.PLAIN else _badge(effect)
    face = at(0, 0, shape("blank"), middle, index, badge, scale=CARD_SCALE)
    return sprite((CARD_WIDTH, CARD_HEIGHT), face)


def _rank(rank: Rank, ink: Colour) -> str:
    letters = text(rank.letter, 30, ink)
    # Narrowed, so that a tight fan still shows both digits.
    return f'<g transform="scale(.84 1)">{letters}</g>' if rank is Rank.TEN else letters


def _middle(card: Card, effect: Effect, ink: Colour) -> str:
    if effect is Effect.WILD:
        height = 42 if card.rank is Rank.TEN else 58 if card.rank is Rank.QUEEN else 70
        letter = text(card.rank.letter, height, NAVY)
        halo = f'<g stroke="{rgb(PAPER)}" stroke-width="8">{letter}</g>'
        return shape("sunburst") + at(3, 0, halo, letter)
    if card.rank is Rank.ACE:
        return pip(card.suit, 56, ink) + both_ends(shape("flourish"))
    return _pips(card, ink) if card.rank in _PIPS else _court(card, ink)


def _pips(card: Card, ink: Colour) -> str:
    # As on any large-index deck, a panel keeps the index's pip from being counted with the rest.
    panel = box(47, 135, 5.5, GOLD) + box(45, 133, 4.5, IVORY)
    height = 29 if card.rank <= Rank.THREE else 19 if card.rank <= Rank.EIGHT else 17
    return panel + "".join(
        at(x, y, pip(card.suit, height, ink), degrees=180 * (y > 0)) for x, y in _PIPS[card.rank]
    )


def _court(card: Card, ink: Colour) -> str:
    trim = BLUE if ink == BLACK else BLACK if ink == RED else RED
    figure = both_ends(
        shape("robe", ink), shape("robe-front", trim), shape(card.rank.name.lower(), ink)
    )
    return (
        figure + disc(11.5, BLACK) + disc(10.5, GOLD) + disc(8.5, PAPER) + pip(card.suit, 12, ink)
    )


def _action_panel(card: Card, effect: Effect, ink: Colour) -> str:
    panel = both_ends(shape("action-panel", ink), at(33, -56, pip(card.suit, 18, PAPER)))
    return panel + disc(30, GOLD) + disc(27.5, PAPER) + at(0, 0, _sign(effect, ink), scale=1.4)


def _badge(effect: Effect) -> str:
    sign = at(0, 0, _sign(effect, BLACK), scale=0.8)
    return at(_INDEX_X, 1, disc(16.5, PAPER), disc(15, GOLD), sign)


def _sign(effect: Effect, ink: Colour) -> str:
    return text(f"+{effect.draws}", 22, ink) if effect.draws else shape(effect, ink)
