"""Who sits with whom. People are given as numbers, and the same `Random` gives the same tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from random import Random

MOST_SWAPS = 200
NEAREST = 24
"""How many people of the most similar standing are considered for a swap."""


def table_sizes(people: int) -> list[int]:
    """Fours, with as few threes as make it divide. Up to five people share one table."""
    if people <= 5:
        return [people]
    threes = -people % 4
    return [4] * ((people - 3 * threes) // 4) + [3] * threes


def seat(
    ranked: Sequence[int], earlier_tables: Iterable[Sequence[int]], random: Random
) -> list[list[int]]:
    """Tables for people listed best first, with as few repeat meetings as a short search finds."""
    search = _Search(ranked, earlier_tables)
    best, fewest = search.snapshot(), search.repeats()
    for _ in range(MOST_SWAPS if len(best) > 1 else 0):
        if not fewest:
            break
        search.swap_someone(random)
        if (repeats := search.repeats()) < fewest:
            best, fewest = search.snapshot(), repeats
    return [random.sample(table, len(table)) for table in best]


class _Search:
    """Starts with neighbours in the standings together, and moves those who have met before."""

    def __init__(self, ranked: Sequence[int], earlier_tables: Iterable[Sequence[int]]) -> None:
        self._ranked, people = ranked, iter(ranked)
        self._tables = [list(islice(people, size)) for size in table_sizes(len(ranked))]
        self._table_of = {person: table for table in self._tables for person in table}
        self._rank = {person: rank for rank, person in enumerate(ranked)}
        self._met: dict[int, Counter[int]] = {person: Counter() for person in ranked}
        for table in earlier_tables:
            for one, other in combinations([person for person in table if person in self._met], 2):
                self._met[one][other] += 1
                self._met[other][one] += 1
        self._clashes = {
            person: self._meetings(person, self._table_of[person]) for person in ranked
        }

    def snapshot(self) -> list[list[int]]:
        return [table.copy() for table in self._tables]

    def repeats(self) -> int:
        return sum(self._clashes.values()) // 2

    def swap_someone(self, random: Random) -> None:
        """Swap someone who faces a repeat with the nearest person who makes that better."""
        person = random.choice([person for person, count in self._clashes.items() if count])
        rank, table = self._rank[person], self._table_of[person]
        around = self._ranked[max(0, rank - NEAREST) : rank + NEAREST + 1]
        others = sorted(
            (other for other in around if other not in table),
            key=lambda other: abs(self._rank[other] - rank),
        )
        gains = {}
        for other in others:
            gains[other] = self._gain(person, other)
            if gains[other] > 0:
                self._swap(person, other)
                return
        # A swap that gains nothing may open the way for one that does.
        if level := [other for other, gain in gains.items() if gain == 0]:
            self._swap(person, random.choice(level))

    def _gain(self, one: int, other: int) -> int:
        after = self._meetings(one, self._table_of[other])
        after += self._meetings(other, self._table_of[one])
        return self._clashes[one] + self._clashes[other] - after + 2 * self._met[one][other]

    def _swap(self, one: int, other: int) -> None:
        first, second = self._table_of[one], self._table_of[other]
        first[first.index(one)], second[second.index(other)] = other, one
        self._table_of[one], self._table_of[other] = second, first
        for person in (*first, *second):
            self._clashes[person] = self._meetings(person, self._table_of[person])

    def _meetings(self, person: int, table: list[int]) -> int:
        met = self._met[person]
        return sum(met.get(other, 0) for other in table)
