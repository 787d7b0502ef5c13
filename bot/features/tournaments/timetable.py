"""What the clock does to a sign-up: its reminder, its start, and the next weekly edition."""

from collections.abc import Collection
from dataclasses import replace

from bot.features.tournaments import sign_up, stages
from bot.features.tournaments.model import (
    FEWEST_ENTRANTS,
    LEAST_NOTICE_SECONDS,
    REMINDER_SECONDS,
    Notice,
    Outcome,
    Terms,
    Tournament,
)
from bot.features.tournaments.start_times.model import Start, next_start


def due_at(tournament: Tournament) -> float:
    """When `advance` next has something to do for a sign-up."""
    return tournament.reminds_at or tournament.sign_up_ends_at


def advance(tournament: Tournament, now: float, on_holiday: Collection[int] = ()) -> None:
    """Remind a sign-up's entrants or close it, if the time for that has come."""
    if not tournament.signing_up or now < due_at(tournament):
        return
    starts_at = tournament.terms.starts_at
    if now < tournament.sign_up_ends_at:
        tournament.reminded = True
        tournament.tell_entrants(Notice.REMINDER)
    elif starts_at is None:
        stages.end(tournament, Outcome.LAPSED, now)
    elif now - starts_at > REMINDER_SECONDS[tournament.terms.setup.pace]:
        _miss_start(tournament, now)
    elif len(tournament.entrants) < FEWEST_ENTRANTS:
        stages.end(tournament, Outcome.TOO_FEW, now)
    elif len(stages.available(tournament, on_holiday)) < FEWEST_ENTRANTS:
        stages.end(tournament, Outcome.ON_HOLIDAY, now)
    else:
        stages.draw(tournament, now, on_holiday)


def next_edition(tournament: Tournament, now: float) -> Tournament | None:
    """The edition that follows a weekly tournament, in the first week that gives enough notice."""
    if not tournament.repeats:
        return None
    terms = _starting_later(tournament, now, every_days=7)
    following = sign_up.open_sign_up(terms, tournament.place, tournament.organiser_id, now)
    following.empty_weeks = tournament.empty_weeks + 1 if tournament.lacked_entrants else 0
    return following


def _miss_start(tournament: Tournament, now: float) -> None:
    """A weekly tournament skips the week. Any other moves to the same time on a later day."""
    if tournament.terms.weekly:
        stages.end(tournament, Outcome.OFFLINE, now)
        return
    tournament.terms = _starting_later(tournament, now, every_days=1)
    tournament.reminded = False
    tournament.tell_entrants(Notice.PUT_OFF)
    organiser_id = tournament.organiser_id
    if organiser_id and tournament.find_entrant(organiser_id) is None:
        tournament.notices.append((organiser_id, Notice.PUT_OFF))


def _starting_later(tournament: Tournament, now: float, every_days: int) -> Terms:
    """Its terms, with the first start at the same wall-clock time that gives enough notice."""
    terms = tournament.terms
    last = Start(terms.starts_at or tournament.begun_at or now, terms.time_zone, terms.start_minute)
    notice_seconds = max(LEAST_NOTICE_SECONDS, REMINDER_SECONDS[terms.setup.pace])
    start = next_start(last, now + notice_seconds - 1, every_days)
    return replace(terms, starts_at=start.moment, start_minute=start.minute)
