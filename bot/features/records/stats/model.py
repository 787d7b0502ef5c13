"""One person's record, in one server or everywhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.records.results.ratings import FIRST_RATING
from bot.features.records.results.tallies import Tally
from engine.opponents import Level

CHARTED_MATCHES = 100


class Career(NamedTuple):
    """How someone has done against one kind of opponent."""

    matches: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    """The latest run of wins or, below zero, of losses. It is 0 after an uncounted match."""
    best_streak: int = 0
    best_round: int = 0
    uncounted: int = 0
    """First places that earned no win. Each ends any streak, and adds to nothing else."""

    @property
    def tally(self) -> Tally:
        """The totals that a leaderboard has too."""
        return Tally(self.matches, self.wins, self.points)

    def after(self, won: bool, points: int, best_round: int, counted: bool) -> "Career":
        """The career with one more match."""
        if not counted:
            return self._replace(streak=0, uncounted=self.uncounted + 1)
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1
        return self._replace(
            matches=self.matches + 1,
            wins=self.wins + won,
            points=self.points + points,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best_round=max(self.best_round, best_round),
        )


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

    people: Career | None
    computers: Career | None
    by_level: Mapping[Level, Tally]
    """Against each level of computer that has been played."""
    rating: Rating | None = None
    """None in a DM, as each server has its own."""
    rivalry: Rivalry | None = None
    """None for the reader's own record."""


def rating_trail(after_matches: Sequence[tuple[float, int]]) -> list[tuple[float, int]]:
    """The ratings to chart: the one held before the latest matches, and then one for each."""
    start = [(when, FIRST_RATING) for when, _ in after_matches[:1]]
    return [*start, *after_matches][-CHARTED_MATCHES - 1 :]
