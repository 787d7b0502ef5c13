"""Ending a game, and the order in which its players finished."""

from bot.games import events
from bot.games.clock import Clock
from bot.games.game import Game
from bot.games.guest_list import GuestList
from bot.games.news import News, NewsKind
from bot.games.seats import Standing
from bot.games.status import Ending, Status

_WITH_RESULT = (Ending.TARGET, Ending.WALKOVER, Ending.CONCEDED)


def end(game: Game, ending: Ending, now: float) -> None:
    """End the game. Every way of ending one comes through here."""
    game.require_open()
    game.status = Status.FINISHED if ending in _WITH_RESULT else Status.CLOSED
    game.ending, game.ended_at = ending, now
    game.clock, game.votes = Clock(), ()
    asking = tuple(player.id for player in game.guests.requests)
    game.guests = GuestList(game.guests.invitation_only)
    game.announce(events.GameEnded())
    if asking:
        game.announce(events.Reported(News(NewsKind.UNANSWERED, mentions=asking)))


def totals(game: Game) -> tuple[int, ...]:
    """Every seat's total, with zero for seats not yet dealt in."""
    dealt = game.match.totals if game.checkpoint else ()
    return dealt + (0,) * (len(game.seats) - len(dealt))


def is_behind(game: Game, number: int) -> bool:
    """Whether a seat that nobody has left has a better total than this one."""
    rules = game.match.checkpoint.rules if game.checkpoint else game.setup.rules
    points = [rules.merit(total) for total in totals(game)]
    return any(
        t > points[number] and not s.left for s, t in zip(game.dealt_seats, points, strict=False)
    )


def standings(game: Game) -> tuple[Standing, ...]:
    """The seats dealt in, best first.

    Those who left come last, in reverse order of leaving, but for a moderator who forfeited.
    """
    points = game.match.totals if game.checkpoint else ()
    merits = [
        (
            not seat.moderated,
            game.ending is Ending.WALKOVER and seat.staying,
            not seat.left,
            (seat.left, 0) if seat.left else game.match.merit(number),
        )
        for number, seat in enumerate(game.seats[: len(points)])
    ]
    places = [1 + sum(other > merit for other in merits) for merit in merits]
    order = sorted(range(len(places)), key=places.__getitem__)
    return tuple(Standing(seat, places[seat], points[seat]) for seat in order)
