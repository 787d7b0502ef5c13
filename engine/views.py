"""What a spectator or a player may know of a match. Screens and opponents see nothing else."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.events import Event
from engine.moves import CALL, Move, PlayCard, without_repeats
from engine.round import Round
from engine.rules import Rules
from engine.scoring import RoundResult
from engine.seat_rules import SeatRules


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a match, numbered from 0, and all that it caused."""

    number: int
    seat: int
    move: Move
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class RoundSummary:
    """A finished round, the totals after it, and its part of the move log."""

    number: int
    result: RoundResult
    totals: tuple[int, ...]
    log: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PublicView:
    """What anyone watching knows."""

    rules: Rules
    target: int
    """`NO_TARGET`, which is 0, if the match ends after `rules.rounds` rounds."""
    totals: tuple[int, ...]
    dealt_totals: tuple[int, ...]
    """The totals at this round's deal. They differ from `totals` once the match is over."""
    round_number: int
    step: int
    """The number of moves made in the whole match."""
    dealer: int
    turn: int
    """This field and those down to `turns` are explained on `engine.round.Round`."""
    direction: int
    discards: tuple[Card, ...]
    suit: Suit
    suit_called: bool
    last_card_called: bool
    suit_owed: bool
    drew_one: bool
    chain: int
    passes: int
    turns: int
    stock_size: int
    hand_sizes: tuple[int, ...]
    starter: Card
    """The card that was turned up at the deal."""
    history: tuple[Step, ...]
    """This round's moves."""

    @property
    def top(self) -> Card:
        """The card to follow."""
        return self.discards[-1]

    def seat_after(self, seat: int, places: int = 1) -> int:
        """The seat that many places on in the direction of play."""
        return (seat + places * self.direction) % len(self.hand_sizes)

    def seat_rules(self, seat: int) -> SeatRules:
        """What cards do and count in a seat's hands."""
        return self.rules.for_total(self.dealt_totals[seat])

    def dealt(self, seat: int) -> int:
        """The size of a seat's hand at the deal."""
        return self.rules.cards_dealt(len(self.hand_sizes), self.dealt_totals[seat])

    def fitting(self, seat: int) -> frozenset[Card]:
        """The cards with which a seat could follow the top card, or answer the draw chain."""
        rules = self.seat_rules(seat)
        if self.chain:
            return rules.answers(self.top)
        return rules.fitting(self.top, self.suit, self.suit_called)


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one player knows."""

    public: PublicView
    seat: int
    hand: tuple[Card, ...]
    drawn: tuple[Card, ...]
    """The cards that came since this seat last played or passed."""
    legal_moves: tuple[Move, ...]
    """Empty unless this seat is on turn."""
    in_run: bool = False
    """Whether this seat may add to a run of one rank. The other seats are not told."""

    @property
    def seat_rules(self) -> SeatRules:
        """What cards do and count in this hand."""
        return self.public.seat_rules(self.seat)

    @property
    def playable(self) -> tuple[Card, ...]:
        """The distinct cards that may be played."""
        return tuple(m.card for m in self.legal_moves if isinstance(m, PlayCard) and not m.suit)

    @property
    def choices(self) -> tuple[Move, ...]:
        """The legal moves, without the call and without those that only repeat another."""
        return without_repeats(self.legal_moves, self.seat_rules.wilds, len(self.hand))

    def call_first(self, move: Move) -> Move:
        """The move, or the call if making the move now would be forgetting it."""
        leaves_one = isinstance(move, PlayCard) and len(self.hand) - 1 == 1
        return CALL if leaves_one and CALL in self.legal_moves else move

    def round_with(self, hands: list[list[Card]], stock: list[Card], seed: str) -> Round:
        """A round in the position that this seat sees, with a guess at the hidden cards."""
        public = self.public
        return Round(
            rules=public.rules,
            hands=hands,
            stock=stock,
            discards=list(public.discards),
            suit=public.suit,
            turn=public.turn,
            seed=seed,
            direction=public.direction,
            chain=public.chain,
            suit_owed=public.suit_owed,
            drew_one=public.drew_one,
            passes=public.passes,
            turns=public.turns,
            suit_called=public.suit_called,
            in_run=self.in_run,
            last_card_called=public.last_card_called,
            seat_rules=tuple(map(public.seat_rules, range(len(hands)))),
        )
