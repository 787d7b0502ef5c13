"""What a lobby's host may change: the setup, the computers and who may sit down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games import joining, lobby, refusals
from bot.games.game import Game
from bot.games.lobby_notes import LobbyNotes
from bot.games.moment import Moment
from bot.games.news import NewsKind
from bot.games.seats import Seat
from bot.games.setup import HOUR, MINUTE, Setup, SetupOverrides
from bot.games.status import Status
from engine.opponents import Level

EDITING_SECONDS = MINUTE
"""The others are told of the host's edits once the host has made none for this long."""


def require_host(game: Game, user_id: int) -> None:
    """Refuse unless this is a lobby, and the person is its host."""
    lobby.require_seat(game, user_id)
    if (host := lobby.host_of(game)).user_id != user_id:
        raise refusals.HostOnly(host.name)


def add_computer(game: Game, user_id: int, level: Level) -> None:
    """Seat one more computer."""
    require_host(game, user_id)
    lobby.seat_computers(game, [level])


def adjust(
    game: Game,
    user_id: int,
    overrides: SetupOverrides,
    count: int | None = None,
    level: Level | None = None,
) -> None:
    """Change the setup, or the number or level of the computers."""
    require_host(game, user_id)
    before, game.setup = game.setup, game.setup.with_overrides(overrides, keep_house_rules=True)
    if game.setup != before:
        game.report(NewsKind.SETUP_CHANGED, lobby.host_of(game))
    if count is not None or level:
        levels = [level or seat.level for seat in game.seats if seat.level]
        # Asking for a level is asking for an opponent.
        count = max(1, len(levels)) if count is None else count
        levels = (levels + [level or Level.NORMAL] * count)[:count]
        game.seats = tuple(seat for seat in game.seats if not seat.level)
        lobby.seat_computers(game, levels)
    lobby.check_rules(game)


def edit(game: Game, user_id: int, change: Callable[[Setup], Setup], now: float) -> None:
    """Make one of a series of changes to the rules. The others are told once, after the last."""
    require_host(game, user_id)
    before, game.setup = game.setup, change(game.setup)
    lobby.check_rules(game)
    if game.setup != before and len(game.user_ids) > 1:
        game.lobby_notes = replace(game.lobby_notes, tell_changes_at=now + EDITING_SECONDS)


def keep_notes(game: Game, moment: Moment) -> None:
    """After any change, tell of edits when that is due, and note the gaps between time zones."""
    in_lobby, tell_at = game.status is Status.LOBBY, game.lobby_notes.tell_changes_at
    if not (in_lobby or tell_at or game.lobby_notes.hours_ahead):
        return
    if tell_at and not (in_lobby and moment.now < tell_at):
        tell_at = None
        if not game.status.over:
            game.report(NewsKind.SETUP_CHANGED, lobby.host_of(game))
    game.lobby_notes = LobbyNotes(_hours_ahead(game, moment) if in_lobby else (), tell_at)
    if in_lobby:
        game.clock = replace(game.clock, notice_at=tell_at)


def _hours_ahead(game: Game, moment: Moment) -> tuple[int | None, ...]:
    people = (moment.people.get(user_id) for user_id in game.user_ids)
    zones = [person.time_zone if person else None for person in people]
    ahead = {zone: _utc_hours(zone, moment.now) for zone in zones if zone}
    first = next(iter(ahead.values()), 0)
    return tuple(ahead[zone] - first if zone else None for zone in zones) if ahead else ()


def _utc_hours(zone: str, now: float) -> int:
    offset = datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset()
    return round(offset.total_seconds() / HOUR) if offset else 0


def set_level(game: Game, user_id: int, key: str, level: Level) -> None:
    """Change the level of the computer with this `Seat.key`."""
    require_host(game, user_id)
    if not (seat := _other_seat(game, key)).level:
        raise refusals.SeatGone
    game.update_seat(game.seats.index(seat), level=level)


def unseat(game: Game, user_id: int, key: str) -> None:
    """Remove the computer or person with this `Seat.key`. A person can't come back."""
    require_host(game, user_id)
    seat = _other_seat(game, key)
    game.seats = tuple(other for other in game.seats if other is not seat)
    if seat.user_id:
        joining.bar(game, seat.user_id)
        game.report(NewsKind.UNSEATED, seat, mentions=(seat.user_id,))
        game.report(NewsKind.TAKEN_OFF, seat)


def invite(game: Game, user_id: int, guest_ids: Sequence[int]) -> list[int]:
    """Invite people, and return those who had not been invited, seated or removed before."""
    require_host(game, user_id)
    return joining.invite(game, lobby.host_of(game), guest_ids)


def restrict(game: Game, user_id: int, *, invitation_only: bool) -> None:
    """Open the table to everyone, or only to the invited."""
    require_host(game, user_id)
    joining.restrict(game, invitation_only=invitation_only)


def _other_seat(game: Game, key: str) -> Seat:
    for seat in game.seats:
        if seat.key == key and seat is not lobby.host_of(game):
            return seat
    raise refusals.SeatGone
