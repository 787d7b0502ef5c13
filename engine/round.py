"""The rules of a round. Live play, replay and the computers' search all use this code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

from engine import chance, events
from engine.cards import Card, Suit
from engine.dealing import deal_cards
from engine.effects import Effect
from engine.events import Event
from engine.illegal_moves import why_not
from engine.moves import (
    CALL,
    DECLARATIONS,
    DRAW,
    PASS,
    WILD_PLAYS,
    Call,
    DeclareSuit,
    Draw,
    Move,
    Pass,
    PlayCard,
    without_repeats,
)
from engine.rules import FORGOTTEN_CALL_CARDS, TURN_LIMIT, Chaining, Rules
from engine.scoring import score, winners_and_points
from engine.seat_rules import SeatRules

_WILD = Effect.WILD
"""Looking a member up on its enum is slow enough to show in the time that search takes."""


@dataclass(slots=True)
class Round:
    """The cards on the table and whose turn it is.

    `apply` checks a move and reports its events. The computers' search needs neither, so for
    speed it calls `make` and the other unchecked methods, and must itself keep to what `playable`,
    `may_draw` and `may_pass` allow.
    """

    rules: Rules
    hands: list[list[Card]]
    """Each hand, in the order its cards came."""
    stock: list[Card]
    """The next card to be drawn is last."""
    discards: list[Card]
    """The top card is last."""
    suit: Suit
    """The suit to follow: the top card's, or the one that a wild card called."""
    turn: int
    """The seat that moves next."""
    seed: str
    direction: int = 1
    """1 while play goes up the seat numbers, and -1 while it goes down."""
    chain: int = 0
    """How many cards the seat on turn must draw, unless it passes the draw chain on."""
    suit_owed: bool = False
    """Whether the seat on turn has played a wild card and has yet to call its suit."""
    drew_one: bool = False
    """Whether the seat on turn has made a limited draw, so may play only the last card drawn."""
    passes: int = 0
    """The passes in a row with nothing to draw. One from every seat blocks the round."""
    turns: int = 0
    """The number of turns that have ended. A turn can hold several moves."""
    over: bool = False
    suit_called: bool = False
    """Whether the top card was played as a wild card, so that its rank counts for nothing."""
    in_run: bool = False
    """Whether the seat on turn has played a plain card, and may add others of its rank."""
    last_card_called: bool = False
    """Whether the seat on turn has called in this turn."""
    seat_rules: tuple[SeatRules, ...] = field(default=(), compare=False)
    """The rules about cards for each seat. Left out, they are those of a first round."""
    _emit: Callable[[Event], None] | None = None

    def __post_init__(self) -> None:
        if not self.seat_rules:
            self.seat_rules = (self.rules.for_total(),) * len(self.hands)
            self.suit_called |= self.discards[-1] in self.seat_rules[0].wilds

    @classmethod
    def deal(
        cls, rules: Rules, players: int, dealer: int, seed: str, totals: Sequence[int] = ()
    ) -> Self:
        """Shuffle, deal and turn up the starter. The totals matter only in a countdown."""
        totals = totals or (0,) * players
        hands, stock, starter = deal_cards(rules, totals, seed)
        first, by_seat = (dealer + 1) % players, tuple(map(rules.for_total, totals))
        return cls(rules, hands, stock, [starter], starter.suit, first, seed, seat_rules=by_seat)

    def copy(self) -> Self:
        """An independent round in the same position."""
        # Spelled out because search copies for every playout, and `replace` is slow.
        return type(self)(
            self.rules,
            [hand.copy() for hand in self.hands],
            self.stock.copy(),
            self.discards.copy(),
            self.suit,
            self.turn,
            self.seed,
            self.direction,
            self.chain,
            self.suit_owed,
            self.drew_one,
            self.passes,
            self.turns,
            self.over,
            self.suit_called,
            self.in_run,
            self.last_card_called,
            self.seat_rules,
        )

    def fitting(self) -> frozenset[Card]:
        """The cards with which the seat on turn could follow the top card or answer the chain."""
        rules = self.seat_rules[self.turn]
        if self.chain:
            return rules.answers(self.discards[-1])
        if self.suit_called:
            return rules.after_call[self.suit]
        return rules.after_card[self.discards[-1]]

    def playable(self) -> list[Card]:
        """The cards that the seat on turn may play, duplicates included."""
        if self.suit_owed or (self.rules.plain_finish and self.is_stranded()):
            return []
        if self.in_run:
            return self._run_cards(self.discards[-1])
        # Search spends most of its time here, so the usual case does without a call.
        if self.chain or self.suit_called:
            fits = self.fitting()
        else:
            fits = self.seat_rules[self.turn].after_card[self.discards[-1]]
        hand = self.hands[self.turn]
        if self.drew_one:
            return [hand[-1]] if hand[-1] in fits else []
        return [] if fits.isdisjoint(hand) else [*filter(fits.__contains__, hand)]

    def is_stranded(self) -> bool:
        """Whether the seat on turn holds only a card that it may not go out on."""
        hand, effects = self.hands[self.turn], self.seat_rules[self.turn].effects
        return self.rules.plain_finish and len(hand) == 1 and hand[0] in effects

    def may_draw(self, playable: list[Card]) -> bool:
        """Whether the seat on turn may draw, given its playable cards."""
        if self.chain:
            return True
        if self.suit_owed or self.drew_one or self.in_run:
            return False
        if playable and not self.rules.draw_by_choice:
            return False
        return bool(self.stock) or self._has_card_to_draw()

    def may_pass(self, playable: list[Card]) -> bool:
        """Whether the seat on turn may pass, given its playable cards."""
        if self.drew_one or self.in_run:
            return True
        return not (playable or self.chain or self.suit_owed or self._has_card_to_draw())

    def may_call(self, playable: list[Card]) -> bool:
        """Whether the seat on turn has yet to call, and could go down to one card in this turn."""
        if not self.rules.must_call or self.last_card_called:
            return False
        to_shed = len(self.hands[self.turn]) - 1
        effects = self.seat_rules[self.turn].effects
        return any(
            to_shed == 1
            or (
                self.rules.runs
                and card not in effects
                and 0 < to_shed <= len(self._run_cards(card))
            )
            for card in playable
        )

    def legal_moves(self) -> list[Move]:
        """Every move that `apply` accepts."""
        if self.over:
            return []
        if self.suit_owed:
            return list(DECLARATIONS)
        playable, wilds = self.playable(), self.seat_rules[self.turn].wilds
        moves: list[Move] = []
        for card in sorted(set(playable)):
            moves += WILD_PLAYS[card] if card in wilds else WILD_PLAYS[card][:1]
        if self.may_draw(playable):
            moves.append(DRAW)
        if self.may_pass(playable):
            moves.append(PASS)
        if self.may_call(playable):
            moves.append(CALL)
        return moves

    def choices(self) -> tuple[Move, ...]:
        """The legal moves, without the call and without those that only repeat another."""
        wilds, held = self.seat_rules[self.turn].wilds, len(self.hands[self.turn])
        return without_repeats(self.legal_moves(), wilds, held)

    def values(self) -> list[int]:
        """What each hand counts."""
        return [
            sum(map(rules.values.__getitem__, hand))
            for rules, hand in zip(self.seat_rules, self.hands, strict=True)
        ]

    def points(self) -> list[int]:
        """What each seat adds to its total, if the round ends with these hands."""
        return winners_and_points(self.hands, self.values(), self.rules)[1]

    def apply(self, move: Move) -> list[Event]:
        """Make a move for the seat on turn, or raise the reason why not."""
        if move not in self.legal_moves():
            raise why_not(self, move)
        caused: list[Event] = []
        self._emit = caused.append
        self.make(move)
        self._emit = None
        if self.over:
            caused.append(events.RoundEnded(score(self.hands, self.values(), self.rules)))
        return caused

    def make(self, move: Move) -> None:
        """Make a move, unchecked."""
        match move:
            case PlayCard(card, suit):
                self.play_card(card, suit, self.rules.must_call and not self.last_card_called)
            case DeclareSuit(suit):
                self.declare(suit)
            case Draw():
                self.draw()
            case Pass():
                self.pass_turn()
            case Call():
                self.last_card_called = True
                if self._emit:
                    self._emit(events.LastCardCalled(self.turn))

    def play_card(self, card: Card, suit: Suit | None = None, owes_call: bool = False) -> None:
        """Play a card, unchecked. With `owes_call`, going down to one card is penalised."""
        hand = self.hands[self.turn]
        hand.remove(card)
        self.discards.append(card)
        self.suit = card.suit
        self.passes = 0
        self.drew_one = self.suit_called = self.in_run = False
        if self._emit:
            self._emit(events.CardPlayed(self.turn, card))
            if len(hand) == 1 and not (owes_call and self._has_card_to_draw()):
                self._emit(events.DownToOne(self.turn))
        effects, may_run = self.seat_rules[self.turn].effects, self.rules.runs
        if owes_call and len(hand) == 1:
            may_run = False
            self._draw_for_forgetting()
        if not hand:
            self.over = True
        elif card in effects:
            self._take_effect(effects[card], suit)
        elif may_run and self._run_cards(card):
            self.in_run = True
        else:
            self._end_turn()

    def declare(self, suit: Suit) -> None:
        """Name a wild card's suit, unchecked."""
        self.suit = suit
        self.suit_owed = False
        if self._emit:
            self._emit(events.SuitDeclared(self.turn, suit))
        self._end_turn()

    def draw(self) -> None:
        """Draw what the rules require, unchecked."""
        if self.chain:
            self._draw_penalty()
            return
        hand, fits = self.hands[self.turn], self.fitting()
        held = len(hand)
        if self.rules.draw_until_fit:
            searching = fits.isdisjoint(hand)
            while self._take_card(hand) and searching and hand[-1] not in fits:
                pass
        else:
            most = held + self.rules.draw_up_to
            while self._take_card(hand) and len(hand) < most and hand[-1] not in fits:
                pass
            self.drew_one = True
        if self._emit:
            self._emit(events.CardsDrawn(self.turn, len(hand) - held))

    def pass_turn(self) -> None:
        """Pass, or stop a run, unchecked."""
        if self._emit:
            self._emit(events.RunEnded(self.turn) if self.in_run else events.Passed(self.turn))
        # A player who has just drawn or played may be passing by choice, so that doesn't count.
        self.passes = 0 if self.drew_one or self.in_run else self.passes + 1
        self.drew_one = self.in_run = False
        self.over = self.passes == len(self.hands)
        self._end_turn()

    def _run_cards(self, card: Card) -> list[Card]:
        """The plain cards of this one's rank that the seat on turn holds."""
        effects = self.seat_rules[self.turn].effects
        return [c for c in self.hands[self.turn] if c.rank is card.rank and c not in effects]

    def _take_effect(self, effect: Effect, suit: Suit | None) -> None:
        if effect is _WILD:
            self.suit_called = self.suit_owed = True
            if suit:
                self.declare(suit)
        elif effect is Effect.AGAIN:
            seat = self.turn
            self._end_turn()
            self.turn = seat
            if self._emit and not self.over:
                self._emit(events.WentAgain(self.turn))
        else:
            self._act_on_next(effect)

    def _act_on_next(self, effect: Effect) -> None:
        if effect is Effect.REVERSE:
            self.direction = -self.direction
            if self._emit:
                self._emit(events.Reversed())
        elif effect is Effect.CANCEL and self.chain:
            if self._emit:
                self._emit(events.ChainCancelled(self.turn, self.chain))
            self.chain = 0
        self._end_turn()
        if self.over:
            return
        if effect is Effect.SKIP and not self.chain:
            if self._emit:
                self._emit(events.Skipped(self.turn))
            self._end_turn()
        elif draws := effect.draws:
            self.chain += draws
            if self.rules.chaining is Chaining.NONE:
                self._draw_penalty()

    def _draw_for_forgetting(self) -> None:
        taken = self._take_cards(FORGOTTEN_CALL_CARDS)
        if self._emit:
            self._emit(events.CallForgotten(self.turn, taken))

    def _draw_penalty(self) -> None:
        taken = self._take_cards(self.chain)
        self.chain = 0
        if self._emit:
            self._emit(events.CardsDrawn(self.turn, taken, penalty=True))
        self._end_turn()

    def _has_card_to_draw(self) -> bool:
        return bool(self.stock) or (self.rules.reshuffle and len(self.discards) > 1)

    def _take_cards(self, count: int) -> int:
        """Give the seat on turn this many cards, or all that are left, and return how many."""
        hand = self.hands[self.turn]
        return sum(self._take_card(hand) for _ in range(count))

    def _take_card(self, hand: list[Card]) -> bool:
        if not self.stock:
            if not self._has_card_to_draw():
                return False
            self.stock = chance.shuffled(self.discards[:-1], f"{self.seed}/turn{self.turns}")
            del self.discards[:-1]
            if self._emit:
                self._emit(events.Reshuffled())
        hand.append(self.stock.pop())
        return True

    def _end_turn(self) -> None:
        self.turn = (self.turn + self.direction) % len(self.hands)
        self.last_card_called = False
        self.turns += 1
        if self.turns >= TURN_LIMIT:
            self.over = True
