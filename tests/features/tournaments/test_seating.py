from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.tournaments.seating import seat, table_sizes


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(count - 1 for count in met.values())


def play_stages(people, stages, seed):
    """Each stage's ranking and tables, with every table's order decided by lot."""
    random, points, earlier = Random(seed), Counter(), []
    for _ in range(stages):
        ranked = sorted(range(people), key=lambda person: (-points[person], random.random()))
        tables = seat(ranked, earlier, random)
        yield ranked, tables
        earlier += tables
        for table in tables:
            points.update({person: n for n, person in enumerate(random.sample(table, len(table)))})


@pytest.mark.parametrize(
    ("people", "sizes"),
    [(3, [3]), (4, [4]), (5, [5]), (6, [3, 3]), (9, [3, 3, 3]), (11, [4, 4, 3]), (200, [4] * 50)],
)
def test_tables_are_fours_or_threes_and_five_sit_together(people, sizes):
    assert table_sizes(people) == sizes


def test_every_field_divides_with_the_fewest_threes():
    for people in range(6, 201):
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert set(sizes) <= {3, 4}
        assert sizes.count(3) <= 3


@pytest.mark.parametrize("people", [2, 3, 5, 6, 7, 11, 18, 61, 200])
def test_everyone_has_exactly_one_seat_in_every_stage(people):
    for _, tables in play_stages(people, 10, seed=people):
        assert sorted(person for table in tables for person in table) == list(range(people))
        assert [len(table) for table in tables] == table_sizes(people)


@pytest.mark.parametrize("people", [9, 16, 18, 24, 50, 200])
def test_nobody_meets_twice_in_three_stages_where_the_field_allows_it(people):
    for seed in range(10):
        assert repeats([t for _, tables in play_stages(people, 3, seed) for t in tables]) == 0


def test_eight_people_have_only_the_repeats_that_cannot_be_avoided():
    for seed in range(10):
        assert repeats([t for _, tables in play_stages(8, 2, seed) for t in tables]) == 4


def test_people_who_have_not_met_sit_with_their_neighbours_in_the_standings():
    tables = seat(range(11), [], Random(1))
    assert [sorted(table) for table in tables] == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10]]


def test_avoiding_a_repeat_moves_people_only_a_little_way():
    for ranked, tables in play_stages(200, 3, seed=1):
        ranks = [[ranked.index(person) for person in table] for table in tables]
        assert max(max(table) - min(table) for table in ranks) <= 12
