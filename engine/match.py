"""A match: rounds dealt one after another until a target is reached or the last is played."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import add
from typing import Self

from engine import chance
from engine.events import CallForgotten, CardPlayed, CardsDrawn, Passed, RoundEnded
from engine.moves import MOVES, Move
from engine.refusals import MatchOver, NotYourTurn
from engine.round import Round
from engine.rules import Rules
from engine.scoring import RoundResult, ends_match
from engine.views import PublicView, RoundSummary, SeatView, Step

JOIN = "join"
"""The log entry for a seat added at the next deal. Every other entry is a move."""


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A match as it stood at a deal. This and the log since then are all that is stored."""

    rules: Rules
    seed: str
    target: int
    """`NO_TARGET`, which is 0, if the match ends after `rules.rounds` rounds."""
    totals: tuple[int, ...]
    dealer: int
    round_number: int = 1
    step: int = 0
    """The number of moves made before this deal."""
    left_in_hand: tuple[int, ...] = ()
    """The points that each seat held at the end of earlier rounds, added up.

    A late joiner starts with the highest figure at the table, so that missing rounds is no
    advantage. It stays empty in a match that was dealt without it, and then breaks no ties.
    """


class Match:
    """A match in progress, or finished."""

    log: tuple[str, ...]
    """The entries since the checkpoint."""

    def __init__(self, checkpoint: Checkpoint, log: Iterable[str] = ()) -> None:
        self.over = False
        self.summaries: tuple[RoundSummary, ...] = ()
        """The rounds that have ended since the match was started or resumed."""
        self._deal(checkpoint)
        self.apply_log(log)

    @classmethod
    def start(cls, rules: Rules, players: int, seed: str, log: Iterable[str] = ()) -> Self:
        """Deal the first round and, given a log, replay it."""
        rules.check(players)
        dealer = chance.pick(players, f"{seed}/dealer")
        target, zeros = rules.target_for(players), (0,) * players
        return cls(Checkpoint(rules, seed, target, zeros, dealer, left_in_hand=zeros), log)

    @property
    def step(self) -> int:
        """The number of moves made so far."""
        return self.checkpoint.step + len(self.history)

    @property
    def seats(self) -> int:
        """The number of seats, including those that wait for the next deal."""
        return len(self.totals) + self.log.count(JOIN)

    @property
    def winner(self) -> int | None:
        """The seat that won, or None if the match is not over or first place is shared."""
        if not self.over:
            return None
        merits = [self.merit(seat) for seat in range(len(self.totals))]
        best = max(merits)
        return merits.index(best) if merits.count(best) == 1 else None

    def merit(self, seat: int) -> tuple[int, int]:
        """A sort key, higher being better: the seat's total, then fewer points left in hand."""
        left = self.left_in_hand[seat] if self.left_in_hand else 0
        return self.checkpoint.rules.merit(self.totals[seat]), -left

    def copy(self) -> Self:
        """An independent match in the same position."""
        twin = copy.copy(self)
        twin.round = self.round.copy()
        return twin

    def apply(self, seat: int, move: Move) -> Step:
        """Make a move, dealing the next round if it ends this one."""
        if self.over:
            raise MatchOver
        if seat != self.round.turn:
            raise NotYourTurn(self.round.turn)
        step = Step(self.step, seat, move, tuple(self.round.apply(move)))
        self.history += (step,)
        self.log += (str(move),)
        if isinstance(last := step.events[-1], RoundEnded):
            self._settle(last.result)
        return step

    def apply_log(self, log: Iterable[str]) -> tuple[Step, ...]:
        """Carry out each entry of a log, and return the steps of its moves."""
        steps = []
        for entry in log:
            if entry == JOIN:
                self.add_seat()
            else:
                steps.append(self.apply(self.round.turn, MOVES[entry]))
        return tuple(steps)

    def add_seat(self) -> int:
        """Add a seat at the next deal, and return its number."""
        if self.over:
            raise MatchOver
        self.checkpoint.rules.check(self.seats + 1)
        self.log += (JOIN,)
        return self.seats - 1

    def cancel_seat(self) -> None:
        """Take back a seat that has not been dealt in yet, as if it had never been added."""
        at = self.log.index(JOIN)
        self.log = self.log[:at] + self.log[at + 1 :]

    def public_view(self) -> PublicView:
        """What anyone watching knows."""
        table, dealt = self.round, self.checkpoint
        return PublicView(
            rules=dealt.rules,
            target=dealt.target,
            totals=self.totals,
            dealt_totals=dealt.totals,
            round_number=dealt.round_number,
            step=self.step,
            dealer=dealt.dealer,
            turn=table.turn,
            direction=table.direction,
            discards=tuple(table.discards),
            suit=table.suit,
            suit_called=table.suit_called,
            last_card_called=table.last_card_called,
            suit_owed=table.suit_owed,
            drew_one=table.drew_one,
            chain=table.chain,
            passes=table.passes,
            turns=table.turns,
            stock_size=len(table.stock),
            hand_sizes=tuple(map(len, table.hands)),
            starter=self.starter,
            history=self.history,
        )

    def view(self, seat: int) -> SeatView:
        """What one dealt-in seat knows."""
        hand = self.round.hands[seat]
        return SeatView(
            public=self.public_view(),
            seat=seat,
            hand=tuple(sorted(hand)),
            drawn=tuple(hand[len(hand) - self._just_drawn(seat) :]),
            legal_moves=tuple(self.round.legal_moves()) if seat == self.round.turn else (),
            in_run=self.round.in_run and seat == self.round.turn,
        )

    def _just_drawn(self, seat: int) -> int:
        drawn = 0
        for step in reversed(self.history):
            for event in reversed(step.events):
                if isinstance(event, CardsDrawn | CallForgotten) and event.seat == seat:
                    drawn += event.count
                elif isinstance(event, CardPlayed | Passed) and event.seat == seat:
                    return drawn
        return drawn

    def _deal(self, at: Checkpoint) -> None:
        self.checkpoint = at
        self.totals, self.left_in_hand = at.totals, at.left_in_hand
        seed = f"{at.seed}/{at.round_number}"
        self.round = Round.deal(at.rules, len(at.totals), at.dealer, seed, at.totals)
        self.history: tuple[Step, ...] = ()
        self.log = ()
        self.starter = self.round.discards[-1]

    def _settle(self, result: RoundResult) -> None:
        dealt = self.checkpoint
        self.totals = tuple(map(add, self.totals, result.points))
        self.summaries += (RoundSummary(dealt.round_number, result, self.totals, self.log),)
        if left := self.left_in_hand:
            left = self.left_in_hand = tuple(map(add, left, result.values))
        self.over = ends_match(dealt.rules, dealt.target, dealt.round_number, self.totals)
        if self.over:
            return
        joiners = self.log.count(JOIN)
        self._deal(
            replace(
                dealt,
                totals=self.totals + (dealt.rules.joining_total(self.totals),) * joiners,
                left_in_hand=left + (max(left),) * joiners if left else (),
                dealer=(dealt.dealer + 1) % self.seats,
                round_number=dealt.round_number + 1,
                step=self.step,
            )
        )
