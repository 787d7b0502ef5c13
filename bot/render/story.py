"""What has happened in a round, in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.games.recaps import Recap, tellable
from bot.games.seats import Author
from bot.games.views import TableView
from bot.render.cards import MOST_MOVES, card_text, moves_text, play_text, suit_text, with_icons
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import facts
from engine import events
from engine.effects import Effect
from engine.moves import MOVES, PASS, DeclareSuit, Move, PlayCard
from engine.rules import Rules
from engine.views import Step

_ALWAYS_TOLD = (
    events.CardsDrawn,
    events.Skipped,
    events.ChainCancelled,
    events.LastCardCalled,
    events.CallForgotten,
)
MOST_STEPS = 14
MOST_CHARACTERS = 700
"""A story's share of a message, which may have only 2,000 and seven long names to hold."""
MOST_STAND_IN_MOVES = 5
"""Someone who was away chose not to follow the game, so only the last moves are listed."""


def tell(
    say: RenderContext,
    table: TableView,
    steps: Sequence[Step],
    most: int = MOST_STEPS,
    *,
    reader: int | None = None,
    earlier: Sequence[Move] = (),
    room: int | None = None,
) -> list[str]:
    """About a line for each turn, for as many of the latest steps as fit in a message.

    The moves played for the reader before those steps come first, starting with `earlier`. `room`
    is a number of lines to keep within.
    """
    steps = tellable(steps)
    mine = [index for index, step in enumerate(steps) if step.seat == reader]
    away = any(table.played_for.get(steps[index].number) is Author.STAND_IN for index in mine)
    start = max(0, len(steps) - most)
    if away:
        start = max(start, mine[-1] + 1)
    while True:
        told = _turn_lines(say, table, steps[start:], reader)
        untold = [step.move for step in steps[:start] if _is_for_reader(table, step, reader)]
        listed = MOST_STAND_IN_MOVES if away else MOST_MOVES
        before = (
            [played_for_you(say, table, [*earlier, *untold], listed)] if earlier or untold else []
        )
        # A caller that asks for only a few steps means to leave the rest out.
        gap = ["…"] if start and told and most == MOST_STEPS and not away else []
        cramped = room is not None and len(before + gap + told) > room
        if not told or not (cramped or sum(map(len, told)) > MOST_CHARACTERS):
            return [with_icons(say, line) for line in (*before, *gap, *told)]
        start += 1


def tell_ending(
    say: RenderContext,
    table: TableView,
    recap: Recap,
    seat: int | None,
    most: int = MOST_STEPS,
    room: int | None = None,
) -> list[str]:
    """The moves that ended a round: those since the seat's player last chose one, or the last."""
    steps, made_for = recap.last_steps, moves_made_for(recap, seat)
    theirs = [step for step in steps if step.seat == seat]
    chosen = max(0, len(theirs) - len(made_for))
    if chosen:
        steps = steps[min(steps.index(theirs[chosen - 1]) + 1, len(steps) - 1) :]
    author = Author.STAND_IN if seat in recap.stood_in else Author.AUTO_PLAY
    marked = {step.number: author for step in theirs[chosen:]}
    earlier = made_for[: len(made_for) - len(marked)]
    table = replace(table, played_for=marked)
    return tell(say, table, steps, most, reader=seat, earlier=earlier, room=room)


def tell_all(say: RenderContext, table: TableView, steps: Sequence[Step]) -> list[str]:
    """A line for every event of some steps."""
    told: list[str] = []
    for (seat, author), run in _turns(table, tellable(steps)):
        if author is Author.TIMEOUT:
            told.append(_timed_out(say, table, seat))
        told += (line for step in run for e in step.events if (line := _line(say, table, e)))
    return told


def played_for_you(
    say: RenderContext, table: TableView, moves: Sequence[Move], most: int = MOST_MOVES
) -> str:
    """The line that lists moves made in the reader's place."""
    return "⏩ " + say("Played for you: {moves}", moves=moves_text(say, moves, table.rules, most))


def since_own_move(table: TableView, seat: int, *, including: bool) -> Sequence[Step]:
    """This round's steps after the last one that a seat's player chose, or from that one on."""
    history = tellable(table.public.history) if table.public else []
    for index in reversed(range(len(history))):
        if history[index].seat == seat and history[index].number not in table.played_for:
            return history[index if including else index + 1 :]
    return history


def has_moved(table: TableView, seat: int) -> bool:
    """Whether a seat's player has chosen a move in this round."""
    history = table.public.history if table.public else ()
    return any(step.seat == seat and step.number not in table.played_for for step in history)


def moves_made_for(recap: Recap, seat: int | None) -> list[Move]:
    """The moves made in a person's place from their own last one to the end of a round."""
    return [MOVES[move] for whose, move in recap.played_for if whose == seat]


def _turns(
    table: TableView, steps: Sequence[Step]
) -> Iterator[tuple[tuple[int, Author | None], Iterator[Step]]]:
    """Runs of steps by one seat, each with what played them in a person's place, if anything."""
    return groupby(steps, lambda step: (step.seat, table.played_for.get(step.number)))


def _is_for_reader(table: TableView, step: Step, reader: int | None) -> bool:
    """Whether a move is listed as played for the reader. A table marks only their auto-play."""
    author = table.played_for.get(step.number)
    return author is Author.AUTO_PLAY or (author is Author.STAND_IN and step.seat == reader)


def _turn_lines(
    say: RenderContext, table: TableView, steps: Sequence[Step], reader: int | None
) -> list[str]:
    told = []
    for (seat, author), grouped in _turns(table, steps):
        run = list(grouped)
        if _is_for_reader(table, run[0], reader):
            told.append(played_for_you(say, table, [step.move for step in run]))
            effects = (e for step in run for e in step.events if _is_consequence(e, table.rules))
            told += filter(None, (_line(say, table, event) for event in effects))
            continue
        if author is Author.TIMEOUT:
            told.append(_timed_out(say, table, seat))
        told += _briefly(say, table, seat, run)
    return told


def _timed_out(say: RenderContext, table: TableView, seat: int) -> str:
    name = seat_name(say, table.seats[seat])
    return "⏰ " + say("Time ran out, so the computer played for {name}", name=name)


def _briefly(say: RenderContext, table: TableView, seat: int, run: Sequence[Step]) -> Iterator[str]:
    """One player's moves in a row. Draws and cards share a line until something else happens."""
    name, drew, played = seat_name(say, table.seats[seat]), 0, []
    for step, following in zip(run, [*(later.move for later in run[1:]), None], strict=True):
        effects = [event for event in step.events if _worth_a_line(event, table.rules)]
        match step.move:
            case PlayCard(card, suit):
                played.append(play_text(say, card, suit, table.rules))
                again = events.WentAgain(seat) in step.events
                if not (effects or again) and isinstance(following, PlayCard):
                    continue
                yield _played(say, name, drew, ", ".join(played), again=again)
            case DeclareSuit(suit):
                yield say("{name} called {suit}", name=name, suit=suit_text(say, suit))
            case move if move == PASS and drew:
                yield say.plural(
                    "{name} drew {count} and passed",
                    "{name} drew {count} and passed",
                    drew,
                    name=name,
                )
            case move if move == PASS:
                yield say("{name} passed", name=name)
            case _ if drawn := sum(map(_drawn_by_choice, step.events)):
                drew += drawn
                continue
            case _ if drew:
                yield _drew(say, name, drew)
        drew, played = 0, []
        yield from filter(None, (_line(say, table, event) for event in effects))
    if drew:
        yield _drew(say, name, drew)


def _played(say: RenderContext, name: str, drew: int, cards: str, *, again: bool) -> str:
    if drew:
        told = say.plural(
            "{name} drew {count} and played {card}",
            "{name} drew {count} and played {card}",
            drew,
            name=name,
            card=cards,
        )
    else:
        told = say("{name} played {card}", name=name, card=cards)
    return facts(told, say("another turn") if again else None)


def _drew(say: RenderContext, name: str, count: int) -> str:
    return say.plural("{name} drew {count} card", "{name} drew {count} cards", count, name=name)


def _worth_a_line(event: events.Event, rules: Rules) -> bool:
    """Whether a brief story tells an event, which neither its move nor the position would show."""
    if isinstance(event, events.Reversed):
        return Effect.REVERSE not in rules.printed.values()
    return isinstance(event, _ALWAYS_TOLD)


def _is_consequence(event: events.Event, rules: Rules) -> bool:
    """Whether an event is worth a line even beside a list of the moves."""
    listed = _drawn_by_choice(event) or isinstance(event, events.LastCardCalled)
    return _worth_a_line(event, rules) and not listed


def _drawn_by_choice(event: events.Event) -> int:
    return event.count if isinstance(event, events.CardsDrawn) and not event.penalty else 0


def _line(say: RenderContext, table: TableView, event: events.Event) -> str | None:
    name = seat_name(say, table.seats[getattr(event, "seat", 0)])
    match event:
        case events.CardPlayed(card=card):
            return say("{name} played {card}", name=name, card=card_text(say, card, table.rules))
        case events.SuitDeclared(suit=suit):
            return say("{name} called {suit}", name=name, suit=suit_text(say, suit))
        case events.CardsDrawn(count=count, penalty=True):
            return say.plural(
                "{name} drew {count} card and lost the turn",
                "{name} drew {count} cards and lost the turn",
                count,
                name=name,
            )
        case events.CardsDrawn(count=count):
            return _drew(say, name, count)
        case events.ChainCancelled(count=count):
            return say("{name} cancelled the draw chain of {count}", name=name, count=count)
        case events.WentAgain():
            return say("{name} had another turn", name=name)
        case events.LastCardCalled():
            return say("{name} called “Last card!”", name=name)
        case events.CallForgotten(count=count):
            return say.plural(
                "{name} forgot to call “Last card!” and drew {count}",
                "{name} forgot to call “Last card!” and drew {count}",
                count,
                name=name,
            )
        case events.Passed():
            return say("{name} passed", name=name)
        case events.Skipped():
            return say("{name} was skipped", name=name)
        case events.Reversed():
            return say("Play changed direction")
        case events.Reshuffled():
            return say("The discards became the new stock")
        case events.DownToOne():
            return "❗ " + say("{name} has one card left!", name=name)
    return None
