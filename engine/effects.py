"""What a card can do, and the groups of cards that an effect can be given to."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from engine.cards import CARDS, DECK, JOKER, RANKS, Card


class Effect(StrEnum):
    """What playing a card does. A card has one effect at most."""

    PLAIN = "plain"
    WILD = "wild"
    """Fits anything but a draw chain, and calls a suit."""
    DRAW_ONE = "draw_one"
    DRAW_TWO = "draw_two"
    DRAW_THREE = "draw_three"
    DRAW_FOUR = "draw_four"
    DRAW_FIVE = "draw_five"
    CANCEL = "cancel"
    """Answers a draw chain of its own rank, and ends it."""
    SKIP = "skip"
    REVERSE = "reverse"
    AGAIN = "again"
    """The same player has a whole new turn."""

    @property
    def draws(self) -> int:
        """How many cards it makes the next player draw."""
        return _DRAWS.get(self, 0)


_DRAWS = {
    Effect.DRAW_ONE: 1,
    Effect.DRAW_TWO: 2,
    Effect.DRAW_THREE: 3,
    Effect.DRAW_FOUR: 4,
    Effect.DRAW_FIVE: 5,
}

CardEffects = tuple[tuple[str, Effect], ...]
"""Effects given to `GROUPS`, by name. Where two groups share a card, the later one decides."""

GROUPS: dict[str, frozenset[Card]] = {
    **{rank.letter: frozenset(card for card in DECK if card.rank is rank) for rank in RANKS},
    **{
        f"{colour}-{rank.letter}": frozenset(
            card for card in DECK if card.rank is rank and card.suit.colour == colour
        )
        for rank in RANKS
        for colour in ("red", "black")
    },
    **{str(card): frozenset({card}) for card in (*DECK, JOKER)},
}
"""Every group by name, largest first: a rank (`J`), `red-J`, `black-J`, a card (`QS`) or `JK`."""


def group_names(cards: Iterable[Card]) -> list[str]:
    """The fewest groups that hold exactly these cards, in order of rank."""
    left, names = set(cards), []
    for name, group in GROUPS.items():
        if group <= left:
            left -= group
            names.append(name)
    return sorted(names, key=lambda name: min(GROUPS[name]).rank)


def by_card(given: CardEffects) -> dict[Card, Effect]:
    """The effect that each card named here ends up with."""
    return {card: effect for name, effect in given for card in GROUPS[name]}


def by_group(effects: Mapping[Card, Effect]) -> CardEffects:
    """The shortest way to write these cards' effects, with no card named twice."""
    return tuple(
        (name, effect)
        for effect in Effect
        if effect in effects.values()
        for name in group_names(card for card in CARDS if effects.get(card) is effect)
    )
