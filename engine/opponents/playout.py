"""Playing a sampled round to its end, quickly, with either of two simple players.

They differ in as many habits as they can, so that a bad habit of one doesn't mislead both.
"""

from collections.abc import Callable

from engine.cards import Card, Suit
from engine.effects import Effect
from engine.round import Round

Player = Callable[[Round, list[Card]], None]
"""Plays one of these playable cards for the seat on turn."""

PLAYOUT_COST = 5
"""Copying and scoring a round take about as long as this many simulated decisions."""
_SUITS = tuple(Suit)
_QUIET = (Effect.REVERSE, Effect.CANCEL)
# What a card's merit gains, beside the points that it counts.
_SUIT_CARD = 20
_RUN_CARD = 50
_LAST_PLAIN_CARD = -500
_TURN_TAKEN = 40
# Only the wary player counts these. Each pair is for early in the round, and for near its end.
_SUIT_DISCARDED = 7
_BLOCKS = 50
_WILD_SPENT = -150, -20
_ACTION_SPENT = -30, 60
_POINTS_AT_RISK = 4
_OWN_FEW_CARDS, _THEIR_FEW_CARDS = 3, 2


def play_out(table: Round, player: Player) -> int:
    """Finish the round with this player in every seat, and return how many decisions that took."""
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
            player(table, playable)
    return decisions


def bold(table: Round, playable: list[Card]) -> None:
    """Prefers its longest suit, dear cards and those that take a turn away. Saves wild cards."""
    own, in_suit = table.seat_rules[table.turn], _suit_merits(table)
    wilds, effects, last_plain = own.wilds, own.effects, _has_one_plain_card(table)

    def merit(card: Card) -> float:
        total = in_suit[card.suit] + own.values[card]
        if card not in effects:
            return _as_plain_card(table, card, total, last_plain)
        return total if effects[card] in _QUIET else total + _TURN_TAKEN

    tame = [card for card in playable if card not in wilds]
    best = max(tame, key=merit, default=None)
    if best and (len(tame) == len(playable) or not (last_plain and best not in effects)):
        table.play_card(best)
    else:
        wild = next(card for card in playable if card in wilds)
        table.play_card(wild, max(_SUITS, key=in_suit.__getitem__))


def wary(table: Round, playable: list[Card]) -> None:
    """Peeks at the next hand and blocks it, and likes a suit that is running out.

    It keeps wild and action cards until it or the next player is nearly out.
    """
    own, in_suit = table.seat_rules[table.turn], _suit_merits(table)
    follower = (table.turn + table.direction) % len(table.hands)
    theirs, their_hand = table.seat_rules[follower], table.hands[follower]
    late = len(their_hand) <= _THEIR_FEW_CARDS or len(table.hands[table.turn]) <= _OWN_FEW_CARDS
    discarded, last_plain = [card.suit for card in table.discards], _has_one_plain_card(table)

    def merit(play: tuple[Card, Suit | None]) -> float:
        card, called = play
        suit = called or card.suit
        total: float = in_suit[suit] + _SUIT_DISCARDED * discarded.count(suit)
        if called:
            total += _WILD_SPENT[late]
        else:
            total += _POINTS_AT_RISK * own.values[card] / len(their_hand) - _SUIT_CARD
            if card not in own.effects:
                total = _as_plain_card(table, card, total, last_plain)
            elif own.effects[card] not in _QUIET:
                total += _ACTION_SPENT[late]
        replies = theirs.fitting(card, suit, bool(called)).intersection(their_hand)
        return total + _BLOCKS * ((not replies) + (replies <= theirs.wilds))

    plays: list[tuple[Card, Suit | None]] = [(c, None) for c in playable if c not in own.wilds]
    if len(plays) < len(playable):
        wild = next(card for card in playable if card in own.wilds)
        plays += [(wild, suit) for suit in _SUITS]
    table.play_card(*max(plays, key=merit))


PLAYERS: tuple[Player, ...] = (bold, wary)


def _suit_merits(table: Round) -> list[int]:
    """What the cards of each suit in the hand are worth, by the suit's number."""
    wilds, in_suit = table.seat_rules[table.turn].wilds, [0] * (len(_SUITS) + 1)
    for card in table.hands[table.turn]:
        if card not in wilds:
            in_suit[card.suit] += _SUIT_CARD
    return in_suit


def _has_one_plain_card(table: Round) -> bool:
    """Whether the seat on turn must go out on a plain card, and holds only one."""
    effects, hand = table.seat_rules[table.turn].effects, table.hands[table.turn]
    return table.rules.plain_finish and sum(card not in effects for card in hand) == 1


def _as_plain_card(table: Round, card: Card, merit: float, is_last: bool) -> float:
    """A plain card's merit, with what runs and a plain finish make of it."""
    if table.in_run:
        # The card that ends a run sets the suit, so the best one is kept until then.
        return -merit
    if table.rules.runs:
        merit += _RUN_CARD * (sum(other.rank is card.rank for other in table.hands[table.turn]) - 1)
    return merit + _LAST_PLAIN_CARD * is_last
