"""A hint: the move that `hard` would make, and one plain reason for it."""

from contextlib import suppress
from dataclasses import dataclass

from engine.coaching import reasons
from engine.coaching.decisions import Decision
from engine.coaching.evidence import true_reasons
from engine.coaching.trials import Gains, Trial
from engine.moves import CALL, Move
from engine.opponents import Level, hard, intention
from engine.opponents.ending import Ending, TooBig, is_known
from engine.opponents.facts import Survey
from engine.opponents.playout import PLAYERS
from engine.views import SeatView

TRIAL_WORK = 20_000
"""The simulated decisions that each of two players spends on a move that no fact explains."""
LEAST_MARGIN = 2


@dataclass(frozen=True, slots=True)
class Hint:
    """A move, and why it is a good one."""

    move: Move
    reason: reasons.Reason
    call_first: bool = False
    """Whether the player has to call their last card before making it."""


def hint(view: SeatView, seed: str) -> Hint:
    """The hint for the seat on turn. Finding the reason can cost as much again as the move."""
    move = intention(view, Level.HARD, seed)
    reason = _line(view, move) or next(true_reasons(view, move), None) or _tried(view, move, seed)
    return Hint(move, reason, view.call_first(move) == CALL)


def _line(view: SeatView, move: Move) -> reasons.BestLine | None:
    if is_known(view) and len(view.hand) > 1 and len(view.choices) > 1:
        ending = Ending(view, hard.MOST_POSITIONS)
        with suppress(TooBig):
            return reasons.BestLine(ending.line(move), ending.outcome(move))
    return None


def _tried(view: SeatView, move: Move, seed: str) -> reasons.Reason:
    """How the move compares in trials with the next best."""
    others = [other for other in view.choices if other != move]
    if not others:
        return reasons.OnlyCard()
    second = next(iter(hard.ranked(Survey(view), others)))
    decision = Decision(view, second, (move,))
    trials = (Trial(decision, TRIAL_WORK, seed, player) for player in PLAYERS)
    reason = sum((trial()[move] for trial in trials), Gains()).reason(second)
    if isinstance(reason, reasons.BetterMargin) and (
        reason.points < LEAST_MARGIN or view.public.rules.countdown
    ):
        return reasons.CloseCall(second)
    return reason
