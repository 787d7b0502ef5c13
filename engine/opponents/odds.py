"""The odds that a hidden hand holds certain cards."""

from collections.abc import Iterable
from itertools import groupby
from math import comb

from engine.cards import Card
from engine.opponents.inference import BITS, HiddenHands


class Odds:
    """Treats a hand as dealt in groups, the best-known cards first, each from what is left."""

    def __init__(self, hidden: HiddenHands, seat: int) -> None:
        self._groups: list[tuple[int, int, int]] = []
        """What each group could be, how many such cards are left for it, and its size."""
        dealt = 0
        for possible, alike in groupby(sorted(hidden.hand(seat), key=int.bit_count)):
            size = len(list(alike))
            # Hunches can ask for more cards of a kind than there are.
            bits = possible if possible.bit_count() >= dealt + size else hidden.unseen
            self._groups.append((bits, max(size, bits.bit_count() - dealt), size))
            dealt += size
        self._shares: list[tuple[int, float]] = []
        """Masks whose shares add up, for each card, to the chance that the hand holds it."""
        missed = 1.0
        for bits, pool, size in reversed(self._groups):
            self._shares.append((bits, missed * size / pool))
            missed *= 1 - size / pool

    def expected(self, cards: int) -> float:
        """How many of the cards in a mask the hand holds, on average."""
        return sum([(bits & cards).bit_count() * share for bits, share in self._shares])

    def each(self, cards: Iterable[Card]) -> dict[Card, float]:
        """How many copies of each of these cards the hand holds, on average."""
        held = dict.fromkeys(cards, 0.0)
        for bits, share in self._shares:
            for card in held:
                held[card] += (bits & BITS[card]).bit_count() * share
        return held

    def none(self, cards: int) -> float:
        """The chance that the hand holds none of the cards in a mask."""
        chance = 1.0
        for bits, pool, size in self._groups:
            others = pool - (bits & cards).bit_count()
            if others < size:
                return 0.0
            chance *= comb(others, size) / comb(pool, size)
        return chance
