"""What the public history says about the hidden hands.

A hidden hand is read as a list of masks, one for each card in it. A mask has a bit for every
card that this one could still be.

A hunch is a conclusion that holds only if the other player is playing in the usual way, such as
"they drew, so nothing fitted" under rules that let them draw by choice.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import prod

from engine.cards import CARDS, SUIT_CARDS, Card
from engine.events import CallForgotten, CardPlayed, CardsDrawn, Passed, Reshuffled, SuitDeclared
from engine.rules import Rules
from engine.views import PublicView, SeatView

_MOST_COPIES = 4
_COPY_BITS = max(CARDS) + 1
# A card has one bit for each copy that a pack can hold, so counting bits counts cards.
BITS = {c: sum(1 << (c + copy * _COPY_BITS) for copy in range(_MOST_COPIES)) for c in CARDS}
ANY = sum(BITS.values())


@lru_cache(maxsize=4096)
def mask(cards: frozenset[Card]) -> int:
    """The bits of every copy of these cards."""
    return sum(BITS[card] for card in cards)


SUIT_BITS = {suit: mask(cards) for suit, cards in SUIT_CARDS.items()}


def unseen_cards(view: SeatView) -> list[Card]:
    """The cards in the stock and the other hands, in pack order, which gives nothing away."""
    cards = view.public.rules.pack(len(view.public.hand_sizes))
    for card in (*view.hand, *view.public.discards):
        cards.remove(card)
    return cards


def mask_of_copies(cards: Iterable[Card]) -> int:
    """A mask with as many bits for each card as there are copies of it among these."""
    bits = 0
    for card in cards:
        bit = 1 << card
        while bits & bit:
            bit <<= _COPY_BITS
        bits |= bit
    return bits


def read_hand(public: PublicView, seat: int, *, hunches: bool) -> list[int]:
    """What each card in a seat's hand could be, starting with the card that most is known about.

    Without `hunches` the reading is certain. With them it also assumes that the player draws or
    plays a wild card only for want of another card, and declares a suit they hold. A player who
    shows otherwise is read without hunches for the rest of the round.
    """
    rules, own = public.rules, public.seat_rules(seat)
    hand = [ANY] * public.dealt(seat)
    discards, fits = [public.starter], own.after_card[public.starter]
    drew = False

    def rule_out(cards: frozenset[Card]) -> int:
        """Note that the hand holds none of these that it could play, and return what is left."""
        if rules.plain_finish and len(hand) == 1:
            cards = cards.difference(own.effects)
        left = ANY & ~mask(cards)
        hand[:] = [possible & left for possible in hand]
        return left

    # `normal` reads a hand for every move, and `match` would take twice as long.
    for step in public.history:
        for event in step.events:
            if isinstance(event, CardPlayed):
                if event.seat == seat:
                    if not _take_out(hand, event.card) and hunches:
                        return read_hand(public, seat, hunches=False)
                    if hunches and event.card in own.wilds:
                        rule_out(fits - own.wilds - own.jokers)
                discards.append(event.card)
                fits, drew = own.after_card[event.card], False
            elif isinstance(event, CardsDrawn) and event.seat == seat:
                left = ANY
                if not event.penalty:
                    searched = rules.draw_until_fit and event.count > 1
                    if hunches or searched or not rules.draw_by_choice:
                        left = rule_out(fits)
                    drew = True
                elif hunches and step.seat == seat:
                    rule_out(own.answers(discards[-1]))
                hand += [left] * (event.count - 1) + [ANY] * min(1, event.count)
            elif isinstance(event, SuitDeclared):
                fits = own.after_call[event.suit]
                if hunches and event.seat == seat:
                    _assume_one(hand, SUIT_BITS[event.suit])
            elif isinstance(event, Passed) and event.seat == seat:
                if rules.draw_until_fit or not drew:
                    rule_out(fits)
                elif hunches:
                    hand[-1] &= ~mask(fits)
                drew = False
            elif isinstance(event, CallForgotten) and event.seat == seat:
                hand += [ANY] * event.count
            elif isinstance(event, Reshuffled):
                gone = _exhausted(discards[:-1], public)
                hand[:] = [possible & ~gone for possible in hand]
                del discards[:-1]
    return hand


class HiddenHands:
    """One seat's best guess at the other hands."""

    def __init__(self, view: SeatView) -> None:
        self.cards = unseen_cards(view)
        """The cards in the stock and the other hands."""
        self.unseen = mask_of_copies(self.cards)
        """Their mask."""
        self._public = view.public
        self._hands: dict[int, list[int]] = {}

    def hand(self, seat: int) -> list[int]:
        """The unseen cards that each card in a seat's hand could be, hunches included."""
        if seat not in self._hands:
            hand = read_hand(self._public, seat, hunches=True)
            self._hands[seat] = [possible & self.unseen or self.unseen for possible in hand]
        return self._hands[seat]

    def chance_of_none(self, seat: int, bits: int) -> float:
        """Roughly how likely it is that a seat holds none of the cards in a mask."""
        return prod(
            (possible & ~bits).bit_count() / possible.bit_count() for possible in self.hand(seat)
        )


def _take_out(hand: list[int], card: Card) -> bool:
    """Remove a card that was played. Returns False if the reading had ruled it out."""
    # Removing the best-known candidate leaves the looser masks, which still allow the true hand.
    for place, possible in enumerate(hand):
        if possible & BITS[card]:
            del hand[place]
            return True
    return False


def _assume_one(hand: list[int], bits: int) -> None:
    """Assume that the hand holds one of these cards, by narrowing its least-known mask."""
    for possible in reversed(hand):
        if possible & bits:
            hand.remove(possible)
            hand.insert(0, possible & bits)
            return


def _exhausted(discards: list[Card], public: PublicView) -> int:
    """The cards whose every copy is among these discards, so that no hand can hold one."""
    pack = _copies(public.rules, len(public.hand_sizes))
    return sum(BITS[card] for card, copies in Counter(discards).items() if copies == pack[card])


@lru_cache(maxsize=256)
def _copies(rules: Rules, players: int) -> Counter[Card]:
    return Counter(rules.pack(players))
