"""Reading a board. Every query reads along one index, and only a page's rows are fetched."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.leaderboards.listing import unlisted_ids
from bot.features.records.leaderboards.model import (
    PAGE_ROWS,
    PODIUM,
    LeaderboardRow,
    Measure,
    Page,
    Unlisted,
)
from bot.features.records.results.queries import on_leaderboard, tally_of
from bot.features.records.results.tallies import EVERY_SERVER, LeaderboardKey, Period
from bot.features.records.schema import players, tallies
from bot.features.records.seasons.queries import running_season
from bot.render.paging import page_count
from bot.storage.database import Database


@dataclass(frozen=True)
class Ranking:
    """A leaderboard sorted by one measure. Ties are sorted by user id."""

    connection: AsyncConnection
    key: LeaderboardKey
    measure: Measure
    hides_unlisted: bool

    async def count(self, *conditions: ColumnElement[bool]) -> int:
        """How many people are listed."""
        query = select(func.count()).where(*self._listed(), *conditions)
        return await self.connection.scalar(query) or 0

    async def tied_above(self, row: LeaderboardRow) -> int:
        """How many people are tied with this row and listed before it."""
        tied = tallies.c[self.measure] == self._value(row)
        return await self.count(tied, tallies.c.user_id > row.user_id)

    async def find(self, user_id: int) -> LeaderboardRow | None:
        """A person's row, with a rank if they are listed."""
        row = next(iter(await self._rows(tallies.c.user_id == user_id)), None)
        if row is None or not await self.count(tallies.c.user_id == user_id):
            return row
        better = await self.count(tallies.c[self.measure] > self._value(row))
        return replace(row, rank=1 + better)

    async def page_from(self, start: int, total: int) -> tuple[LeaderboardRow, ...]:
        """A page of rows from this position on. The index is read from its nearer end."""
        size = min(PAGE_ROWS, total - start)
        order = tallies.c[self.measure], tallies.c.user_id
        ids: Select[int] = select(tallies.c.user_id).where(*self._listed()).limit(size)
        if start < total / 2 or not start:
            ids = ids.order_by(*(column.desc() for column in order)).offset(start)
        else:
            ids = ids.order_by(*order).offset(total - start - size)
        found = await self._rows(tallies.c.user_id.in_(list(await self.connection.scalars(ids))))
        found.sort(key=lambda row: (self._value(row) or 0, row.user_id), reverse=True)
        ranks: dict[object, int] = {}
        if found and start:
            ranks[self._value(found[0])] = 1 + start - await self.tied_above(found[0])
        return tuple(
            replace(row, rank=ranks.setdefault(self._value(row), position))
            for position, row in enumerate(found, 1 + start)
        )

    def _value(self, row: LeaderboardRow) -> Any:
        return getattr(row.tally, self.measure)

    def _listed(self) -> list[ColumnElement[bool]]:
        ranked = [on_leaderboard(self.key), tallies.c[self.measure].is_not(None)]
        if not self.hides_unlisted:
            return ranked
        return [*ranked, tallies.c.user_id.not_in(unlisted_ids(self.key.guild_id))]

    async def _rows(self, whose: ColumnElement[bool]) -> list[LeaderboardRow]:
        theirs = players.c.user_id == tallies.c.user_id
        if self.key.guild_id == EVERY_SERVER:
            # Other servers see the name from the latest match, and never the username.
            latest = select(players.c.name).where(theirs).order_by(players.c.played_at.desc())
            name = latest.limit(1).scalar_subquery().label("name")
            query = select(tallies, name, literal("").label("username"))
        else:
            here = and_(theirs, players.c.guild_id == self.key.guild_id)
            query = select(tallies, players.c.name, players.c.username).outerjoin(players, here)
        return [
            LeaderboardRow(row.user_id, row.name or "", tally_of(row), None, row.username or "")
            for row in await self.connection.execute(query.where(on_leaderboard(self.key), whose))
        ]


async def page(
    database: Database, key: LeaderboardKey, measure: Measure, number: int, reader: int
) -> Page:
    """One page of a board, or its last if there are fewer."""
    async with database.read(report=True) as connection:
        ranking = await ranking_of(connection, key, measure)
        total = await ranking.count()
        number = min(number, page_count(total, PAGE_ROWS) - 1)
        rows = await ranking.page_from(number * PAGE_ROWS, total)
        if own := next((row for row in rows if row.user_id == reader), None):
            return Page(rows, number, total, own, number)
        own, own_page = await ranking.find(reader), None
        if own and own.rank:
            own_page = (own.rank - 1 + await ranking.tied_above(own)) // PAGE_ROWS
        return Page(rows, number, total, own, own_page)


async def top_rows(
    database: Database, key: LeaderboardKey, measure: Measure
) -> tuple[LeaderboardRow, ...]:
    """The rows of a board's first page, without the cost of counting the rest."""
    async with database.read(report=True) as connection:
        return await (await ranking_of(connection, key, measure)).page_from(0, PAGE_ROWS)


async def departed_contenders(database: Database, season: LeaderboardKey) -> list[int]:
    """Those who are unlisted for having left the server, and would otherwise have a medal."""
    departed = tallies.c.user_id.in_(unlisted_ids(season.guild_id, Unlisted.LEFT))
    query = select(tallies.c.user_id).where(on_leaderboard(season), departed)
    if len(top := await top_rows(database, season, Measure.RATING)) >= PODIUM:
        query = query.where(tallies.c.rating >= top[PODIUM - 1].tally.rating)
    async with database.read(report=True) as connection:
        return list(
            await connection.scalars(query.order_by(tallies.c.rating.desc()).limit(PAGE_ROWS))
        )


async def ranking_of(connection: AsyncConnection, key: LeaderboardKey, measure: Measure) -> Ranking:
    """A leaderboard without those who are unlisted, unless it is a season that has closed."""
    # Leaving people out slows every count, so it is done only where there are any.
    hides = bool(await connection.scalar(unlisted_ids(key.guild_id).limit(1)))
    if hides and key.period is Period.SEASON:
        hides = key.number == await running_season(connection, key.guild_id)
    return Ranking(connection, key, measure, hides)
