"""Rules as data, and the named rule sets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from engine.cards import CARDS, DECK, JOKER, RANK_CARDS, Card, Rank
from engine.effects import GROUPS, CardEffects, Effect, by_card
from engine.refusals import (
    ChainNeedsActions,
    DeckTooSmall,
    Flaw,
    TooFewPlayers,
    TooManyPlayers,
    UnworkableRules,
)
from engine.seat_rules import SeatRules

MIN_PLAYERS = 2
MAX_PLAYERS = 7
ONE_DECK_PLAYERS = 5
ONE_SHORT_DECK_PLAYERS = 4
JOKERS_PER_DECK = 2
TARGET_PER_PLAYER = 50
LOWEST_WINS_TARGET = 100
COUNTDOWN_FROM = 8
NO_TARGET = 0
"""The target of a match that ends after a number of rounds."""
TURN_LIMIT = 1000
"""A round that lasts this many turns ends as blocked."""
FORGOTTEN_CALL_CARDS = 2


class ActionCards(StrEnum):
    """A ready-made choice of cards that skip, reverse and draw two."""

    NONE = "none"
    PRINTED = "printed"
    """Skip, Reverse and Draw Two replace J, Q and K, which stand for them in notation."""
    RANKS = "ranks"
    """Queens skip, aces reverse and twos draw two."""


class Chaining(StrEnum):
    """Which cards a player may answer a draw card with, to pass the penalty on."""

    NONE = "none"
    DRAW_TWOS = "draw_twos"
    """A draw card of the top card's rank, or a joker that draws, whatever number it draws."""
    ALL = "all"
    """Also a Skip or Reverse of the top card's suit."""


_ACTION_CARDS: dict[ActionCards, CardEffects] = {
    ActionCards.NONE: (),
    ActionCards.PRINTED: (("J", Effect.SKIP), ("Q", Effect.REVERSE), ("K", Effect.DRAW_TWO)),
    ActionCards.RANKS: (("Q", Effect.SKIP), ("A", Effect.REVERSE), ("2", Effect.DRAW_TWO)),
}


@dataclass(frozen=True)
class Rules:
    """Everything that differs between tables. The defaults are `classic`.

    Stored matches hold these fields by name, so neither a name nor a default may change.
    """

    hand_size: int = 5
    two_player_hand_size: int = 5
    target: int | None = None
    """None leaves the target to `target_for`."""
    rounds: int | None = None
    """If set, the match ends after this many rounds and `target` is ignored."""
    draw_until_fit: bool = True
    """False means that a player draws `draw_up_to` at most, and then plays the last or passes."""
    draw_by_choice: bool = False
    """Whether a player may draw although a card fits."""
    reshuffle: bool = False
    """Whether the discards refill an empty stock."""
    action_cards: ActionCards = ActionCards.NONE
    chaining: Chaining = Chaining.NONE
    doubled: bool = False
    """Each deck has a second copy of every card that is not plain, jokers aside."""
    eight_value: int = 50
    """What a wild card or a joker counts."""
    ace_value: int = 1
    face_value: int = 10
    card_effects: CardEffects = (("8", Effect.WILD),)
    """What cards do. For a card named here, this overrules `action_cards`."""
    short_deck: bool = False
    """Whether a deck has 32 cards, from seven to ace."""
    jokers: bool = False
    draw_up_to: int = 1
    wild_on_wild: bool = True
    runs: bool = False
    """Whether a plain card may be followed, in the same turn, by plain cards of its rank."""
    plain_finish: bool = False
    """Whether a player's last card must be plain."""
    must_call: bool = False
    """Whether a player must call before going down to one card."""
    lowest_wins: bool = False
    """Whether each player adds their own hand to their total, and the lowest total wins."""
    countdown: bool = False
    """Whether a total counts rounds won, and sets that player's hand size and wild rank."""

    def __post_init__(self) -> None:
        if min(self.hand_size, self.two_player_hand_size) < 1:
            raise ValueError("a hand must be dealt at least one card")
        if self.target is not None and self.target < 1:
            raise ValueError("the target must be at least 1")
        if self.rounds is not None and self.rounds < 1:
            raise ValueError("a match must have at least one round")
        if min(self.eight_value, self.ace_value, self.face_value) < 0:
            raise ValueError("a card can't count less than 0")
        if self.draw_up_to < 1:
            raise ValueError("a draw must take at least one card")
        if not all(name in GROUPS for name, _ in self.card_effects):
            raise ValueError("an effect is given to cards that don't exist")

    @property
    def deck(self) -> tuple[Card, ...]:
        """One of each card in play."""
        return _deck(self.short_deck, self.jokers)

    @property
    def effects(self) -> dict[Card, Effect]:
        """The effect of each card in play that is not plain, leaving out a countdown's numbers."""
        return _effects(_ACTION_CARDS[self.action_cards] + self.card_effects, self.deck)

    @cached_property
    def printed(self) -> dict[Rank, Effect]:
        """The ranks whose cards show their effect in place of a rank."""
        if self.action_cards is not ActionCards.PRINTED:
            return {}
        effects = self.effects
        return {
            min(GROUPS[name]).rank: effect
            for name, effect in _ACTION_CARDS[ActionCards.PRINTED]
            if all(effects.get(card) is effect for card in GROUPS[name])
        }

    def for_total(self, total: int = 0) -> SeatRules:
        """The rules about cards for a seat that was dealt in with this total."""
        return _seat_rules(self, max(1, COUNTDOWN_FROM - total) if self.countdown else None)

    def cards_dealt(self, players: int, total: int = 0) -> int:
        """The size of a hand at the deal, for a seat with this total."""
        if self.countdown:
            return COUNTDOWN_FROM - total
        return self.two_player_hand_size if players == MIN_PLAYERS else self.hand_size

    def target_for(self, players: int) -> int:
        """The total that ends a match, or `NO_TARGET` if a number of rounds ends it."""
        if self.rounds:
            return NO_TARGET
        if self.countdown:
            return COUNTDOWN_FROM
        usual = LOWEST_WINS_TARGET if self.lowest_wins else TARGET_PER_PLAYER * players
        return self.target or usual

    def merit(self, total: int) -> int:
        """A total as a sort key, higher being better."""
        return -total if self.lowest_wins else total

    def points_earned(self, totals: Sequence[int]) -> list[int]:
        """Final totals as figures of which more is better: if need be, the gap to the worst."""
        return [max(totals) - total for total in totals] if self.lowest_wins else list(totals)

    @property
    def winner_collects(self) -> bool:
        """Whether a round gives its winner points, and not penalties to others or a count."""
        return not (self.lowest_wins or self.countdown)

    def joining_total(self, totals: Sequence[int]) -> int:
        """The total that a late joiner starts with, so that missing rounds is no advantage."""
        return max(totals) if self.lowest_wins else 0

    def ranked(self, totals: Sequence[int]) -> list[int]:
        """The seats with these totals, best first. Equal totals stay in the order of seating."""
        return sorted(range(len(totals)), key=lambda seat: -self.merit(totals[seat]))

    def pack(self, players: int) -> list[Card]:
        """Every card in play, unshuffled."""
        deck = [card for card in self.deck if card != JOKER]
        if self.doubled:
            deck += sorted(self.effects.keys() - {JOKER})
        if self.jokers:
            deck += [JOKER] * JOKERS_PER_DECK
        most = ONE_SHORT_DECK_PLAYERS if self.short_deck else ONE_DECK_PLAYERS
        return deck * (1 if players <= most else 2)

    @property
    def has_draw_cards(self) -> bool:
        """Whether any card makes the next player draw."""
        return any(effect.draws for effect in self.effects.values())

    def check(self, players: int) -> None:
        """Refuse, with the reason, a table at which these rules can't work."""
        if players < MIN_PLAYERS:
            raise TooFewPlayers(MIN_PLAYERS)
        if players > MAX_PLAYERS:
            raise TooManyPlayers(MAX_PLAYERS)
        if self.chaining is not Chaining.NONE and not self.has_draw_cards:
            raise ChainNeedsActions
        if flaw := self._flaw():
            raise UnworkableRules(flaw)
        if not self.can_deal(players):
            raise DeckTooSmall(players, self.cards_dealt(players), len(self.pack(players)))

    def can_deal(self, players: int) -> bool:
        """Whether this many hands leave a card to turn up."""
        return self.cards_dealt(players) * players < len(self.pack(players))

    def _flaw(self) -> Flaw | None:
        plain = set(self.deck) - self.effects.keys()
        values, chains = self.for_total().values, self.chaining is not Chaining.NONE
        cancels = {card.rank for card, effect in self.effects.items() if effect is Effect.CANCEL}
        draws = {card.rank for card, effect in self.effects.items() if effect.draws}
        flaws = {
            Flaw.NO_PLAIN_CARD: not plain,
            Flaw.NOTHING_TO_CANCEL: not cancels <= (draws if chains else set()),
            Flaw.NOTHING_COUNTS: not (self.rounds or self.countdown)
            and not any(values[card] for card in self.deck),
        }
        if self.countdown:
            flaws |= {
                Flaw.COUNTDOWN_TARGET: self.target is not None,
                Flaw.COUNTDOWN_HAND_SIZE: self.hand_size != COUNTDOWN_FROM,
                Flaw.COUNTDOWN_DECK: self.short_deck,
                Flaw.COUNTDOWN_SCORING: self.lowest_wins,
                Flaw.COUNTDOWN_STARTER: all(card.rank <= COUNTDOWN_FROM for card in plain),
            }
        return next((flaw for flaw, found in flaws.items() if found), None)


# Rules are read afresh from storage for each move, so what follows from them is cached by value.
@lru_cache(maxsize=4)
def _deck(short: bool, jokers: bool) -> tuple[Card, ...]:
    cards = tuple(card for card in DECK if not (short and Rank.TWO <= card.rank <= Rank.SIX))
    return (*cards, JOKER) if jokers else cards


@lru_cache(maxsize=256)
def _effects(given: CardEffects, deck: tuple[Card, ...]) -> dict[Card, Effect]:
    named = by_card(given)
    return {card: named[card] for card in deck if named.get(card, Effect.PLAIN) is not Effect.PLAIN}


@lru_cache(maxsize=256)
def _seat_rules(rules: Rules, number: int | None) -> SeatRules:
    effects = dict(rules.effects)
    if number:
        effects |= dict.fromkeys(RANK_CARDS[Rank(number)], Effect.WILD)
    by_rank = {Rank.ACE: rules.ace_value, Rank.JOKER: rules.eight_value}
    by_rank |= dict.fromkeys((Rank.JACK, Rank.QUEEN, Rank.KING), rules.face_value)
    values = {card: by_rank.get(card.rank, int(card.rank)) for card in CARDS}
    values |= {card: rules.eight_value for card in effects if effects[card] is Effect.WILD}
    jokers = frozenset({JOKER} if rules.jokers else ())
    dodges = rules.chaining is Chaining.ALL
    return SeatRules(effects, values, number, jokers, rules.wild_on_wild, dodges)


_DRAW_ONE = Rules(draw_until_fit=False, draw_by_choice=True, reshuffle=True)
_ACTION = replace(
    _DRAW_ONE, two_player_hand_size=7, action_cards=ActionCards.PRINTED, face_value=20
)


def _chained(hand: int, effects: dict[str, Effect]) -> Rules:
    return replace(
        _DRAW_ONE,
        chaining=Chaining.DRAW_TWOS,
        hand_size=hand,
        two_player_hand_size=hand,
        card_effects=tuple(effects.items()),
    )


_MAU_MAU = {"J": Effect.WILD, "7": Effect.DRAW_TWO, "8": Effect.SKIP}
_SWITCH = {
    "A": Effect.WILD,
    "2": Effect.DRAW_TWO,
    "black-J": Effect.DRAW_FIVE,
    "red-J": Effect.CANCEL,
    "8": Effect.SKIP,
    "K": Effect.REVERSE,
}
_PESTEN = {
    "J": Effect.WILD,
    "2": Effect.DRAW_TWO,
    "JK": Effect.DRAW_FIVE,
    "8": Effect.SKIP,
    "A": Effect.REVERSE,
    "7": Effect.AGAIN,
    "K": Effect.AGAIN,
}
_COUNTDOWN = {"2": Effect.DRAW_TWO, "QS": Effect.DRAW_FIVE, "J": Effect.SKIP}

RULE_SETS = {
    "classic": Rules(),
    "traditional": Rules(two_player_hand_size=7, target=100, draw_by_choice=True),
    "hollywood": Rules(eight_value=20, ace_value=15),
    "action": _ACTION,
    "chaining": replace(_ACTION, chaining=Chaining.ALL, doubled=True),
    "party": replace(
        _ACTION, action_cards=ActionCards.RANKS, chaining=Chaining.DRAW_TWOS, face_value=10
    ),
    "mau_mau": replace(
        _chained(5, _MAU_MAU), short_deck=True, wild_on_wild=False, eight_value=20, ace_value=11
    ),
    "switch": replace(_chained(7, _SWITCH), runs=True),
    "pesten": replace(_chained(7, _PESTEN), jokers=True, plain_finish=True),
    "countdown": replace(_chained(COUNTDOWN_FROM, _COUNTDOWN), countdown=True),
}
