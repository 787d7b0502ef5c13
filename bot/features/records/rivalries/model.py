"""A group of people who have played each other, and their score."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple


class Rival(NamedTuple):
    """One member of a group, with their wins in it."""

    user_id: int
    name: str
    wins: int


class Rivalry(NamedTuple):
    """A group's score, best first, and its latest match."""

    game_id: int
    score: list[Rival]


def circle_of(user_ids: Iterable[int]) -> str:
    """What a group is stored under. It must never change."""
    return hashlib.sha256(" ".join(map(str, sorted(user_ids))).encode()).hexdigest()[:16]
