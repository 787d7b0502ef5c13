"""The steps around every change, so that no use case can leave a game stalled or anyone untold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.games import naming, timing
from bot.games.events import Event
from bot.games.game import Game
from bot.games.moment import Moment
from bot.outbox import planning, routing
from bot.outbox.record import LeaseOwner, Outbox

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Changed(Generic[T]):
    """A game and its outbox after a change, what happened, and what the use case returned."""

    game: Game
    outbox: Outbox
    events: tuple[Event, ...]
    value: T


def apply(
    before: Game,
    outbox: Outbox,
    change: Callable[[Game, Outbox], T],
    moment: Moment,
    owner: LeaseOwner,
) -> Changed[T]:
    """Make a change on copies of a game and its outbox, so that a refusal leaves no trace."""
    game, outbox = before.copy(), outbox.copy()
    outbox.skip_downtime(moment.downtime - game.downtime)
    timing.add_lost_time(game, moment)
    value = change(game, outbox)
    naming.tell_seats_apart(game)
    timing.settle(game, moment)
    planning.plan(before, game, outbox, moment)
    routing.dispatch(game, outbox, moment, owner)
    timing.stop_clock(game, moment.now, stopped=routing.turn_is_untold(game, outbox))
    events, game.events = game.events, ()
    return Changed(game, outbox, events, value)
