"""Going on holiday: the game waits for a person, or the computer takes their seat at once."""

from dataclasses import replace

from bot.games import moves, pauses, refusals
from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.news import NewsKind
from bot.games.seats import Author, Holiday
from bot.games.setup import DAY
from bot.games.status import Status

MOST_DAYS_WAITED = 14
"""How long one match waits for one person, in all."""


def begin(game: Game, user_id: int, days: float, now: float) -> int:
    """Start a person's holiday, in place of any that they are on. Returns their seat."""
    number = game.seat_with_cards(user_id)
    game.require_can_wait()
    if game.place.is_private:
        raise refusals.NoClock
    pauses.come_back(game, user_id, now)
    pauses.go_slow(game)
    waited = min(days, _days_it_can_wait(game, number))
    holiday = Holiday(now, now + days * DAY, now + waited * DAY if waited else None)
    game.update_seat(number, holiday=holiday)
    game.report(NewsKind.ON_HOLIDAY, game.seats[number])
    # Play their turn now. If it were left to the computer, a quick return would reset their clock.
    if not waited and game.status is Status.PLAYING and game.match.round.turn == number:
        moves.finish_turn(game, now, Author.STAND_IN)
    return number


def carry_over(game: Game, moment: Moment) -> None:
    """Begin the holidays that a new match's people are on. Whoever dealt it is plainly here."""
    for user_id in game.staying_ids if game.traits.can_wait else ():
        seconds = (moment.people[user_id].away_until or 0) - moment.now
        if seconds > 0 and user_id != moment.actor and not game.status.over:
            begin(game, user_id, seconds / DAY, moment.now)


def advance(game: Game, now: float) -> None:
    """End the holidays that are over, and stop waiting for those who have used up their days."""
    for number, seat in enumerate(game.seats):
        if (holiday := seat.holiday) and holiday.changes_at <= now:
            pauses.end_holiday(game, number, holiday.changes_at)
            if now < holiday.until:
                game.update_seat(number, holiday=replace(holiday, waits_until=None))


def next_change(game: Game) -> float | None:
    """When `advance` will next have something to do."""
    times = [seat.holiday.changes_at for seat in game.seats if seat.holiday]
    return min(times) if times and not game.status.over else None


def _days_it_can_wait(game: Game, number: int) -> int:
    others = sum(seat.staying for seat in game.dealt_seats) - 1
    waits = others == 0 or (others == 1 and game.setup.pace.spans_nights)
    return max(0, MOST_DAYS_WAITED - game.seats[number].days_waited) if waits else 0
