"""Measuring a move against its alternatives, by playing each out in the same sampled rounds."""

from dataclasses import dataclass, field
from math import fsum, inf, sqrt
from statistics import fmean

from engine.coaching import reasons
from engine.coaching.decisions import Decision
from engine.moves import CALL, Move
from engine.opponents.lookahead import after
from engine.opponents.outcome import match_margin, points_margin
from engine.opponents.playout import PLAYOUT_COST, Player, play_out
from engine.opponents.sampling import sample_cost, samples
from engine.round import Round

LEAST_PERCENT = 3
"""A smaller difference in how often a round is won is not given as a reason."""


@dataclass(frozen=True, slots=True)
class Gains:
    """How much better an alternative did than the move made, sample by sample."""

    points: list[float] = field(default_factory=list)
    match: list[float] = field(default_factory=list)
    """The same, counting only what helps to win the match."""
    won: list[tuple[bool, bool]] = field(default_factory=list)
    """Whether the round was won after the alternative, and after the move made."""

    def __add__(self, other: "Gains") -> "Gains":
        return Gains(self.points + other.points, self.match + other.match, self.won + other.won)

    def reason(self, worse: Move) -> reasons.WinsMoreOften | reasons.BetterMargin:
        """Where the gain comes from: rounds won, or the points in them."""
        better, made = (round(100 * fmean(wins)) for wins in zip(*self.won, strict=True))
        if better - made >= LEAST_PERCENT:
            return reasons.WinsMoreOften(better, worse, made)
        return reasons.BetterMargin(round(fmean(self.points)), worse)


@dataclass(frozen=True, slots=True)
class Trial:
    """A small, repeatable piece of a review, which can be sent to another process."""

    decision: Decision
    work: int
    """The simulated decisions to spend. The last sample may go over."""
    seed: str
    player: Player
    """Who finishes the rounds."""

    def __call__(self) -> dict[Move, Gains]:
        """What each alternative gained."""
        view, spent = self.decision.view, 0
        gains = {move: Gains() for move in self.decision.alternatives}
        sampled = samples(view, self.seed)
        while spent < self.work:
            tables = begin(self.decision, next(sampled))
            spent += sample_cost(view)
            spent += sum(play_out(table, self.player) + PLAYOUT_COST for table in tables)
            made, *others = (table.points() for table in tables)
            points, match = points_margin(made, view), match_margin(made, view)
            for gained, other in zip(gains.values(), others, strict=True):
                gained.points.append(points_margin(other, view) - points)
                gained.match.append(match_margin(other, view) - match)
                gained.won.append((self._won(other), self._won(made)))
        return gains

    def _won(self, points: list[int]) -> bool:
        view = self.decision.view
        return points[view.seat] == max(points, key=view.public.rules.merit)


def begin(decision: Decision, sample: Round) -> list[Round]:
    """Copies of a sampled round after the move made, and after each alternative."""
    if decision.alternatives == (CALL,):
        forgetful = sample.copy()
        forgetful.make(decision.made)
        return [forgetful, after(sample, decision.made)]
    return [after(sample, move) for move in (decision.made, *decision.alternatives)]


def standard_error(values: list[float]) -> float:
    """How far the mean of these values typically is from the true mean."""
    count, mean = len(values), fmean(values)
    if count == 1:
        return inf
    # `statistics.stdev` works in exact fractions, which is many times slower.
    return sqrt(fsum((value - mean) ** 2 for value in values) / (count - 1) / count)
