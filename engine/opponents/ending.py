"""Perfect play once every card is known: two players, and nothing left to draw."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.moves import Move, PlayCard
from engine.opponents.inference import unseen_cards
from engine.opponents.lookahead import after, stand_in_round
from engine.opponents.outcome import match_winners, points_margin
from engine.round import Round
from engine.rules import MIN_PLAYERS
from engine.views import SeatView

_MATCH = 1_000_000
"""Winning the match outweighs any number of points."""
_NEVER = 2 * _MATCH


class TooBig(Exception):
    """The ending needs more positions searched than were allowed."""


@dataclass(frozen=True, slots=True, order=True)
class Outcome:
    """How a round ends for one seat. The better outcome is the greater."""

    match: int
    """1 if the round wins the match, -1 if it loses it, and otherwise 0."""
    points: int
    """The change in the seat's lead, as `points_margin` counts it."""


@dataclass(frozen=True, slots=True)
class LineMove:
    """One move in a line of play."""

    seat: int
    move: Move
    forced: bool
    goes_out: bool


def is_known(view: SeatView) -> bool:
    """Whether the viewer can tell where every card is, and no shuffle is to come."""
    public = view.public
    return len(public.hand_sizes) == MIN_PLAYERS and not (
        public.stock_size or public.rules.reshuffle
    )


class Ending:
    """An alpha-beta search of a known ending. All its answers share one budget and one memory."""

    def __init__(self, view: SeatView, most_positions: int) -> None:
        self.table = stand_in_round(view, unseen_cards(view))
        self.positions = 0
        """How many have been searched."""
        self._view, self._most_positions = view, most_positions
        self._known: dict[Hashable, tuple[int, int, list[Move]]] = {}
        """For each position, the least and most that it scores, and its moves, best first."""
        self._scores: dict[tuple[int, ...], int] = {}

    def best(self, moves: Sequence[Move]) -> Move:
        """The first of the best moves or, if the budget runs out, the best found by then."""
        best, floor, ceiling, goal = moves[0], -_NEVER, _NEVER, 1
        tables = {move: after(self.table, move) for move in moves}
        with suppress(TooBig):
            while floor < ceiling:
                highest = -_NEVER
                for move, table in tables.items():
                    highest = max(highest, self._search(table, goal))
                    if highest >= goal:
                        best, floor, goal = move, highest, highest + 1
                        break
                else:
                    ceiling = goal = highest
        return best

    def outcome(self, move: Move) -> Outcome:
        """How the round ends after a move, with best play on both sides. May raise `TooBig`."""
        score = self._exact(after(self.table, move))
        match = round(score / _MATCH)
        return Outcome(match, score - match * _MATCH)

    def line(self, move: Move) -> tuple[LineMove, ...]:
        """A move and the best play after it, to the end of the round. May raise `TooBig`."""
        table = after(self.table, move)
        score, line = self._exact(table), [_line_move(self.table, move)]
        while not table.over:
            mine = table.turn == self._view.seat
            # The viewer's best moves still reach the score, and the other's hold it to that.
            goal = score if mine else score + 1
            moves = _promising_first(table, table.choices())
            best = next(m for m in moves if (self._search(after(table, m), goal) >= goal) == mine)
            line.append(_line_move(table, best))
            table = after(table, best)
        return tuple(line)

    def _exact(self, table: Round) -> int:
        floor, ceiling, goal = -_NEVER, _NEVER, 1
        while floor < ceiling:
            if (score := self._search(table, goal)) >= goal:
                floor, goal = score, score + 1
            else:
                ceiling = goal = score
        return floor

    def _search(self, table: Round, goal: int) -> int:
        """A bound on the viewer's score: a lower one if it reaches the goal, or else an upper."""
        self.positions += 1
        if self.positions > self._most_positions:
            raise TooBig
        if table.over:
            return self._score(table)
        key = _position(table)
        floor, ceiling, moves = self._known.get(key) or (-_NEVER, _NEVER, [])
        if floor >= goal:
            return floor
        if ceiling < goal:
            return ceiling
        moves = moves or _promising_first(table, table.choices())
        mine = table.turn == self._view.seat
        found = -_NEVER if mine else _NEVER
        for place, move in enumerate(moves):
            score = self._search(after(table, move), goal)
            found = max(found, score) if mine else min(found, score)
            if (found >= goal) == mine:
                moves.insert(0, moves.pop(place))
                break
        self._known[key] = (found, ceiling, moves) if found >= goal else (floor, found, moves)
        return found

    def _score(self, table: Round) -> int:
        points, view = tuple(table.points()), self._view
        if points not in self._scores:
            winners = match_winners(points, view.public)
            match = sum(1 if seat == view.seat else -1 for seat in winners)
            self._scores[points] = match * _MATCH + round(points_margin(points, view))
        return self._scores[points]


def _position(table: Round) -> Hashable:
    """All that the rest of a known ending depends on."""
    return (
        *map(tuple, table.hands),
        table.suit if table.suit_called else table.discards[-1],
        table.turn,
        table.chain,
        table.passes,
        table.suit_owed,
        table.drew_one,
        table.in_run,
    )


def _promising_first(table: Round, moves: Sequence[Move]) -> list[Move]:
    """Wild cards last, and otherwise those that leave the fewest replies, then the dearest."""
    if len(moves) == 1:
        return list(moves)
    other = 1 - table.turn
    own, theirs = table.seat_rules[table.turn], table.seat_rules[other]

    def doubt(move: Move) -> tuple[int, ...]:
        if not isinstance(move, PlayCard):
            return (2,)
        fits = theirs.fitting(move.card, move.suit or move.card.suit, bool(move.suit))
        replies = len(fits.intersection(table.hands[other]))
        return move.card in own.wilds, replies, -own.values[move.card]

    return sorted(moves, key=doubt)


def _line_move(table: Round, move: Move) -> LineMove:
    goes_out = isinstance(move, PlayCard) and len(table.hands[table.turn]) == 1
    return LineMove(table.turn, move, len(table.choices()) == 1, goes_out)
