"""Leaderboards: which one is asked for, and a page of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.features.records.results.outcomes import OpponentKind
from bot.features.records.results.tallies import (
    ANY_RULES,
    EVERY_SERVER,
    LeaderboardKey,
    Period,
    Tally,
    period_numbers,
)
from engine.opponents import Level

PAGE_ROWS = 10
PODIUM = 3


class Scope(StrEnum):
    """Whose matches a board ranks."""

    SERVER = "server"
    COMPUTERS = "computers"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    GLOBAL = "global"

    @property
    def opponents(self) -> OpponentKind | Level:
        """Whom those matches were against."""
        if self in (Scope.SERVER, Scope.GLOBAL):
            return OpponentKind.PEOPLE
        return OpponentKind.COMPUTERS if self is Scope.COMPUTERS else Level(self)


class Unlisted(StrEnum):
    """Why someone is kept off a server's boards."""

    LEFT = "left"
    """They are no longer a member."""
    MODERATOR = "moderator"


class Measure(StrEnum):
    """What a board ranks by. Each is a field of `Tally`."""

    RATING = "rating"
    WINS = "wins"
    WIN_RATE = "win_rate"
    POINTS = "points"


@dataclass(frozen=True)
class Board:
    """A leaderboard as someone asks for it."""

    scope: Scope = Scope.SERVER
    measure: Measure = Measure.RATING
    rule_set: str = ANY_RULES
    period: Period = Period.ALL
    season: int = 0
    """A season's number, or 0 for the one that is running."""

    def nearest(self) -> Self:
        """The most similar board that exists.

        The global board has no seasons, and only matches between a server's people are rated.
        """
        board = self
        if self.scope is not Scope.SERVER and self.measure is Measure.RATING:
            board = replace(board, measure=Measure.WINS)
        if self.scope is Scope.GLOBAL and self.period is Period.SEASON:
            board = replace(board, period=Period.ALL, season=0)
        return board

    def key(self, guild_id: int, running_season: int, now: float) -> LeaderboardKey:
        """The key of the tallies that the board ranks."""
        return LeaderboardKey(
            EVERY_SERVER if self.scope is Scope.GLOBAL else guild_id,
            self.scope.opponents,
            self.rule_set,
            self.period,
            period_numbers(self.season or running_season, now)[self.period],
        )


@dataclass(frozen=True)
class LeaderboardRow:
    """One person on a board. People with equal figures share a rank."""

    user_id: int
    name: str
    """Empty for someone who keeps a place in a closed season, but whose data is deleted."""
    tally: Tally
    rank: int | None
    """None for someone whom the board does not list."""
    username: str = ""


@dataclass(frozen=True)
class Page:
    """Part of a board, and where its reader stands."""

    rows: tuple[LeaderboardRow, ...]
    number: int
    """Counted from 0."""
    players: int
    own: LeaderboardRow | None
    own_page: int | None


@dataclass(frozen=True)
class Season:
    """A season of one server."""

    number: int
    began_at: float | None
    """None for the first."""
    ended_at: float | None


@dataclass(frozen=True)
class BoardView:
    """All that the screen of a leaderboard shows."""

    board: Board
    page: Page
    seasons: Sequence[Season]
    """The server's seasons, with the running one last. There are none in a DM."""
    reader_removed: bool = False
    """Whether a moderator has taken the reader off it."""
    try_computers: bool = False
    """Whether it is empty while the same board against computers is not."""


@dataclass(frozen=True)
class SeasonStandings:
    """The first page of a season's leaderboard by rating."""

    number: int
    rows: Sequence[LeaderboardRow]

    @property
    def winners(self) -> list[LeaderboardRow]:
        """Whoever is first. There are several if they are tied."""
        return [row for row in self.rows if row.rank == 1]

    @property
    def podium(self) -> list[LeaderboardRow]:
        """Everyone with a medal."""
        return podium_of(self.rows)


def podium_of(rows: Sequence[LeaderboardRow]) -> list[LeaderboardRow]:
    """The rows that have a medal."""
    return [row for row in rows if row.rank and row.rank <= PODIUM]
