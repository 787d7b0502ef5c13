"""Reading finished tournaments. The database does the counting, and sends one page at most."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, case, exists, func, select

from bot.features.records.history.model import EVERYONE
from bot.features.tournaments.schema import entries, tournaments
from bot.render.paging import page_count
from bot.storage.database import Database

PER_PAGE = 10

_LISTED = select(tournaments.c.id, tournaments.c.name, tournaments.c.ended_at)
_PLACED = entries.c.tournament_id == tournaments.c.id, entries.c.place.is_not(None)


class Placing(NamedTuple):
    """A tournament that had a result and, in one person's list, how they did."""

    tournament_id: int
    name: str
    ended_at: float
    place: int | None = None
    points: int = 0


class Page(NamedTuple):
    """Part of a list of finished tournaments, which has the newest first."""

    placings: Sequence[Placing]
    number: int
    pages: int


class Placings:
    """Each list is of one person's tournaments or `EVERYONE`'s, in a server or, with None, all."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def exist(self, user_id: int, guild_id: int | None) -> bool:
        """Whether a list holds anything."""
        async with self._database.read(report=True) as connection:
            return await connection.scalar(_whole_list(user_id, guild_id).limit(1)) is not None

    async def places(self, user_id: int, guild_id: int | None) -> dict[int | None, int]:
        """How often a person took each place. A place that earned no points counts under None."""
        place = case((entries.c.points > 0, entries.c.place)).label("scoring_place")
        query = _whole_list(user_id, guild_id).with_only_columns(place, func.count())
        async with self._database.read(report=True) as connection:
            return dict((await connection.execute(query.group_by(place))).all())

    async def page(
        self, user_id: int, guild_id: int | None, number: int, can_see: Callable[[int], bool]
    ) -> Page:
        """One page of a list, or its last, with only what was held in channels that can be seen."""
        whole, channel = _whole_list(user_id, guild_id), tournaments.c.channel_id
        async with self._database.read(report=True) as connection:
            by_channel = whole.with_only_columns(channel, func.count()).group_by(channel)
            seen = {at: count for at, count in await connection.execute(by_channel) if can_see(at)}
            pages = page_count(sum(seen.values()), PER_PAGE)
            number = min(number, pages - 1)
            listed = whole.where(channel.in_(list(seen))).order_by(tournaments.c.ended_at.desc())
            rows = await connection.execute(listed.offset(number * PER_PAGE).limit(PER_PAGE))
        return Page([Placing(*row) for row in rows], number, pages)


def _whole_list(user_id: int, guild_id: int | None) -> Select[*tuple[Any, ...]]:
    here = tournaments.c.guild_id == guild_id
    if user_id == EVERYONE:
        return _LISTED.where(here, exists().where(*_PLACED))
    theirs = _LISTED.add_columns(entries.c.place, entries.c.points)
    theirs = theirs.where(*_PLACED, entries.c.user_id == user_id)
    return theirs if guild_id is None else theirs.where(here)
