"""What is kept of a finished round, so that it can still be shown after the next deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.games.seats import PLAYED_FOR_PERSON, Author
from engine.cards import parse_cards
from engine.events import (
    CallForgotten,
    CardPlayed,
    CardsDrawn,
    ChainCancelled,
    Event,
    LastCardCalled,
    Passed,
    Reversed,
    RunEnded,
    Skipped,
    SuitDeclared,
    WentAgain,
)
from engine.moves import CALL, MOVES, PASS, DeclareSuit, PlayCard
from engine.scoring import RoundResult
from engine.views import RoundSummary, Step

KEPT_STEPS = 14
"""Enough for each of seven players to draw and then play."""


@dataclass(frozen=True)
class Recap:
    """A finished round. It is saved with every move, so cards and moves are kept in notation."""

    number: int
    hands: tuple[str, ...]
    values: tuple[int, ...]
    winners: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    played_for: tuple[tuple[int, str], ...]
    """The moves that the bot made for a person after their own last move, each with its seat."""
    last_moves: str = ""
    """The round's last steps, one to a line: number, seat, move and what else it caused."""
    idle: tuple[int, ...] = ()
    """The seats that made no move of their own in the whole round."""
    stood_in: tuple[int, ...] = ()
    """The seats whose `played_for` includes moves that were made while they were away."""

    @property
    def result(self) -> RoundResult:
        """The round's result, as the engine gave it."""
        hands = tuple(tuple(parse_cards(hand)) for hand in self.hands)
        return RoundResult(hands, self.values, self.winners, self.points)

    @property
    def last_steps(self) -> tuple[Step, ...]:
        """The moves that ended the round. Release 1.0 kept none."""
        return tuple(map(_read, self.last_moves.splitlines()))


def tellable(history: Sequence[Step]) -> list[Step]:
    """The steps that may be told. Stopping a run early would show that its player held more."""
    return [step for step in history if not (step.events and isinstance(step.events[0], RunEnded))]


def recap_of(summary: RoundSummary, history: Sequence[Step], authors: str) -> Recap:
    """The recap of a round with these moves. `authors` covers the whole match."""
    result, history = summary.result, tellable(history)
    last_own = {s.seat: s.number for s in history if authors[s.number] not in PLAYED_FOR_PERSON}
    made_for = [step for step in history if step.number > last_own.get(step.seat, -1)]
    return Recap(
        number=summary.number,
        hands=tuple(" ".join(map(str, hand)) for hand in result.hands),
        values=result.values,
        winners=result.winners,
        points=result.points,
        totals=summary.totals,
        played_for=tuple((step.seat, str(step.move)) for step in made_for),
        last_moves="\n".join(map(_write, history[-KEPT_STEPS:])),
        idle=tuple(seat for seat in range(len(result.hands)) if seat not in last_own),
        stood_in=tuple(sorted({s.seat for s in made_for if authors[s.number] == Author.STAND_IN})),
    )


def _write(step: Step) -> str:
    words = [str(step.number), str(step.seat), str(step.move)]
    for event in step.events:
        match event:
            case CardsDrawn(seat, count, penalty):
                words.append(f"{'took' if penalty else 'drew'}:{seat}:{count}")
            case Skipped(seat):
                words.append(f"skipped:{seat}")
            case Reversed():
                words.append("reversed")
            case WentAgain():
                words.append("again")
            case ChainCancelled(count=count):
                words.append(f"cancelled:{count}")
            case CallForgotten(count=count):
                words.append(f"forgot:{count}")
    return " ".join(words)


def _read(line: str) -> Step:
    number, seat, move, *effects = line.split()
    return Step(int(number), int(seat), MOVES[move], tuple(_events(int(seat), move, effects)))


def _events(seat: int, notation: str, effects: Sequence[str]) -> Iterator[Event]:
    move = MOVES[notation]
    if isinstance(move, PlayCard):
        yield CardPlayed(seat, move.card)
    if isinstance(move, PlayCard | DeclareSuit) and move.suit:
        yield SuitDeclared(seat, move.suit)
    if move == PASS:
        yield Passed(seat)
    if move == CALL:
        yield LastCardCalled(seat)
    for effect in effects:
        match effect.split(":"):
            case [("drew" | "took") as how, who, count]:
                yield CardsDrawn(int(who), int(count), penalty=how == "took")
            case ["skipped", who]:
                yield Skipped(int(who))
            case ["reversed"]:
                yield Reversed()
            case ["again"]:
                yield WentAgain(seat)
            case ["cancelled", count]:
                yield ChainCancelled(seat, int(count))
            case ["forgot", count]:
                yield CallForgotten(seat, int(count))
