"""Adding up a person's daily deals, and counting the days in a row on which they finished one.

A deal's day runs in UTC, but a person's doesn't. In New York, 18:00 on one evening and 20:00 on
the next are two deals apart, and are still two days in a row.
"""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.games.setup import HOUR

NEXT_DAY_SECONDS = 36 * HOUR
"""For someone whose time zone is unknown, anything this soon is taken to be the next day."""


class Finish(NamedTuple):
    """A deal that a person played to its end."""

    day: int
    moment: float | None
    """None if it was finished before release 1.2."""
    score: int = 0


class Totals(NamedTuple):
    """What a person's finished deals add up to."""

    finished: int
    score_sum: int
    best_score: int
    streak: int
    best_streak: int


class Milestone(NamedTuple):
    """A finished deal, and the person's totals with it."""

    finish: Finish
    totals: Totals


def after(last: Milestone | None, finish: Finish, zone: str | None) -> Milestone:
    """The milestone that a finish makes, given the one before it."""
    if last is None:
        return Milestone(finish, Totals(1, finish.score, finish.score, 1, 1))
    before = last.totals
    streak = before.streak + 1 if follows(last.finish, finish, zone) else 1
    totals = Totals(
        before.finished + 1,
        before.score_sum + finish.score,
        max(before.best_score, finish.score),
        streak,
        max(before.best_streak, streak),
    )
    return Milestone(finish, totals)


def follows(earlier: Finish, later: Finish, zone: str | None) -> bool:
    """Whether no day was missed in between, by the deals or by the person's own calendar."""
    if later.day - earlier.day <= 1:
        return True
    if earlier.moment is None or later.moment is None:
        return False
    if zone is None:
        return later.moment - earlier.moment <= NEXT_DAY_SECONDS
    first, second = (
        datetime.fromtimestamp(moment, ZoneInfo(zone)).date()
        for moment in (earlier.moment, later.moment)
    )
    return (second - first).days <= 1
