"""Finding everything that is stored about a person."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import select

from bot import clock
from bot.features.records.history.queries import logs
from bot.features.records.privacy.model import own_part, own_request, own_rounds
from bot.features.records.privacy.personal_tables import person_columns
from bot.games.game import Game
from bot.games.refusals import GameUnreadable
from bot.storage import lookups, rows
from bot.storage.database import Database
from bot.storage.schema import games, people, seats
from engine.refusals import Refusal

GAMES_AT_ONCE = 10
ROWS_AT_ONCE = 200


async def game_ids(database: Database, user_id: int, *, over: bool = False) -> Sequence[int]:
    """Every game in which a person has a seat, or only those that are `over`."""
    query = select(seats.c.game_id).where(seats.c.user_id == user_id).order_by(seats.c.game_id)
    if over:
        query = query.join(games).where(games.c.ended_at.is_not(None))
    async with database.read(report=True) as connection:
        return (await connection.scalars(query)).all()


async def export(database: Database, user_id: int) -> dict[str, Any]:
    """A person's rows by table, and their part in each game. Moves go on between the batches."""
    data: dict[str, Any] = {"user_id": user_id}
    async with database.read(report=True) as connection:
        for column in (people.c.id, *person_columns()):
            found = await connection.stream(select(column.table).where(column == user_id))
            others = {c.name for c in person_columns() if c.table is column.table} - {column.name}
            data[str(column.table.name)] = data.get(column.table.name, []) + [
                {str(name): value for name, value in row.items() if name not in others}
                async for batch in found.mappings().partitions(ROWS_AT_ONCE)
                for row in batch
            ]
    data["games"] = [part async for part in _parts(database, user_id)]
    data["join_requests"] = await _requests(database, user_id)
    return data


async def _requests(database: Database, user_id: int) -> list[dict[str, Any]]:
    query = select(games).where(games.c.id.in_(await lookups.active_naming(database, user_id)))
    async with database.read(report=True) as connection:
        found = rows.readable(await connection.execute(query.order_by(games.c.id)), replay=False)
    return [request for game in found if (request := own_request(game, user_id))]


async def _parts(database: Database, user_id: int) -> AsyncIterator[dict[str, Any]]:
    ids = await game_ids(database, user_id)
    for at in range(0, len(ids), GAMES_AT_ONCE):
        query = select(games).where(games.c.id.in_(ids[at : at + GAMES_AT_ONCE]))
        async with database.read(report=True) as connection:
            found = (await connection.execute(query.order_by(games.c.id))).all()
        for row in found:
            try:
                yield await _part(database, rows.decode(row).game, user_id)
            except GameUnreadable:
                yield {"game_id": row.id, "guild_id": row.guild_id, "status": rows.UNREADABLE}


async def _part(database: Database, game: Game, user_id: int) -> dict[str, Any]:
    if clock.now() < game.sealed_until:
        return own_part(game, user_id) | {"rounds": [], "rounds_sealed_until": game.sealed_until}
    rounds = []
    stored = await logs(database, game.id)
    # A damaged round ends the list, and not the export.
    with suppress(Refusal, ValueError, LookupError):
        for played in own_rounds(game, user_id, stored) if game.checkpoint else ():
            rounds.append(played)
            # This lets other tables move between the rounds.
            await asyncio.sleep(0)
    return own_part(game, user_id) | {"rounds": rounds}
