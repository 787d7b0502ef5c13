"""Tallies: each person's running totals on each leaderboard, and how a match adds to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from bot.features.records.results.outcomes import OpponentKind, Result
from bot.features.records.results.ratings import Skill, rate
from bot.games.setup import DAY
from engine.opponents import Level

EVERY_SERVER = 0
"""Stands for the server id in the keys of the global leaderboards."""
NO_SERVER = -1
"""Stands for the server id in the results of matches played in a DM."""
ANY_RULES = "any"
WIN_RATE_MATCHES = 5
"""How many matches a person must finish to be ranked by win rate."""

_MONDAY_TO_EPOCH = 3 * DAY
"""The Unix epoch fell on a Thursday."""


class Period(StrEnum):
    """The stretch of time that a leaderboard covers."""

    ALL = "all"
    SEASON = "season"
    MONTH = "month"
    WEEK = "week"


class LeaderboardKey(NamedTuple):
    """Which matches a leaderboard counts. The defaults give a server's main one."""

    guild_id: int
    opponents: OpponentKind | Level = OpponentKind.PEOPLE
    """People, computers of every level, or those of one."""
    rule_set: str = ANY_RULES
    period: Period = Period.ALL
    number: int = 0
    """Which season, month or week."""

    @property
    def rated(self) -> bool:
        """Whether it has ratings, which are earned against the people of one server."""
        return self.opponents == OpponentKind.PEOPLE and self.guild_id != EVERY_SERVER


@dataclass(frozen=True)
class Tally:
    """One person's totals on one leaderboard."""

    matches: int = 0
    wins: int = 0
    points: int = 0
    skill: Skill | None = None

    @property
    def rating(self) -> int | None:
        """The rating, if the leaderboard has ratings."""
        return self.skill.rating if self.skill else None

    @property
    def win_rate(self) -> float | None:
        """The share of matches won, once there are enough to rank by."""
        return self.wins / self.matches if self.matches >= WIN_RATE_MATCHES else None

    def plus(self, more: "Tally") -> "Tally":
        """The two added up, with the skill of the second."""
        return Tally(
            self.matches + more.matches,
            self.wins + more.wins,
            self.points + more.points,
            more.skill,
        )


Tallies = Mapping[tuple[LeaderboardKey, int], Tally]
"""Tallies by leaderboard and user id."""


def period_numbers(season: int, now: float) -> dict[Period, int]:
    """The number of the current season, month and week. They follow UTC; weeks begin on Monday."""
    today = datetime.fromtimestamp(now, UTC)
    return {
        Period.ALL: 0,
        Period.SEASON: season,
        Period.MONTH: today.year * 12 + today.month,
        Period.WEEK: int((now + _MONDAY_TO_EPOCH) // (7 * DAY)),
    }


def season_key(guild_id: int, number: int) -> LeaderboardKey:
    """The leaderboard that decides a season."""
    return LeaderboardKey(guild_id, period=Period.SEASON, number=number)


def global_key(key: LeaderboardKey) -> LeaderboardKey | None:
    """The global leaderboard that a server's adds to. There is none for seasons or computers."""
    if key.opponents == OpponentKind.PEOPLE and key.period != Period.SEASON:
        return key._replace(guild_id=EVERY_SERVER)
    return None


def keys_for_match(
    guild_id: int,
    opponents: OpponentKind,
    level: Level | None,
    rule_set: str,
    numbers: Mapping[Period, int],
) -> list[LeaderboardKey]:
    """Every leaderboard that a match in a server counts on."""
    kinds: list[OpponentKind | Level] = [opponents, level] if level else [opponents]
    local = [
        LeaderboardKey(guild_id, against, rules, period, number)
        for against in kinds
        for rules in (ANY_RULES, rule_set)
        for period, number in numbers.items()
    ]
    return local + [key for key in map(global_key, local) if key]


def add_match(key: LeaderboardKey, results: Sequence[Result], before: Tallies) -> Tallies:
    """The players' tallies after a match. One who has deleted their data is rated as a newcomer."""
    old = [before.get((key, result.user_id or 0), Tally()) for result in results]
    skills: Sequence[Skill | None] = [None] * len(results)
    if key.rated:
        had = [tally.skill or Skill() for tally in old]
        rated = rate(had, [r.place for r in results])
        skills = [
            new if result.may_gain or new.is_below(was) else was
            for result, was, new in zip(results, had, rated, strict=True)
        ]
    return {
        (key, result.user_id): tally.plus(Tally(1, int(result.won), result.points, skill))
        for result, tally, skill in zip(results, old, skills, strict=True)
        if result.user_id and result.counts
    }
