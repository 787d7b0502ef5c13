"""What each card does, counts and fits on in one player's hands."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.cards import CARDS, JOKER, RANK_CARDS, SUIT_CARDS, Card, Rank, Suit
from engine.effects import Effect

_EVERY_CARD = frozenset(CARDS)


@dataclass(frozen=True, eq=False)
class SeatRules:
    """The rules about cards for one seat. They differ between seats only in a countdown."""

    effects: Mapping[Card, Effect]
    """The effect of each card that is not plain."""
    values: Mapping[Card, int]
    """What each card counts when left in this hand."""
    number: int | None
    """In a countdown, the size of this seat's hand at the deal, and its own wild rank."""
    jokers: frozenset[Card]
    """The joker, if it is in play."""
    wild_on_wild: bool
    dodges_chains: bool
    """Whether a Skip or Reverse of the top card's suit answers a draw chain."""

    def effect(self, card: Card) -> Effect:
        """What a card does when this seat plays it."""
        return self.effects.get(card, Effect.PLAIN)

    @cached_property
    def wilds(self) -> frozenset[Card]:
        """The cards that are wild."""
        return frozenset(card for card, effect in self.effects.items() if effect is Effect.WILD)

    @property
    def wild_rank(self) -> Rank | None:
        """The rank that is wild, if the wild cards are exactly the four of one rank."""
        return next((rank for rank, cards in RANK_CARDS.items() if cards == self.wilds), None)

    def fitting(self, top: Card, suit: Suit, suit_called: bool) -> frozenset[Card]:
        """The cards that fit when no draw chain is waiting."""
        return self.after_call[suit] if suit_called else self.after_card[top]

    def answers(self, top: Card) -> frozenset[Card]:
        """The cards that pass on or cancel a draw chain with this card on top."""
        return self._answers[top]

    @cached_property
    def after_card(self) -> dict[Card, frozenset[Card]]:
        """The cards that fit on each top card that called no suit."""
        always = self.wilds | self.jokers
        return {
            top: _EVERY_CARD
            if top == JOKER
            else RANK_CARDS[top.rank] | SUIT_CARDS[top.suit] | always
            for top in CARDS
        }

    @cached_property
    def after_call(self) -> dict[Suit, frozenset[Card]]:
        """The cards that fit once a wild card has called each suit."""
        return {
            suit: (cards | self.wilds if self.wild_on_wild else cards - self.wilds) | self.jokers
            for suit, cards in SUIT_CARDS.items()
        }

    @cached_property
    def _answers(self) -> dict[Card, frozenset[Card]]:
        return {
            top: frozenset(card for card in self.effects if self._is_answer(card, top))
            for top in CARDS
        }

    def _is_answer(self, card: Card, top: Card) -> bool:
        effect = self.effects[card]
        # A Skip or Reverse that passed the chain on gives it no rank to match.
        dodged = self.effect(top) in (Effect.SKIP, Effect.REVERSE)
        if effect.draws:
            return card.rank is top.rank or card == JOKER or dodged
        if effect is Effect.CANCEL:
            return card.rank is top.rank and not dodged
        same_suit = card.suit is top.suit and JOKER not in (card, top)
        return self.dodges_chains and same_suit and effect in (Effect.SKIP, Effect.REVERSE)
