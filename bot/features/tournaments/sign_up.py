"""What people do to a tournament: open, enter, leave, begin and cancel it."""

from collections.abc import Collection
from dataclasses import replace

from bot.features.tournaments import refusals, stages
from bot.features.tournaments.model import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    Entrant,
    Notice,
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


def enter(tournament: Tournament, player: Player, *, in_a_match: bool = True) -> None:
    """Add a person to the entrants, or take back one who was withdrawn, from the next stage on."""
    _require_open(tournament)
    index = tournament.find_entrant(player.id)
    if index is not None and _is_in(tournament, index, in_a_match=in_a_match):
        raise refusals.AlreadyEntered
    if tournament.bars(player.id):
        raise refusals.Removed
    if not tournament.takes_entries:
        raise refusals.LastStage
    if index is not None:
        entrant = tournament.entrants[index]
        entrant.withdrawn, entrant.returned_in = False, tournament.stage
    elif len(tournament.entrants) < MOST_ENTRANTS:
        moderated = tournament.was_moderated_by(player.id)
        tournament.entrants.append(Entrant(player, moderated=moderated))
    else:
        raise refusals.TournamentFull


def withdraw(tournament: Tournament, user_id: int) -> None:
    """Take a person off the sign-up or, once it has begun, out of the stages still to be dealt."""
    _take_out(tournament, entrant_of(tournament, user_id))


def remove(tournament: Tournament, moderator_id: int, user_id: int) -> None:
    """Withdraw a person for good. The moderator then scores nothing, even if they enter later."""
    index, since = tournament.find_entrant(user_id), tournament.opened_at
    if tournament.outcome or index is None or tournament.bars(user_id):
        return
    tournament.barred.append(mark_of(user_id, since))
    tournament.entrants[index].removed = True
    _take_out(tournament, index)
    if user_id != moderator_id:
        stages.note_moderators(tournament, since, [mark_of(moderator_id, since)])
        tournament.notices.append((user_id, Notice.REMOVED))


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
        tournament.terms = replace(tournament.terms, time_zone=None, start_minute=None)
    if (index := tournament.find_entrant(user_id)) is not None:
        tournament.entrants[index].player = None
        if not tournament.outcome:
            _take_out(tournament, index)


def begin(
    tournament: Tournament,
    user_id: int,
    now: float,
    on_holiday: Collection[int] = (),
    *,
    moderator: bool,
) -> None:
    """Close the sign-up and draw the first stage."""
    require_organiser(tournament, user_id, moderator=moderator)
    if tournament.stage:
        raise refusals.AlreadyBegun
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise refusals.TooFewEntrants(len(tournament.entrants))
    if len(stages.available(tournament, on_holiday)) < FEWEST_ENTRANTS:
        raise refusals.TooManyOnHoliday
    stages.draw(tournament, now, on_holiday)


def cancel(tournament: Tournament, user_id: int, now: float, *, moderator: bool) -> None:
    """End the tournament with no result."""
    require_organiser(tournament, user_id, moderator=moderator)
    stages.end(tournament, Outcome.CANCELLED, now)


def require_organiser(tournament: Tournament, user_id: int, *, moderator: bool) -> None:
    """Refuse unless the tournament is open and this person may run it."""
    _require_open(tournament)
    if not moderator and user_id != tournament.organiser_id:
        raise refusals.OrganiserOnly


def _is_in(tournament: Tournament, index: int, *, in_a_match: bool) -> bool:
    """Someone who has left a match that is still going on is as good as withdrawn."""
    entrant, table = tournament.entrants[index], tournament.table_of(index)
    has_left = table is not None and table.playing and not in_a_match
    return not entrant.withdrawn and (not has_left or entrant.returned_in == tournament.stage)


def _take_out(tournament: Tournament, index: int) -> None:
    if tournament.stage:
        stages.withdraw(tournament, index)
    else:
        del tournament.entrants[index]


def _require_open(tournament: Tournament) -> None:
    if tournament.outcome:
        raise refusals.TournamentOver
