"""Which moves may be made for a player without asking them."""

from collections.abc import Sequence
from enum import StrEnum

from engine.cards import JOKER, Card
from engine.moves import DRAW, PASS, Move, PlayCard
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
    if rule is AutoPlay.OFF or view.public.suit_owed or not view.legal_moves:
        return None
    rules, playable = view.seat_rules, view.playable
    may_decline = DRAW in view.legal_moves or PASS in view.legal_moves
    least = least_auto_play(playable, rules.wilds, len(view.hand), may_decline)
    if least is AutoPlay.FORCED:
        return view.call_first(view.choices[0])
    if least is rule:
        ordinary = _ordinary(playable, rules.wilds)
        return view.call_first(PlayCard(max(ordinary, key=lambda c: (rules.values[c], c.rank))))
    return None


def least_auto_play(
    playable: Sequence[Card], wilds: frozenset[Card], held: int, may_decline: bool
) -> AutoPlay | None:
    """The least rule that makes a move for a hand of `held` cards, or None if neither does.

    `may_decline` is whether the player may draw or pass instead of playing.
    """
    if not playable:
        return AutoPlay.FORCED
    one_card = playable.count(playable[0]) == len(playable)
    if one_card and not may_decline and (held == 1 or playable[0] not in wilds):
        return AutoPlay.FORCED
    return AutoPlay.OBVIOUS if len({c.suit for c in _ordinary(playable, wilds)}) == 1 else None


def _ordinary(playable: Sequence[Card], wilds: frozenset[Card]) -> list[Card]:
    return [card for card in playable if card not in wilds and card != JOKER]
