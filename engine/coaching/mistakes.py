"""A mistake, and the two ways of being sure of one: exactly, and by trials that agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from engine.coaching import reasons
from engine.coaching.decisions import Decision
from engine.coaching.evidence import reason_to_prefer
from engine.coaching.trials import Gains, standard_error
from engine.moves import Move
from engine.opponents.ending import Ending, Outcome, TooBig
from engine.views import SeatView

LEAST_POINTS = 5
"""A move that cost less is not worth a player's attention."""
LEAST_SAMPLES = 50
STANDARD_ERRORS = 2
"""How far from zero a cost must be, with each of the two players, to be told from noise."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that was clearly worse than another, on what the player could see."""

    view: SeatView
    made: Move
    better: Move
    points: float
    """The cost, as `points_margin` counts it."""
    reason: reasons.Reason
    outcome: Outcome | None = None
    """In a solved ending, where the move made leads with best play."""

    @property
    def decides_match(self) -> bool:
        """Whether it gave up a certain win of the match, or made a loss certain."""
        return (
            isinstance(self.reason, reasons.BestLine)
            and self.outcome is not None
            and self.reason.outcome.match > self.outcome.match
        )


def solve(decision: Decision, most_positions: int) -> tuple[Mistake | None, int]:
    """The mistake in a known ending, if it has one and is not too big, and the work done."""
    ending = Ending(decision.view, most_positions)
    try:
        better = ending.best((decision.made, *decision.alternatives))
        if better == decision.made:
            return None, ending.positions
        made, best = ending.outcome(decision.made), ending.outcome(better)
        cost = best.points - made.points
        # Points don't matter in a match that is won, or lost, either way.
        if best.match == made.match and (made.match or cost < LEAST_POINTS):
            return None, ending.positions
        line = reasons.BestLine(ending.line(better), best)
    except TooBig:
        return None, ending.positions
    return Mistake(decision.view, decision.made, better, cost, line, made), ending.positions


def confirm(decision: Decision, by_player: Sequence[Gains]) -> Mistake | None:
    """The mistake, if the first alternative is better beyond doubt whoever finishes the round."""
    if not all(map(_is_clear, by_player)):
        return None
    view, made, better = decision.view, decision.made, decision.alternatives[0]
    reason = reason_to_prefer(view, better, made) or sum(by_player, Gains()).reason(made)
    return Mistake(view, made, better, fmean(fmean(g.points) for g in by_player), reason)


def _is_clear(gains: Gains) -> bool:
    """Whether the alternative is better, both for points and for the match."""
    return (
        len(gains.points) >= LEAST_SAMPLES
        and fmean(gains.points) >= LEAST_POINTS
        and all(
            fmean(values) > STANDARD_ERRORS * standard_error(values)
            for values in (gains.points, gains.match)
        )
    )
