"""How good a move looks to `hard`: a small neural network over the facts of the move."""

from collections.abc import Sequence
from operator import mul

from engine.moves import Move
from engine.opponents.facts import Facts, Survey
from engine.opponents.weights import WEIGHTS


def read(table: str) -> dict[str, list[float]]:
    """The rows of a table of weights, by name."""
    rows = map(str.split, table.strip().splitlines())
    return {name: [int(weight) / 100 for weight in weights] for name, *weights in rows}


ROWS = read(WEIGHTS)


def ratings(survey: Survey, moves: Sequence[Move]) -> list[float]:
    """A number for each move. Higher is better, and only the differences mean anything."""
    shared = _add(ROWS["bias"], survey.position())
    rated = []
    for move in moves:
        direct, *units = _add(shared, survey.move(move))
        rated.append(direct + sum(map(mul, ROWS["output"], (max(0, unit) for unit in units))))
    return rated


def _add(sums: list[float], facts: Facts) -> list[float]:
    """The sums, with each fact added at its weight for each of them."""
    values = [value for value in facts.values() if value]
    columns = zip(*(ROWS[name] for name, value in facts.items() if value), strict=True)
    return [start + sum(map(mul, values, c)) for start, c in zip(sums, columns, strict=True)]
