"""Setting a game's clock after every change, and what happens when it rings."""

from dataclasses import replace

from bot.games import (
    events,
    holidays,
    hosting,
    lobby,
    moves,
    offers,
    pauses,
    presence,
    results,
    solo,
)
from bot.games.clock import Alarm, Clock
from bot.games.game import Game
from bot.games.moment import Moment
from bot.games.people import People
from bot.games.quiet_hours import QuietHours
from bot.games.seats import Author
from bot.games.setup import DAY, Pace
from bot.games.status import Ending, Status

SLEEP_SECONDS = 30 * DAY
REMINDER_SHARE = 0.25


def add_lost_time(game: Game, moment: Moment) -> None:
    """Move the clock by the time for which the bot was down, or the clock was stopped."""
    clock, lost = game.clock, moment.downtime - game.downtime
    game.downtime = moment.downtime
    if lost < 0:
        game.announce(events.ClockSetBack(-lost))
        clock = replace(clock, notice_at=clock.notice_at and clock.notice_at + lost)
    if clock.stopped_at is not None:
        lost, clock = moment.now - clock.stopped_at, replace(clock, stopped_at=moment.now)
    # A computer's move is not delayed by an outage.
    if not lost or clock.alarm is None or (clock.alarm is Alarm.COMPUTER and lost > 0):
        return
    if deadline := clock.deadline:
        quiet = _quiet_hours(game, clock.waiting_on, moment.people)
        # A deadline that is already inside quiet hours was set before they were, and stays there.
        if quiet and quiet.clear_of(deadline) == deadline:
            lost = quiet.clear_of(deadline + lost) - deadline
        deadline += lost
    game.clock = replace(clock, alarm_at=clock.alarm_at + lost, deadline=deadline)


def stop_clock(game: Game, now: float, *, stopped: bool) -> None:
    """Stop the clock of the person on turn, or let it run again."""
    if stopped != (game.clock.stopped_at is not None):
        game.clock = replace(game.clock, stopped_at=now if stopped else None)


def ring(game: Game, now: float) -> None:
    """Do what is due, except a computer's move. Calling it early or twice does nothing."""
    clock = game.clock
    if clock.rings_at is None or clock.rings_at > now:
        return
    match clock.alarm:
        case Alarm.TELL_HOST:
            lobby.tell_host(game, now)
        case Alarm.LAPSE:
            results.end(game, Ending.LAPSED, now)
        case Alarm.ABANDON:
            results.end(game, Ending.ABANDONED, now)
        case Alarm.UNPAUSE:
            pauses.unpause(game)
        case Alarm.REMIND if clock.deadline and clock.waiting_on:
            game.clock = replace(clock, alarm=Alarm.TIME_OUT, alarm_at=clock.deadline)
            game.announce(events.TimeRunningOut(clock.waiting_on))
        case Alarm.TIME_OUT if game.slow_pace:
            # Nobody who agreed to play live for a while should lose turns by stepping away.
            pauses.go_slow(game)
        case Alarm.TIME_OUT:
            time_out(game, now)


def time_out(game: Game, now: float) -> None:
    """Count a missed turn against the person on turn, and have the computer play it."""
    if not (user_id := game.waiting_on):
        return
    seat = game.match.round.turn
    game.update_seat(seat, timeouts=game.seats[seat].timeouts + 1)
    if game.seats[seat].away:
        game.announce(events.WentAway(user_id))
    moves.finish_turn(game, now, Author.TIMEOUT)


def settle(game: Game, moment: Moment) -> None:
    """Bring a game to rest after any change.

    This deals an offer that all have accepted, ends holidays, carries votes and makes auto-play's
    moves. A running game is then paused, asleep, or has someone on turn and an alarm set.
    """
    hosting.keep_notes(game, moment)
    if game.place.is_private and game.status is Status.PLAYING:
        solo.settle(game, moment, SLEEP_SECONDS)
        return
    if offer := game.guests.offer:
        offers.settle(game, offer, moment.actor, moment.now)
    if not game.recaps and any(isinstance(event, events.RoundDealt) for event in game.events):
        holidays.carry_over(game, moment)
    if not game.status.over:
        holidays.advance(game, moment.now)
    if game.votes:
        pauses.carry_votes(game, moment.now)
    if game.status not in (Status.PLAYING, Status.ASLEEP):
        return
    if game.traits.can_wait and not any(seat.present for seat in game.dealt_seats):
        _sleep(game, moment.now)
        return
    game.status = Status.PLAYING
    at_table = presence.watching(game, moment)
    presence.auto_play(game, moment, at_table)
    if not game.status.over:
        _time_turn(game, moment, at_table)


def _sleep(game: Game, now: float) -> None:
    game.status = Status.ASLEEP
    if back_at := holidays.next_change(game):
        game.clock = Clock(Alarm.HOLIDAY_ENDS, back_at)
    elif game.clock.alarm is not Alarm.ABANDON:
        game.clock = Clock(Alarm.ABANDON, now + SLEEP_SECONDS)


def _time_turn(game: Game, moment: Moment, at_table: set[int]) -> None:
    seat, turn, clock = game.seats[game.match.round.turn], moves.turn_key(game), game.clock
    if not (seat.user_id and seat.present):
        if clock.alarm is not Alarm.COMPUTER or clock.turn != turn:
            game.clock = Clock(Alarm.COMPUTER, moment.now + moment.computer_delay_seconds, turn)
        return
    if seat.holiday:
        game.clock = Clock(Alarm.HOLIDAY_ENDS, seat.holiday.changes_at, turn)
        return
    if clock.waiting_on != seat.user_id or clock.turn != turn:
        clock = _clock_for_turn(game, seat.user_id, moment)
    if seat.user_id in at_table:
        if clock.notice_at is None or seat.user_id == moment.watcher:
            clock = replace(clock, notice_at=moment.now + presence.grace_seconds(game))
    elif clock.notice_at is not None or not clock.told:
        if not clock.told:
            game.announce(events.TurnWaiting(seat.user_id))
            others = tuple(
                n for n, s in enumerate(game.seats) if s.user_id in at_table and s.present
            )
            clock = replace(clock, told_at=moment.now, onlookers=others)
        clock = replace(clock, notice_at=None, told=True)
    game.clock = clock


def _clock_for_turn(game: Game, user_id: int, moment: Moment) -> Clock:
    pace = game.setup.pace
    deadline = moment.now + pace.turn_seconds
    if quiet := _quiet_hours(game, user_id, moment.people):
        deadline = quiet.clear_of(deadline)
    warning = 0 if pace is Pace.LIVE else pace.turn_seconds * REMINDER_SHARE
    alarm = Alarm.REMIND if warning else Alarm.TIME_OUT
    return Clock(alarm, deadline - warning, moves.turn_key(game), user_id, deadline)


def _quiet_hours(game: Game, user_id: int | None, people: People) -> QuietHours | None:
    """The quiet hours that a person's deadline must avoid in this game."""
    return people[user_id].quiet if user_id and game.setup.pace.spans_nights else None
