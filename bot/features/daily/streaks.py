"""Counting the days in a row on which a person has finished the daily deal.

A deal's day runs in UTC, but a person's doesn't. In New York, 18:00 on one evening and 20:00 on
the next are two deals apart, and are still two days in a row.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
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


def lengths(finishes: Sequence[Finish], zone: str | None) -> list[int]:
    """How long the streak was at each of these finishes, which are oldest first."""
    found = [1] if finishes else []
    for earlier, later in pairwise(finishes):
        found.append(found[-1] + 1 if follows(earlier, later, zone) else 1)
    return found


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
