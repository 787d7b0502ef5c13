"""Playing a sampled round to its end, quickly and sensibly."""

from engine.cards import Card, Suit
from engine.effects import Effect
from engine.round import Round

PLAYOUT_COST = 5
"""Copying and scoring a round take about as long as this many simulated decisions."""
_SUITS = tuple(Suit)
# What a card's merit gains, beside the points that it counts.
_SUIT_CARD = 20
_TURN_TAKEN = 40
_RUN_CARD = 50
_BLOCKS = 50
_LAST_PLAIN_CARD = -500
_QUIET = (Effect.REVERSE, Effect.CANCEL)


def play_out(table: Round, *, peeking: bool) -> int:
    """Finish the round and return how many decisions that took.

    Every seat saves its wild cards, and prefers its longest suit, cards that take a turn away,
    and dear cards. A `peeking` seat also sees the next hand, and blocks it when it can.
    """
    decisions = 0
    while not table.over:
        decisions += 1
        playable = table.playable()
        if not playable:
            if table.may_draw(playable):
                table.draw()
            else:
                table.pass_turn()
        elif len(playable) == 1 and playable[0] not in table.seat_rules[table.turn].wilds:
            table.play_card(playable[0])
        else:
            _play_best(table, playable, peeking)
    return decisions


def _play_best(table: Round, playable: list[Card], peeking: bool) -> None:
    own, hand = table.seat_rules[table.turn], table.hands[table.turn]
    wilds, effects = own.wilds, own.effects
    follower = (table.turn + table.direction) % len(table.hands)
    theirs, their_hand = table.seat_rules[follower], table.hands[follower]
    in_suit = [0] * (len(_SUITS) + 1)
    for card in hand:
        if card not in wilds:
            in_suit[card.suit] += _SUIT_CARD
    last_plain = table.rules.plain_finish and sum(card not in effects for card in hand) == 1

    def blocking(fits: frozenset[Card]) -> int:
        replies = fits.intersection(their_hand)
        return _BLOCKS * ((not replies) + (replies <= theirs.wilds))

    def merit(card: Card) -> int:
        total = in_suit[card.suit] + own.values[card]
        if card in effects and effects[card] not in _QUIET:
            return total + _TURN_TAKEN
        if card not in effects and table.rules.runs:
            if table.in_run:
                # The card that ends a run sets the suit, so the best one is kept until then.
                return -total
            total += _RUN_CARD * sum(other.rank is card.rank for other in hand)
        if card not in effects and last_plain:
            total += _LAST_PLAIN_CARD
        return total + (blocking(theirs.after_card[card]) if peeking else 0)

    def suit_merit(suit: Suit) -> int:
        return in_suit[suit] + (blocking(theirs.after_call[suit]) if peeking else 0)

    tame = [card for card in playable if card not in wilds]
    best = max(tame, key=merit, default=None)
    if best and (len(tame) == len(playable) or not (last_plain and best not in effects)):
        table.play_card(best)
    else:
        table.play_card(
            next(card for card in playable if card in wilds), max(_SUITS, key=suit_merit)
        )
