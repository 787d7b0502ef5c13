"""The normal opponent: a weighted sum of a few things a good player looks at.

It is the daily deal's opponent, and a day's players may be on either side of an upgrade. So its
moves in `classic` must never change.
"""

from collections.abc import Sequence

from engine.cards import JOKER, Card, Suit
from engine.effects import Effect
from engine.moves import DeclareSuit, Move, PlayCard
from engine.opponents.inference import SUIT_BITS, HiddenHands, mask
from engine.views import SeatView

# The weights. Each says what it is multiplied by.
STUCK = 3.4
"""The chance that the next player can't follow."""
STUCK_NEAR_OUT = 11.0
"""That chance, divided by the cards that player holds."""
SUIT_HELD = 6.3
"""The share of the remaining hand in the suit left in force."""
SUIT_UNSEEN = -0.35
"""The number of unseen cards of that suit."""
POINT_SHED = 0.43
"""The points that the card counts, divided by the size of the shortest other hand."""
WILD_SPENT = -10.0
"""1 if the card is wild or a joker."""
TURN_TAKEN = 8.0
"""1 for a Skip or Draw Two and more for a larger draw, divided by the cards its victim holds."""
EXTRA_CARD = 6.0
"""The cards that Again or a run lets it add. An Again that it can't follow counts as -1."""
STRANDED = -25.0
"""1 if it must go out on a plain card, and would have none left."""

_PLACES_TO_FOLLOWER = {Effect.REVERSE: -1, Effect.SKIP: 2, Effect.AGAIN: 0}


def plays_if_any(moves: Sequence[Move]) -> Sequence[Move]:
    """The moves of a player who never draws or passes by choice."""
    return [move for move in moves if isinstance(move, PlayCard)] or moves


def best_move(view: SeatView, moves: Sequence[Move]) -> Move:
    """The first of the moves that look best."""
    return max(moves, key=_Outlook(view).merit)


def follower(view: SeatView, card: Card) -> int:
    """The seat that will most likely have to follow this card, if the viewer plays it."""
    effect = view.seat_rules.effect(card)
    places = 2 if effect.draws else _PLACES_TO_FOLLOWER.get(effect, 1)
    return view.public.seat_after(view.seat, places)


class _Outlook:
    """Scores moves from one position, reading each hidden hand only once."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.own = view, view.seat_rules
        self.saved = self.own.wilds | self.own.jokers
        self.hidden = HiddenHands(view)
        sizes = view.public.hand_sizes
        self.shortest = min(size for seat, size in enumerate(sizes) if seat != view.seat)

    def merit(self, move: Move) -> float:
        rest = list(self.view.hand)
        match move:
            case PlayCard(card, suit):
                rest.remove(card)
                return self._spend(card, rest) + self._finish_turn(card, suit, rest)
            case DeclareSuit(suit):
                return self._leave(self.view.public.top, suit, rest)
        return 0.0

    def _spend(self, card: Card, rest: list[Card]) -> float:
        """The merit of parting with a card."""
        public, effect = self.view.public, self.own.effect(card)
        points = 0 if public.rules.countdown else self.own.values[card]
        merit = WILD_SPENT if card in self.saved else POINT_SHED * points / self.shortest
        if effect is Effect.SKIP or effect.draws:
            victim_holds = public.hand_sizes[public.seat_after(self.view.seat)]
            merit += TURN_TAKEN * max(1, effect.draws / 2) / victim_holds
        elif effect is Effect.AGAIN:
            merit += -EXTRA_CARD if self.own.after_card[card].isdisjoint(rest) else EXTRA_CARD
        if public.rules.plain_finish and rest and all(kept in self.own.effects for kept in rest):
            merit += STRANDED
        return merit

    def _finish_turn(self, card: Card, suit: Suit | None, rest: list[Card]) -> float:
        """The merit of what is left to follow. After a run, that is the best card to end it on."""
        if self.view.public.rules.runs and card not in self.own.effects:
            run = [c for c in rest if c.rank is card.rank and c not in self.own.effects]
            if run:
                rest = [kept for kept in rest if kept not in run]
                return EXTRA_CARD * len(run) + max(self._leave(c, c.suit, rest) for c in run)
        return self._leave(card, suit or card.suit, rest)

    def _leave(self, top: Card, suit: Suit, rest: list[Card]) -> float:
        """The merit of leaving this card and suit to be followed."""
        public, called = self.view.public, top in self.own.wilds
        held = sum(card.suit is suit and card not in self.saved for card in rest)
        unseen: float = (self.hidden.unseen & SUIT_BITS[suit]).bit_count()
        if top == JOKER and not called:
            held, unseen = 0, self.hidden.unseen.bit_count() / len(Suit)
        merit = SUIT_HELD * held / max(1, len(rest)) + SUIT_UNSEEN * unseen
        seat = follower(self.view, top)
        fits = public.seat_rules(seat).fitting(top, suit, called)
        if seat == self.view.seat:
            return merit + (STUCK if not fits.isdisjoint(rest) else 0)
        stuck = self.hidden.chance_of_none(seat, mask(fits))
        return merit + stuck * (STUCK + STUCK_NEAR_OUT / public.hand_sizes[seat])
