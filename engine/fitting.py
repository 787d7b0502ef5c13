"""Which cards may follow which."""

from functools import cache

from engine.cards import DECK, EIGHTS, Card, Suit
from engine.rules import Action, ActionCards, Chaining, Rules

FITS = {
    top: {
        suit: EIGHTS | {card for card in DECK if card.rank is top.rank or card.suit is suit}
        for suit in (Suit if top in EIGHTS else [top.suit])
    }
    for top in DECK
}
"""The cards that fit, by top card and suit in force."""


@cache
def chain_answers(action_cards: ActionCards, chaining: Chaining, suit: Suit) -> frozenset[Card]:
    """The cards that pass a draw chain on, given the top card's suit."""
    actions = Rules(action_cards=action_cards).action_ranks
    return frozenset(
        card
        for card in DECK
        if (action := actions.get(card.rank)) is Action.DRAW_TWO
        or (action and chaining is Chaining.ALL and card.suit is suit)
    )
