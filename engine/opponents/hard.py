"""The hard opponent: trained judgement, and perfect play wherever that can be worked out."""

from collections.abc import Sequence

from engine.moves import Move, PlayCard
from engine.opponents.ending import Ending, is_known
from engine.opponents.facts import Survey
from engine.opponents.judgement import ratings
from engine.opponents.lookahead import after, streak
from engine.round import Round
from engine.views import SeatView

MOST_POSITIONS = 20_000
"""How many positions of a known ending may be searched for one move."""
PATIENT_TURNS = 200
"""After this many turns of a round it plays whenever it can, so that it never drags one out."""


def best_move(view: SeatView, moves: Sequence[Move]) -> Move:
    """The best of these moves. It uses no chance, and the work is bounded by counts."""
    survey = Survey(view)
    moves = ranked(survey, moves)
    if is_known(view):
        return Ending(view, MOST_POSITIONS).best(moves)
    return next((move for move in moves if _goes_out(survey.table, move)), moves[0])


def ranked(survey: Survey, moves: Sequence[Move]) -> list[Move]:
    """The moves, from the best-looking to the worst."""
    rated = dict(zip(moves, ratings(survey, moves), strict=True))
    return sorted(moves, key=rated.__getitem__, reverse=True)


def _goes_out(table: Round, move: Move) -> bool:
    """Whether a move starts a streak that empties the hand before anyone else has a move."""
    seat = table.turn
    return (
        isinstance(move, PlayCard)
        and not streak(after(table, move), seat, unanswered=False).table.hands[seat]
    )
