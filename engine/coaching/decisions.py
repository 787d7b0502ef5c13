"""The moments in a round at which a player had a choice to make."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.moves import CALL, Call, DeclareSuit, Move, PlayCard
from engine.opponents.ending import is_known
from engine.replay import PlayedRound
from engine.views import SeatView


@dataclass(frozen=True, slots=True)
class Decision:
    """What a player could see, the move they made, and the others they could have made.

    If they forgot to call their last card, the only alternative is `CALL`: the same move, called.
    """

    view: SeatView
    made: Move
    alternatives: tuple[Move, ...]


def decisions(played: PlayedRound, seat: int, is_own: Callable[[int], bool]) -> Iterator[Decision]:
    """A seat's decisions in a round, leaving out the step numbers that `is_own` rejects.

    A wild card and the suit named after it are one decision, if both were the player's own.
    """
    wild: tuple[SeatView, PlayCard] | None = None
    for seen, move in played.moves_by(seat):
        view, made = seen, move
        if not is_own(view.public.step) or isinstance(move, Call):
            wild = None
            continue
        if isinstance(move, PlayCard) and move.card in view.seat_rules.wilds:
            if len(view.hand) == 1:
                made = PlayCard(move.card)
            elif not move.suit:
                wild = view, move
                continue
        elif isinstance(move, DeclareSuit) and wild:
            view, made = wild[0], PlayCard(wild[1].card, move.suit)
            wild = None
        if alternatives := _alternatives(view, made):
            yield Decision(view, made, alternatives)


def _alternatives(view: SeatView, made: Move) -> tuple[Move, ...]:
    # In a known ending there is nothing to draw, so forgetting costs no cards.
    if view.call_first(made) == CALL and not is_known(view):
        return (CALL,)
    choices, wilds = view.choices, view.seat_rules.wilds
    if isinstance(made, PlayCard) and made.card in wilds:
        # Wild cards are alike and `choices` offers only one. Put the one played in its place.
        choices = tuple(
            PlayCard(made.card, move.suit)
            if isinstance(move, PlayCard) and move.card in wilds
            else move
            for move in choices
        )
    return tuple(move for move in choices if move != made)
