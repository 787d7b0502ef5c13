"""Agreeing to pause or end a match, and coming back to one."""

import math

from bot.games import refusals, results
from bot.games.clock import Alarm, Clock
from bot.games.game import Game
from bot.games.news import NewsKind
from bot.games.setup import DAY
from bot.games.status import Ending, Status, Vote

PAUSE_SECONDS = 14 * DAY
PROPOSALS = {Vote.PAUSE: NewsKind.PAUSE_PROPOSED, Vote.END: NewsKind.END_PROPOSED}


def vote(game: Game, user_id: int, motion: Vote) -> None:
    """Ask for a pause or an end, or agree to one."""
    seat = game.seat_with_cards(user_id)
    game.require_can_wait()
    if motion is Vote.PAUSE and game.place.is_private:
        raise refusals.NoClock
    if motion is Vote.PAUSE and game.status is Status.PAUSED:
        raise refusals.Paused
    if motion is Vote.END and nobody_to_agree(game, user_id):
        raise refusals.NobodyToAgree
    if motion not in proposers(game):
        game.report(PROPOSALS[motion], game.seats[seat])
    if (motion, seat) not in game.votes:
        game.votes += ((motion, seat),)


def agree(game: Game, user_id: int, motion: Vote) -> None:
    """Agree to a proposal. Unlike `vote`, this never makes one."""
    game.seat_with_cards(user_id)
    if motion not in proposers(game):
        raise refusals.NoSuchProposal
    vote(game, user_id, motion)


def nobody_to_agree(game: Game, user_id: int) -> bool:
    """Whether the person is the only one playing, or the only one who was in from the start."""
    playing = [seat.user_id for seat in game.dealt_seats if seat.staying]
    return [user_id] in (playing, [seat.user_id for seat in game.starters])


def proposers(game: Game) -> dict[Vote, int]:
    """Each open motion, with the seat that proposed it."""
    return dict(reversed(game.votes))


def awaited(game: Game, motion: Vote) -> list[int]:
    """The seats that have yet to agree. For a pause, those who are away don't count."""
    return [
        number
        for number, seat in enumerate(game.dealt_seats)
        if (seat.present and not seat.holiday if motion is Vote.PAUSE else seat.staying)
        and (motion, number) not in game.votes
    ]


def carry_votes(game: Game, now: float) -> None:
    """Act on any motion that now has everyone it needs."""
    moved = proposers(game)
    if Vote.END in moved and not awaited(game, Vote.END):
        results.end(game, Ending.AGREED, now)
    elif Vote.PAUSE in moved and not awaited(game, Vote.PAUSE):
        game.votes = tuple(cast for cast in game.votes if cast[0] is not Vote.PAUSE)
        game.status = Status.PAUSED
        game.clock = Clock(Alarm.UNPAUSE, now + PAUSE_SECONDS)


def resume(game: Game, user_id: int, now: float) -> None:
    """Play on: lift a pause, take back one's seat, and withdraw one's votes."""
    seat = game.seat_with_cards(user_id)
    others_votes = tuple(cast for cast in game.votes if cast[1] != seat)
    if game.status is Status.PAUSED:
        unpause(game)
    elif not (game.seats[seat].away or game.seats[seat].holiday) and others_votes == game.votes:
        raise refusals.NothingToResume
    # A proposal ends with its proposer's vote, since the others only agreed to theirs.
    withdrawn = {motion for motion, proposer in proposers(game).items() if proposer == seat}
    game.votes = tuple(cast for cast in others_votes if cast[0] not in withdrawn)
    if withdrawn:
        game.report(NewsKind.WITHDRAWN, game.seats[seat])
    come_back(game, user_id, now)


def come_back(game: Game, user_id: int, now: float) -> None:
    """Take one's seat back from the computer, and end any holiday."""
    number = game.seat_with_cards(user_id)
    seat = game.seats[number]
    # Only a move clears a missed turn if other games are waiting, or nothing is at stake yet.
    forgiven = game.traits.can_wait and (seat.competes or seat.sat_out or seat.late)
    missed = 0 if forgiven else min(seat.timeouts, 1)
    game.update_seat(number, timeouts=missed)
    end_holiday(game, number, now)


def end_holiday(game: Game, number: int, now: float) -> None:
    """End a seat's holiday, if it has one, and count the days for which the game waited."""
    seat, days = game.seats[number], 0
    if seat.holiday:
        game.report(NewsKind.RETURNED, seat)
    if seat.holiday and seat.holiday.waits_until:
        # Coming back restarts the turn's clock, so even a short holiday counts as a whole turn.
        waited = min(now, seat.holiday.waits_until) - seat.holiday.began_at
        days = math.ceil(round(max(waited, game.setup.pace.turn_seconds)) / DAY)
    game.update_seat(number, holiday=None, days_waited=seat.days_waited + days)


def unpause(game: Game) -> None:
    """Lift a pause. The player on turn gets a whole new turn's time."""
    game.status = Status.PLAYING
    game.clock = Clock()
