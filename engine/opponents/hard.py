"""The hard opponent: trained judgement, trials as the stock runs out, and then perfect play."""

from collections.abc import Sequence

from engine.moves import Move, PlayCard
from engine.opponents.ending import Ending, is_known
from engine.opponents.facts import Survey
from engine.opponents.inference import Trust
from engine.opponents.judgement import ratings
from engine.opponents.lookahead import after, streak
from engine.opponents.outcome import match_margin
from engine.opponents.playout import PLAYOUT_COST, play_out, wary
from engine.opponents.rehearsal import rehearse, with_call
from engine.opponents.sampling import sample_cost, samples
from engine.round import Round
from engine.views import SeatView

MOST_POSITIONS = 20_000
"""How many positions of a known ending may be searched for one move."""
SHORT_STOCK = 14
"""With more cards than this to come, trials are too noisy to improve on its judgement."""
TRIAL_WORK = 28_000
"""How many moves the trials may simulate. The last sample may go over."""
SHORTLIST, CLOSE_RATING = 4, 10
"""How many of the best-rated moves are tried, and how far behind the first they may be."""
RATING_POINTS = 0.4
"""The points by which a move must do better in trials, for each unit that it is rated lower."""
PATIENT_TURNS = 200
"""After this many turns of a round it plays whenever it can, so that it never drags one out."""


def best_move(view: SeatView, moves: Sequence[Move], seed: str) -> Move:
    """The best of these moves. The work is bounded by counts, so every machine finds the same."""
    survey = Survey(view)
    rated = ranked(survey, moves)
    if is_known(view):
        # Of moves that are equal against perfect play, the solver takes the first.
        by_hope = sorted(rated, key=lambda move: -_hope(view, survey.table, move))
        return Ending(view, MOST_POSITIONS).best(by_hope)
    if winning := next((move for move in rated if _goes_out(survey.table, move)), None):
        return winning
    least = max(rated.values()) - CLOSE_RATING
    close = {move: rated[move] for move in list(rated)[:SHORTLIST] if rated[move] >= least}
    if len(close) == 1 or view.public.rules.reshuffle or view.public.stock_size > SHORT_STOCK:
        return next(iter(close))
    gained = _try_out(view, list(close), seed)
    return max(close, key=lambda move: gained[move] + RATING_POINTS * close[move])


def ranked(survey: Survey, moves: Sequence[Move]) -> dict[Move, float]:
    """The moves with their ratings, from the best-looking to the worst."""
    rated = zip(moves, ratings(survey, moves), strict=True)
    return dict(sorted(rated, key=lambda pair: pair[1], reverse=True))


def _hope(view: SeatView, table: Round, move: Move) -> float:
    """What a move in a known ending is worth if the rest is played as `normal` would."""
    return match_margin(rehearse(view, table, with_call(view, move)), view)


def _try_out(view: SeatView, moves: list[Move], seed: str) -> dict[Move, float]:
    """Each move's average worth. All are tried on the same samples, so that luck cancels out."""
    worth, sampled = dict.fromkeys(moves, 0.0), samples(view, seed, Trust.HABITS)
    spent = count = 0
    while spent < TRIAL_WORK:
        sample, count = next(sampled), count + 1
        spent += sample_cost(view)
        for move in moves:
            table = after(sample, move)
            spent += play_out(table, wary) + PLAYOUT_COST
            worth[move] += match_margin(table.points(), view)
    return {move: total / count for move, total in worth.items()}


def _goes_out(table: Round, move: Move) -> bool:
    """Whether a move starts a streak that empties the hand before anyone else has a move."""
    seat = table.turn
    return (
        isinstance(move, PlayCard)
        and not streak(after(table, move), seat, unanswered=False).table.hands[seat]
    )
