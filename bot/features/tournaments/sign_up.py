"""What people do to a tournament: open, enter, leave, begin and cancel it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.features.tournaments import refusals, stages
from bot.features.tournaments.model import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    Entrant,
    Outcome,
    Terms,
    Tournament,
)
from bot.games import lobby
from bot.games.guest_list import mark_of
from bot.games.people import Player
from bot.games.place import Place

TABLE_SIZES = range(2, 6)


def open_sign_up(terms: Terms, place: Place, organiser_id: int | None, now: float) -> Tournament:
    """A new tournament. Refuses rules that couldn't be dealt at one of its tables."""
    for size in TABLE_SIZES:
        terms.setup.rules.check(size)
    return Tournament(terms, place, organiser_id, now, lobby.new_seed())


def enter(tournament: Tournament, player: Player) -> None:
    """Add a person to the entrants."""
    _require_open(tournament)
    if tournament.stage:
        raise refusals.AlreadyBegun
    if tournament.find_entrant(player.id) is not None:
        raise refusals.AlreadyEntered
    if mark_of(player.id, tournament.opened_at) in tournament.barred:
        raise refusals.Removed
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise refusals.TournamentFull
    tournament.entrants.append(Entrant(player))


def withdraw(tournament: Tournament, user_id: int) -> None:
    """Take a person off the sign-up or, once it has begun, out of the stages still to be dealt."""
    _take_out(tournament, entrant_of(tournament, user_id))


def remove(tournament: Tournament, user_id: int) -> None:
    """Withdraw a person, if they are still in, and keep them from entering again."""
    if not tournament.outcome and (index := tournament.find_entrant(user_id)) is not None:
        tournament.barred.append(mark_of(user_id, tournament.opened_at))
        _take_out(tournament, index)


def entrant_of(tournament: Tournament, user_id: int) -> int:
    """A person's index. Refuses unless the tournament is open and they are still in it."""
    _require_open(tournament)
    index = tournament.find_entrant(user_id)
    if index is None or tournament.entrants[index].withdrawn:
        raise refusals.NotEntered
    return index


def forget(tournament: Tournament, user_id: int) -> None:
    """Remove every trace of a person. Their points stay, so that nobody else's place changes."""
    if tournament.organiser_id == user_id:
        tournament.organiser_id = None
        tournament.terms = replace(tournament.terms, time_zone=None)
    if (index := tournament.find_entrant(user_id)) is not None:
        tournament.entrants[index].player = None
        if not tournament.outcome:
            _take_out(tournament, index)


def begin(tournament: Tournament, user_id: int, *, moderator: bool) -> None:
    """Close the sign-up and draw the first stage."""
    require_organiser(tournament, user_id, moderator=moderator)
    if tournament.stage:
        raise refusals.AlreadyBegun
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise refusals.TooFewEntrants(len(tournament.entrants))
    stages.draw(tournament)


def cancel(tournament: Tournament, user_id: int, now: float, *, moderator: bool) -> None:
    """End the tournament with no result."""
    require_organiser(tournament, user_id, moderator=moderator)
    stages.end(tournament, Outcome.CANCELLED, now)


def require_organiser(tournament: Tournament, user_id: int, *, moderator: bool) -> None:
    """Refuse unless the tournament is open and this person may run it."""
    _require_open(tournament)
    if not moderator and user_id != tournament.organiser_id:
        raise refusals.OrganiserOnly


def next_edition(tournament: Tournament, now: float) -> Tournament | None:
    """Next week's tournament, for a weekly one whose sign-up has just closed."""
    if not tournament.repeats:
        return None
    terms = tournament.terms
    zone = ZoneInfo(terms.time_zone) if terms.time_zone else UTC
    start = datetime.fromtimestamp(terms.starts_at or now, zone) + timedelta(weeks=1)
    while start.timestamp() <= now:
        start += timedelta(weeks=1)
    terms = replace(terms, starts_at=start.timestamp())
    following = open_sign_up(terms, tournament.place, tournament.organiser_id, now)
    following.empty_weeks = 0 if tournament.stage else tournament.empty_weeks + 1
    return following


def _take_out(tournament: Tournament, index: int) -> None:
    if tournament.stage:
        stages.withdraw(tournament, index)
    else:
        del tournament.entrants[index]


def _require_open(tournament: Tournament) -> None:
    if tournament.outcome:
        raise refusals.TournamentOver
