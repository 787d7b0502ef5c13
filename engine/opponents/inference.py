"""What the public history says about the hidden hands.

A hidden hand is read as a list of masks, one for each card in it. A mask has a bit for every
card that this one could still be.
"""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from math import prod

from engine.cards import CARDS, SUIT_CARDS, Card
from engine.events import CallForgotten, CardPlayed, CardsDrawn, Passed, Reshuffled, SuitDeclared
from engine.rules import Rules
from engine.seat_rules import SeatRules
from engine.views import PublicView, SeatView

_MOST_COPIES = 4
_COPY_BITS = max(CARDS) + 1
# A card has one bit for each copy that a pack can hold, so counting bits counts cards.
BITS = {c: sum(1 << (c + copy * _COPY_BITS) for copy in range(_MOST_COPIES)) for c in CARDS}
ANY = sum(BITS.values())
DEARER_BY = 2
"""How many more points a card must count for a player to be expected to shed it first."""


class Trust(IntEnum):
    """How far a reading relies on the player to play in the usual way. Each includes the last."""

    FACTS = 0
    """Not at all, so the reading is certain."""
    HUNCHES = 1
    """They draw or play a wild card only for want of another card, and declare a suit they hold."""
    HABITS = 2
    """They follow suit with their dearest plain card."""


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


def read_hand(public: PublicView, seat: int, trust: Trust) -> list[int]:
    """What each card in a seat's hand could be, starting with the card that most is known about.

    A player who proves a reading wrong is trusted one step less for the rest of the round.
    """
    rules, own = public.rules, public.seat_rules(seat)
    hand = [ANY] * public.dealt(seat)
    discards, fits = [public.starter], own.after_card[public.starter]
    drew, hunches = False, trust >= Trust.HUNCHES
    habits = trust is Trust.HABITS and not (rules.countdown or rules.runs)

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
                        return read_hand(public, seat, Trust(trust - 1))
                    if hunches and event.card in own.wilds:
                        rule_out(fits - own.wilds - own.jokers)
                    elif habits and (rules.draw_until_fit or not drew):
                        rule_out(fits & _dearer(own, event.card))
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

    def __init__(self, view: SeatView, trust: Trust = Trust.HUNCHES) -> None:
        self.cards = unseen_cards(view)
        """The cards in the stock and the other hands."""
        self.unseen = mask_of_copies(self.cards)
        """Their mask."""
        self._public, self._trust = view.public, trust
        self._hands: dict[int, list[int]] = {}

    def hand(self, seat: int) -> list[int]:
        """The unseen cards that each card in a seat's hand could be."""
        if seat not in self._hands:
            hand = read_hand(self._public, seat, self._trust)
            self._hands[seat] = [possible & self.unseen or self.unseen for possible in hand]
        return self._hands[seat]

    def share_unseen(self, bits: int) -> float:
        """The share of the unseen cards that are in a mask."""
        return (self.unseen & bits).bit_count() / max(1, self.unseen.bit_count())

    def chance_of_none(self, seat: int, bits: int) -> float:
        """Roughly how likely it is that a seat holds none of the cards in a mask."""
        return prod(
            (possible & ~bits).bit_count() / possible.bit_count() for possible in self.hand(seat)
        )


@lru_cache(maxsize=4096)
def _dearer(rules: SeatRules, card: Card) -> frozenset[Card]:
    """The plain cards of a plain card's suit that are worth shedding before it."""
    if card in rules.effects or card in rules.jokers:
        return frozenset()
    least = rules.values[card] + DEARER_BY
    plain = SUIT_CARDS[card.suit].difference(rules.effects)
    return frozenset(other for other in plain if rules.values[other] >= least)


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
