"""Which moves may be made for a player without asking them."""

from enum import StrEnum

from engine.cards import JOKER
from engine.moves import Move, PlayCard
from engine.views import SeatView


class AutoPlay(StrEnum):
    """How much a table lets the bot play for people. Each value covers the one before it."""

    OFF = "off"
    FORCED = "forced"
    """Moves with no alternative."""
    OBVIOUS = "obvious"
    """Also plays the card worth most points, if all that fit are of one suit.

    Wild cards and jokers are left out of that, and kept.
    """


def auto_move(view: SeatView, rule: AutoPlay) -> Move | None:
    """The move that the rule makes for this seat, or None if the player must decide.

    A wild card is played only as a last card with no alternative, and a draw or pass is made only
    when nothing else is allowed. Action cards count as any other card of their suit. A last card
    is always called.
    """
    if rule is AutoPlay.OFF:
        return None
    choices = view.choices
    if len(choices) == 1:
        return view.call_first(choices[0])
    rules = view.seat_rules
    ordinary = [card for card in view.playable if card not in rules.wilds and card != JOKER]
    if rule is AutoPlay.OBVIOUS and len({card.suit for card in ordinary}) == 1:
        dearest = max(ordinary, key=lambda card: (rules.values[card], card.rank))
        return view.call_first(PlayCard(dearest))
    return None
