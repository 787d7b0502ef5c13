"""What the players of a match can agree on, and coming back to one."""

import math
from dataclasses import replace

from bot.games import refusals, results
from bot.games.clock import Alarm, Clock
from bot.games.events import Reported
from bot.games.game import Game
from bot.games.news import PROPOSALS, News, NewsKind
from bot.games.setup import DAY, MINUTE, Pace
from bot.games.status import Ending, Status, Vote
from engine.match import Match

PAUSE_SECONDS = 14 * DAY
LIVE_VOTE_SECONDS = 15 * MINUTE
"""After this, those who wanted to play live may well have gone, so they are asked again."""
_HARMLESS_TO_THE_ABSENT = (Vote.PAUSE, Vote.SLOW)


def vote(game: Game, user_id: int, motion: Vote) -> None:
    """Make a proposal, or agree to one."""
    seat = game.seat_with_cards(user_id)
    game.require_can_wait()
    if motion is Vote.PAUSE and game.place.is_private:
        raise refusals.NoClock
    if motion is Vote.PAUSE and game.status is Status.PAUSED:
        raise refusals.Paused
    if motion is Vote.END and nobody_to_agree(game, user_id):
        raise refusals.NobodyToAgree
    if motion not in (*may_propose(game), *proposers(game), Vote.PAUSE, Vote.END):
        raise refusals.CannotPropose
    if motion not in proposers(game):
        game.report(PROPOSALS[motion], game.seats[seat])
    if (motion, seat) not in game.votes:
        game.votes += ((motion, seat),)


def may_propose(game: Game) -> tuple[Vote, ...]:
    """The proposals that would change something now. None is offered while another is open."""
    people = [seat for seat in game.dealt_seats if seat.staying]
    if game.status is not Status.PLAYING or not game.traits.can_wait or len(people) < 2:
        return ()
    if game.votes:
        return ()
    applies = {
        Vote.LIVE: game.setup.pace is not Pace.LIVE,
        Vote.SLOW: game.slow_pace is not None,
        # With nothing at stake, a friend would agree to stop whenever one was ahead of a computer.
        Vote.LAST_ROUND: not game.is_last_round
        and sum(seat.competes for seat in people) > 1
        and len(game.seats) == len(game.dealt_seats),
        Vote.PAUSE: True,
        Vote.END: len(game.starters) > 1,
    }
    return tuple(motion for motion, so in applies.items() if so)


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
    """The seats that have yet to agree. Those who are away count unless it can't harm them."""
    return [
        number
        for number, seat in enumerate(game.dealt_seats)
        if (
            seat.present and not seat.holiday if motion in _HARMLESS_TO_THE_ABSENT else seat.staying
        )
        and (motion, number) not in game.votes
    ]


def carry_votes(game: Game, now: float) -> None:
    """Act on any motion that now has everyone it needs."""
    if Vote.LIVE in proposers(game):
        _keep_live_vote_fresh(game, now)
    for motion in proposers(game):
        if game.status.over or awaited(game, motion):
            continue
        game.votes = tuple(cast for cast in game.votes if cast[0] is not motion)
        match motion:
            case Vote.END:
                results.end(game, Ending.AGREED, now)
            case Vote.PAUSE:
                game.status, game.clock = Status.PAUSED, Clock(Alarm.UNPAUSE, now + PAUSE_SECONDS)
            case Vote.LIVE:
                game.slow_pace = game.setup.pace
                _change_pace(game, Pace.LIVE, NewsKind.WENT_LIVE)
            case Vote.SLOW:
                go_slow(game)
            case Vote.LAST_ROUND:
                _make_round_the_last(game)


def go_slow(game: Game) -> None:
    """Go back to the pace that the table had before it agreed to play live."""
    if pace := game.slow_pace:
        game.slow_pace, game.votes = None, tuple(v for v in game.votes if v[0] is not Vote.SLOW)
        _change_pace(game, pace, NewsKind.WENT_SLOW)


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


def _keep_live_vote_fresh(game: Game, now: float) -> None:
    """If the last agreement comes late, make it a new proposal for the others to agree to."""
    *earlier, latest = (cast for cast in game.votes if cast[0] is Vote.LIVE)
    if not awaited(game, Vote.LIVE) and earlier and now > game.live_asked_at + LIVE_VOTE_SECONDS:
        game.votes = tuple(cast for cast in game.votes if cast not in earlier)
        game.report(NewsKind.LIVE_PROPOSED, game.seats[latest[1]])
    if any(isinstance(e, Reported) and e.news.kind is NewsKind.LIVE_PROPOSED for e in game.events):
        game.live_asked_at = now


def _change_pace(game: Game, pace: Pace, news: NewsKind) -> None:
    game.setup = replace(game.setup, pace=pace)
    game.announce(Reported(News(news)))
    if game.status is Status.PLAYING:
        game.clock = Clock()


def _make_round_the_last(game: Game) -> None:
    checkpoint = game.match.checkpoint
    rules = replace(checkpoint.rules, target=None, rounds=checkpoint.round_number)
    game.set_match(Match(replace(checkpoint, rules=rules), game.log))
    game.announce(Reported(News(NewsKind.LAST_ROUND)))
