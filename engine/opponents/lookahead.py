"""Trying moves on a copy of a round."""

from typing import NamedTuple

from engine.cards import Card
from engine.moves import DRAW, Move, PlayCard
from engine.round import Round
from engine.views import SeatView

MOST_TRIES = 24
"""How many cards the search for a streak may try."""


class Streak(NamedTuple):
    """Cards that one seat plays in a row, and the round after them."""

    cards: tuple[Card, ...]
    table: Round


def after(table: Round, move: Move) -> Round:
    """A copy of the round once this move is made, by a player who never forgets to call."""
    table = table.copy()
    if isinstance(move, PlayCard):
        table.play_card(move.card, move.suit)
    else:
        table.make(move)
    return table


def own_hand(view: SeatView) -> list[Card]:
    """The viewer's hand as a round holds it: a card just drawn is last."""
    return sorted(view.hand, key=view.drawn[-1:].count)


def stand_in_round(view: SeatView, unseen: list[Card]) -> Round:
    """The viewer's position, with the unseen cards dealt in the order given.

    It is the real round when there is only one place for them. Otherwise it serves for asking
    the rules what the viewer's own cards would do.
    """
    cards = iter(unseen)
    hands = [
        own_hand(view) if seat == view.seat else [next(cards) for _ in range(size)]
        for seat, size in enumerate(view.public.hand_sizes)
    ]
    return view.round_with(hands, list(cards), "")


def streak(table: Round, seat: int, *, unanswered: bool) -> Streak:
    """The most that a seat can play from here before anyone else has a move.

    It plays a wild card only as its last. With `unanswered`, the others pay every draw chain.
    """
    tries, wilds = iter(range(MOST_TRIES)), table.seat_rules[seat].wilds

    def promise(found: Streak) -> tuple[int, bool, int]:
        end, hand = found.table, found.table.hands[seat]
        return -len(hand), end.turn != seat, sum(card.suit is end.suit for card in hand)

    def longest(table: Round, played: tuple[Card, ...]) -> Streak:
        if unanswered and table.chain and table.turn != seat and not table.over:
            table = after(table, DRAW)
        if table.over or table.turn != seat:
            return Streak(played, table)
        cards = set(table.playable()).difference(wilds if len(table.hands[seat]) > 1 else ())
        longer = (
            longest(after(table, PlayCard(card)), (*played, card))
            for card, _ in zip(sorted(cards), tries, strict=False)
        )
        return max(longer, key=promise, default=Streak(played, table))

    return longest(table, ())
