"""How good a move looks to `hard`: a small neural network over the facts of the move."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from operator import mul

from engine.moves import Move
from engine.opponents.facts import Survey
from engine.opponents.follower import Facts
from engine.opponents.weights import crowd, one_stock, reshuffled
from engine.rules import MIN_PLAYERS, Rules


class GameKind(StrEnum):
    """The games that differ enough for each to need a network of its own."""

    ONE_STOCK = "one_stock"
    """Two players, and a stock that runs out."""
    RESHUFFLED = "reshuffled"
    """Two players, and a stock that is refilled."""
    CROWD = "crowd"
    """Three players or more."""

    @classmethod
    def of(cls, rules: Rules, players: int) -> "GameKind":
        """The kind that a table plays."""
        if players > MIN_PLAYERS:
            return cls.CROWD
        return cls.RESHUFFLED if rules.reshuffle else cls.ONE_STOCK


Rows = dict[str, list[float]]
_TABLES = {
    GameKind.ONE_STOCK: one_stock.TABLE,
    GameKind.RESHUFFLED: reshuffled.TABLE,
    GameKind.CROWD: crowd.TABLE,
}


def read(table: str) -> Rows:
    """The rows of a table of weights in hundredths, by name.

    A fact's row has its direct weight, and then its weight for each hidden unit.
    """
    rows = map(str.split, table.strip().splitlines())
    return {name: [int(weight) / 100 for weight in weights] for name, *weights in rows}


@cache
def network(kind: GameKind) -> Rows:
    """The weights for one kind of game."""
    return read(_TABLES[kind])


def ratings(survey: Survey, moves: Sequence[Move]) -> list[float]:
    """A number for each move. Higher is better, and only the differences mean anything."""
    rows = network(GameKind.of(survey.table.rules, len(survey.table.hands)))
    shared = _add(rows, rows["bias"], survey.position())
    rated = []
    for move in moves:
        direct, *units = _add(rows, shared, survey.move(move))
        rated.append(direct + sum(map(mul, rows["output"], (max(0, unit) for unit in units))))
    return rated


def _add(rows: Rows, sums: list[float], facts: Facts) -> list[float]:
    """The sums, with each fact added at its weight for each of them."""
    values = [value for value in facts.values() if value]
    columns = zip(*(rows[name] for name, value in facts.items() if value), strict=True)
    return [start + sum(map(mul, values, c)) for start, c in zip(sums, columns, strict=True)]
