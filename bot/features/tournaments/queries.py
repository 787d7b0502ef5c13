"""Reading and writing the rows of tournaments."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Notice, Posted, Tournament
from bot.features.tournaments.refusals import NoSuchTournament
from bot.features.tournaments.schema import entries, notices, tournaments
from bot.storage.database import Database

log = logging.getLogger(__name__)

_TOURNAMENT = TypeAdapter(Tournament)
_POSTED = TypeAdapter(Posted)
_NO_ENTRY = {"is_organiser": False} | dict.fromkeys(
    ("time_zone", "name", "username", "place", "points")
)

Entries = dict[int, dict[str, Any]]
"""The values of a tournament's rows in `entries`, by user id."""


@dataclass(frozen=True)
class Stored:
    """A tournament as its row holds it."""

    tournament: Tournament
    version: int
    posted: Posted
    text: str


class OwedNotice(NamedTuple):
    """A row of `notices`."""

    user_id: int
    tournament_id: int
    notice: Notice
    queued_at: float


async def add(connection: AsyncConnection, tournament: Tournament) -> None:
    """Store a new tournament, and give it its id."""
    values = {
        "guild_id": tournament.place.guild_id,
        "channel_id": tournament.place.channel_id,
        "name": tournament.terms.name,
        "version": 1,
        "state": _encode(tournament),
        "posted": _POSTED.dump_json(Posted()).decode(),
    }
    added = await connection.execute(insert(tournaments).returning(tournaments.c.id), values)
    tournament.id = added.scalar_one()
    await _write_entries(connection, tournament, {})


async def load(connection: AsyncConnection, tournament_id: int, *, lock: bool = False) -> Stored:
    """A tournament. One that is damaged counts as gone, so that its games can still end."""
    query = select(tournaments).where(tournaments.c.id == tournament_id)
    row = (await connection.execute(query.with_for_update() if lock else query)).first()
    if row is None:
        raise NoSuchTournament
    try:
        tournament, posted = _TOURNAMENT.validate_json(row.state), _POSTED.validate_json(row.posted)
    except ValidationError:
        log.error("Tournament %d is damaged and can't be read", row.id)
        raise NoSuchTournament from None
    tournament.id = row.id
    return Stored(tournament, row.version, posted, row.state)


async def save(connection: AsyncConnection, stored: Stored, entries_before: Entries) -> bool:
    """Write a locked tournament that a use case may have altered. False if it is unchanged."""
    tournament, text = stored.tournament, _encode(stored.tournament)
    if text == stored.text:
        return False
    await connection.execute(
        update(tournaments).where(tournaments.c.id == tournament.id),
        {"state": text, "version": stored.version + 1, "ended_at": tournament.ended_at or None},
    )
    await _write_entries(connection, tournament, entries_before)
    return True


async def set_posted(connection: AsyncConnection, tournament_id: int, posted: Posted) -> None:
    """Record what has been posted in a tournament's channel."""
    statement = update(tournaments).where(tournaments.c.id == tournament_id)
    await connection.execute(statement.values(posted=_POSTED.dump_json(posted).decode()))


async def blank(connection: AsyncConnection, tournament_id: int) -> None:
    """Erase the stored state of a tournament that can't be read."""
    statement = update(tournaments).where(tournaments.c.id == tournament_id)
    await connection.execute(statement.values(state=""))


async def open_ids(connection: AsyncConnection, guild_id: int) -> Sequence[int]:
    """A server's tournaments that have yet to end."""
    theirs = tournaments.c.guild_id == guild_id, tournaments.c.ended_at.is_(None)
    return (await connection.scalars(select(tournaments.c.id).where(*theirs))).all()


async def open_in(connection: AsyncConnection, guild_id: int) -> list[Stored]:
    """Those of `open_ids` that can be read."""
    found = []
    for tournament_id in await open_ids(connection, guild_id):
        with suppress(NoSuchTournament):
            found.append(await load(connection, tournament_id))
    return found


async def all_open_ids(connection: AsyncConnection) -> Sequence[int]:
    """Every server's tournaments that have yet to end."""
    query = select(tournaments.c.id).where(tournaments.c.ended_at.is_(None))
    return (await connection.scalars(query)).all()


async def add_notices(
    database: Database, connection: AsyncConnection, tournament: Tournament, now: float
) -> None:
    """Queue the notices that a change to a tournament has called for."""
    rows = [OwedNotice(who, tournament.id, what, now)._asdict() for who, what in tournament.notices]
    await connection.execute(database.insert(notices).on_conflict_do_nothing(), rows)


async def first_notices(
    connection: AsyncConnection, tournament_id: int, most: int
) -> list[OwedNotice]:
    """The oldest of a tournament's unsent notices."""
    queue = select(notices).filter_by(tournament_id=tournament_id)
    rows = await connection.execute(queue.order_by("queued_at", "user_id").limit(most))
    return [OwedNotice(r.user_id, tournament_id, Notice(r.notice), r.queued_at) for r in rows]


async def finish_notices(connection: AsyncConnection, sent: Sequence[OwedNotice]) -> None:
    """Take notices off their queue."""
    for owed in sent:
        await connection.execute(delete(notices).filter_by(**owed._asdict()))


async def ids_of_person(connection: AsyncConnection, user_id: int) -> Sequence[int]:
    """Every tournament that a person has entered or organised."""
    query = select(entries.c.tournament_id).where(entries.c.user_id == user_id)
    return (await connection.scalars(query)).all()


def entries_of(tournament: Tournament) -> Entries:
    """The rows that `entries` should hold for a tournament."""
    found: Entries = {}
    for entrant in tournament.entrants:
        if player := entrant.player:
            found[player.id] = _NO_ENTRY | {"name": player.name, "username": player.username}
    for row in scoring.standings(tournament) if tournament.has_result else ():
        if row.entrant.user_id and tournament.has_seated(row.index):
            found[row.entrant.user_id] |= {"place": row.place, "points": row.points}
    if organiser_id := tournament.organiser_id:
        organising = {"is_organiser": True, "time_zone": tournament.terms.time_zone}
        found[organiser_id] = found.get(organiser_id, _NO_ENTRY) | organising
    return found


def _encode(tournament: Tournament) -> str:
    return _TOURNAMENT.dump_json(tournament, exclude={"id", "notices"}).decode()


async def _write_entries(
    connection: AsyncConnection, tournament: Tournament, before: Entries
) -> None:
    after = entries_of(tournament)
    if outdated := [user_id for user_id, row in before.items() if after.get(user_id) != row]:
        theirs = entries.c.tournament_id == tournament.id, entries.c.user_id.in_(outdated)
        await connection.execute(delete(entries).where(*theirs))
    new = [
        row | {"user_id": user_id, "tournament_id": tournament.id}
        for user_id, row in after.items()
        if before.get(user_id) != row
    ]
    if new:
        await connection.execute(insert(entries), new)
