"""Finding the decisions that cost a player most, without mistaking luck or bias for a lesson.

A known ending is solved. Any other move is a mistake only if three judges agree: `hard`, and
trials finished by each of two different players. The most doubtful decisions get a quick look and
then a long one, on new samples, so a move that merely had bad luck in the first is cleared.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, inf
from statistics import fmean
from typing import Protocol, TypeVar

from engine.coaching.decisions import Decision
from engine.coaching.mistakes import Mistake, confirm, solve
from engine.coaching.trials import Gains, Trial
from engine.moves import CALL, Move
from engine.opponents.ending import is_known
from engine.opponents.facts import Survey
from engine.opponents.judgement import ratings
from engine.opponents.playout import PLAYERS

MOST_DECISIONS = 200
"""A review of more decisions than this looks only at the last ones."""
MOST_MISTAKES = 3
# A live move may have to wait for one job to end, so each is kept small.
RATED_AT_ONCE = 25
TRIAL_WORK = 40_000
"""The most simulated decisions in one trial."""
ENDING_POSITIONS = 20_000
"""The most positions searched for one decision."""
ALL_ENDING_POSITIONS = 200_000

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Look:
    """One pass of a review, with its budget in simulated decisions for each of the two players."""

    decisions: int
    alternatives: int
    """How many of each decision's best alternatives so far are tried."""
    work: int
    most_work_each: int


LOOKS = (Look(24, 3, 200_000, 15_000), Look(5, 1, 250_000, 60_000))


@dataclass(frozen=True, slots=True)
class Review:
    """What a review found."""

    decisions: int
    """How many it looked at."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


class Runner(Protocol):
    """Runs a job, here or in another process. It is also told the share of the review done."""

    def __call__(self, job: Callable[[], T], done: float, /) -> Awaitable[T]: ...


async def review(decisions: Sequence[Decision], seed: str, run: Runner) -> Review:
    """Review a player's decisions. The same decisions and seed always give the same review."""
    latest = decisions[-MOST_DECISIONS:]
    mistakes = await _solve_all([one for one in latest if is_known(one.view)], run)
    mistakes += await _try_all([one for one in latest if not is_known(one.view)], seed, run)
    mistakes.sort(key=lambda mistake: (mistake.decides_match, mistake.points), reverse=True)
    return Review(len(latest), tuple(mistakes[:MOST_MISTAKES]))


async def _solve_all(endings: list[Decision], run: Runner) -> list[Mistake]:
    """The mistakes in known endings. The smallest go first, in case the budget runs out."""
    mistakes, left = [], ALL_ENDING_POSITIONS
    for decision in sorted(endings, key=lambda one: sum(one.view.public.hand_sizes)):
        mistake, spent = await run(partial(solve, decision, min(left, ENDING_POSITIONS)), 0)
        mistakes += [mistake] if mistake else []
        if (left := left - spent) <= 0:
            break
    return mistakes


async def _try_all(decisions: list[Decision], seed: str, run: Runner) -> list[Mistake]:
    """The mistakes among decisions made without knowing every card."""
    doubts: list[tuple[float, Decision]] = []
    for start in range(0, len(decisions), RATED_AT_ONCE):
        doubts += await run(partial(_doubts, decisions[start : start + RATED_AT_ONCE]), 0)
    for number, look in enumerate(LOOKS):
        doubts.sort(key=lambda doubt: doubt[0], reverse=True)
        doubtful = [decision for doubt, decision in doubts[: look.decisions] if doubt > 0]
        results = []
        for index, decision in enumerate(doubtful):
            work = min(look.most_work_each, look.work // len(doubtful))
            done = (1 + number + index / len(doubtful)) / (1 + len(LOOKS))
            tried = replace(decision, alternatives=decision.alternatives[: look.alternatives])
            results.append(await _measure(tried, work, f"{seed}/{number}/{index}", run, done))
        doubts = [(_mean_gain(by_player), decision) for decision, by_player in results]
    return [mistake for result in results if (mistake := confirm(*result))]


def _doubts(decisions: list[Decision]) -> list[tuple[float, Decision]]:
    """The decisions that `hard` faults, by how much, with only the moves it prefers, best first."""
    found = []
    for decision in decisions:
        if decision.alternatives == (CALL,):
            found.append((inf, decision))
            continue
        made, *others = ratings(Survey(decision.view), (decision.made, *decision.alternatives))
        rated = dict(zip(decision.alternatives, others, strict=True))
        if better := [move for move in rated if rated[move] > made]:
            better.sort(key=rated.__getitem__, reverse=True)
            found.append((max(others) - made, replace(decision, alternatives=tuple(better))))
    return found


async def _measure(
    decision: Decision, work: int, seed: str, run: Runner, done: float
) -> tuple[Decision, list[Gains]]:
    """The decision with its alternatives sorted best first, and each player's gains by the best."""
    gains: dict[Move, list[Gains]] = {move: [Gains(), Gains()] for move in decision.alternatives}
    trials = ceil(work / TRIAL_WORK)
    for which, player in enumerate(PLAYERS):
        for number in range(trials):
            trial = Trial(decision, work // trials, f"{seed}/{which}/{number}", player)
            for move, more in (await run(trial, done)).items():
                gains[move][which] += more
    ranked = sorted(gains, key=lambda move: _mean_gain(gains[move]), reverse=True)
    return replace(decision, alternatives=tuple(ranked)), gains[ranked[0]]


def _mean_gain(by_player: list[Gains]) -> float:
    return fmean(fmean(gains.points) for gains in by_player)
