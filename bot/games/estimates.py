"""How long a match should take, scaled from those that `benchmarks/match_length.py` measured."""

import json
from functools import cache
from pathlib import Path

from bot.games.setup import Pace, Setup
from engine.rules import RULE_SETS

FIGURES = Path(__file__).with_name("match_lengths.json")
"""For each rule set and player count, the mean rounds of a match to the usual target, and its
median seconds: live, and at a daily pace with each kind of auto-play."""
HOURLY_SPEED_UP = 24
"""People at an hourly table are taken to look four times an hour, and not four times a day."""


def match_seconds(setup: Setup, people: int, seats: int) -> float | None:
    """The likely length of a match. None if house rules make it unlike any that was measured."""
    if setup.house.without_length().changes or setup.rule_set not in _figures():
        return None
    rounds: float | None = setup.rules.rounds
    if rounds is None:
        share = setup.rules.target_for(seats) / RULE_SETS[setup.rule_set].target_for(seats)
        rounds = max(1, _figure(setup, seats, "rounds") * share)
    # Computers make nobody wait, so one person plays at a sitting whatever the pace.
    if setup.pace is Pace.LIVE or people == 1:
        return rounds * _seconds_a_round(setup, seats, "live")
    seconds = rounds * _seconds_a_round(setup, people, setup.auto_play)
    return seconds / HOURLY_SPEED_UP if setup.pace is Pace.HOURLY else seconds


def _seconds_a_round(setup: Setup, players: int, name: str) -> float:
    return _figure(setup, players, name) / _figure(setup, players, "rounds")


def _figure(setup: Setup, players: int, name: str) -> float:
    """One figure, on the line between the nearest player counts that were measured."""
    measured = {int(count): row[name] for count, row in _figures()[setup.rule_set].items()}
    low = max(count for count in measured if count <= players)
    high = min(count for count in measured if count >= players)
    return measured[low] + (measured[high] - measured[low]) * (players - low) / (high - low or 1)


@cache
def _figures() -> dict[str, dict[str, dict[str, float]]]:
    figures: dict[str, dict[str, dict[str, float]]] = json.loads(FIGURES.read_bytes())
    return figures
