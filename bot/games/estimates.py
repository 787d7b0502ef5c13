"""How long a match should take: sample rounds under its own rules, timed by people's habits.

`benchmarks/match_length.py` checks the result against matches played through the whole bot.
"""

from bisect import bisect
from functools import lru_cache
from random import Random
from statistics import quantiles
from typing import NamedTuple

from bot.games.sample_rounds import SampleRound, sample_matches, sample_rounds
from bot.games.setup import DAY, HOUR, Pace, Setup
from engine.auto_play import AutoPlay

LOOKS = 4
"""How often a person looks at their phone: in a day or, at an hourly table, in an hour."""
WAKING_SECONDS = 15 * HOUR
SECONDS_A_MOVE = 5
SECONDS_A_COMPUTER_MOVE = 1.5
FAR_APART_HOURS = 8
"""People in unknown time zones are taken to be this far apart half the time, and else together."""
_HABIT_CYCLES = 61
_MADE_BY = {
    AutoPlay.OFF: (),
    AutoPlay.FORCED: (AutoPlay.FORCED,),
    AutoPlay.OBVIOUS: (AutoPlay.FORCED, AutoPlay.OBVIOUS),
}

Hours = tuple[int | None, ...]
"""For each person, how many hours ahead their clock is, or None if that is not known."""


class Length(NamedTuple):
    """In seconds. Eight matches in ten take from `least` to `most`."""

    least: float
    usual: float
    most: float


@lru_cache(maxsize=1024)
def match_length(setup: Setup, hours: Hours, seats: int) -> Length:
    """The likely length of a match between these people, with computers in the other seats."""
    rounds = sample_rounds(setup.rules, seats)
    # Computers make nobody wait, so one person plays at a sitting whatever the pace.
    if setup.pace is Pace.LIVE or len(hours) == 1:
        timings = [[_at_a_sitting(sampled, len(hours)) for sampled in rounds]]
    else:
        timings = [_over_days(rounds, setup, guess) for guess in _guesses(hours)]
    lengths = [
        sum(map(seconds.__getitem__, match))
        for seconds in timings
        for match in sample_matches(setup.rules, seats)
    ]
    tenths = quantiles(lengths, n=10)
    return Length(tenths[0], tenths[4], tenths[8])


def match_seconds(setup: Setup, people: int, seats: int) -> float:
    """The usual length of a match between people whose time zones are not known."""
    return match_length(setup, (None,) * people, seats).usual


def _guesses(hours: Hours) -> set[tuple[int, ...]]:
    """The clocks with each unknown one beside the first known one, and with them spread out."""
    anchor = next((seat for seat, ahead in enumerate(hours) if ahead is not None), 0)
    first = hours[anchor] or 0
    return {
        tuple(
            first + apart * (seat - anchor) if ahead is None else ahead
            for seat, ahead in enumerate(hours)
        )
        for apart in (0, FAR_APART_HOURS)
    }


def _at_a_sitting(sampled: SampleRound, people: int) -> float:
    by_people = sum(seat < people for seat, _ in sampled.moves)
    return by_people * SECONDS_A_MOVE + (len(sampled.moves) - by_people) * SECONDS_A_COMPUTER_MOVE


def _over_days(
    rounds: tuple[SampleRound, ...], setup: Setup, hours: tuple[int, ...]
) -> list[float]:
    """The seconds that each round takes, if they are played one after another."""
    cycle, awake = (HOUR, HOUR) if setup.pace is Pace.HOURLY else (DAY, WAKING_SECONDS)
    span, automatic = cycle * _HABIT_CYCLES, _MADE_BY[setup.auto_play]
    looks = [_looks(seat, cycle, awake, ahead) for seat, ahead in enumerate(hours)]
    now, looking, seconds = 0.0, -1, []
    for sampled in rounds:
        began = now
        for seat, least_auto_play in sampled.moves:
            if seat == looking or seat >= len(looks) or least_auto_play in automatic:
                continue
            looking, within = seat, now % span
            now += looks[seat][bisect(looks[seat], within)] - within
        seconds.append(now - began + _at_a_sitting(sampled, len(hours)))
    return seconds


@lru_cache(maxsize=128)
def _looks(seat: int, cycle: int, awake: int, hours_ahead: int) -> list[float]:
    """When one person looks, over a span that repeats. The first of the next span comes last."""
    rng, span = Random(seat), cycle * _HABIT_CYCLES
    looks = sorted(
        (day * cycle + rng.uniform(0, awake) - hours_ahead * HOUR) % span
        for day in range(_HABIT_CYCLES)
        for _ in range(LOOKS)
    )
    return [*looks, looks[0] + span]
