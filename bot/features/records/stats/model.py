"""One person's record, in one server or everywhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.features.records.results.ratings import FIRST_RATING
from bot.features.records.results.tallies import Tally
from engine.opponents import Level

CHARTED_MATCHES = 100


class Played(NamedTuple):
    """One finished match, as its player's statistics count it."""

    place: int
    points: int
    best_round: int
    level: str | None
    """That of the strongest computer, if the match was against computers alone."""
    counted: bool = True
    """False for a first place that earned no win. It ends any streak, and adds to nothing."""


@dataclass(frozen=True)
class Record:
    """How someone has done against people, or against computers."""

    tally: Tally
    streak: int
    """The latest run of wins or, below zero, of losses. It is 0 after an uncounted match."""
    best_streak: int
    best_round: int
    by_level: Mapping[Level, Tally]
    """Only the levels that have been played."""
    uncounted: int = 0


@dataclass(frozen=True)
class Rating:
    """A person's rating in one server."""

    trail: Sequence[tuple[float, int]]
    """Times and ratings, oldest first."""
    current: int
    rank: int | None
    """None if the server's boards don't list them."""
    players: int


@dataclass(frozen=True)
class Rivalry:
    """How often the reader has finished ahead of, behind and level with someone."""

    ahead: int
    behind: int
    level: int


@dataclass(frozen=True)
class Stats:
    """All that `/crazy8 stats` shows."""

    people: Record | None
    computers: Record | None
    rating: Rating | None = None
    """None in a DM, as each server has its own."""
    rivalry: Rivalry | None = None
    """None for the reader's own record."""


def record_of(matches: Sequence[Played]) -> Record | None:
    """The record of someone who played these matches, oldest first."""
    if not matches:
        return None
    signs = (match.counted * (1 if match.place == 1 else -1) for match in matches)
    runs = [sum(run) for _, run in groupby(signs)]
    uncounted, matches = sum(not m.counted for m in matches), [m for m in matches if m.counted]
    against = {level: [match for match in matches if match.level == level] for level in Level}
    return Record(
        _tally(matches),
        streak=runs[-1],
        best_streak=max(0, *runs),
        best_round=max((match.best_round for match in matches), default=0),
        by_level={level: _tally(played) for level, played in against.items() if played},
        uncounted=uncounted,
    )


def rating_trail(after_matches: Sequence[tuple[float, int]]) -> list[tuple[float, int]]:
    """The ratings to chart: the one held before the latest matches, and then one for each."""
    start = [(when, FIRST_RATING) for when, _ in after_matches[:1]]
    return [*start, *after_matches][-CHARTED_MATCHES - 1 :]


def _tally(matches: Sequence[Played]) -> Tally:
    wins = sum(match.place == 1 for match in matches)
    return Tally(len(matches), wins, sum(match.points for match in matches))
