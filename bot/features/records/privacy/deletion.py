"""Deleting rows: a person's, and a batch at a time, a server's."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, exists, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.privacy.personal_tables import blanks_for, person_columns, server_tables
from bot.features.records.results import global_tallies
from bot.features.records.results.queries import lock_records
from bot.features.records.schema import PERSONAL, players
from bot.features.records.seasons.queries import hold_places
from bot.features.records.stats import careers
from bot.storage.database import Database
from bot.storage.schema import games, people, seats, servers

PLAYERS_AT_ONCE = 5
GAMES_AT_ONCE = 100
ROWS_AT_ONCE = 200

_EXPIRED = select(servers.c.id).where(servers.c.removed_at <= bindparam("before")).limit(1)


async def blank_game(database: Database, game_id: int, user_id: int) -> None:
    """Take a person out of a game that can't be read, which means giving up its state."""
    theirs = seats.c.game_id == game_id, seats.c.user_id == user_id
    blank = update(games).where(games.c.id == game_id).values(state="", outbox="{}", packed=None)
    async with database.write() as connection:
        await connection.execute(blank)
        await connection.execute(update(seats).where(*theirs).values(user_id=None))


async def delete_lone_games(database: Database, game_ids: Sequence[int], user_id: int) -> set[int]:
    """Delete those of some games that are private and seat nobody else. Returns their ids."""
    anyone_else = exists().where(seats.c.game_id == games.c.id, seats.c.user_id != user_id)
    lone = delete(games).where(games.c.private, ~anyone_else).returning(games.c.id)
    deleted: set[int] = set()
    for at in range(0, len(game_ids), GAMES_AT_ONCE):
        async with database.write() as connection:
            some = games.c.id.in_(game_ids[at : at + GAMES_AT_ONCE])
            deleted.update(await connection.scalars(lone.where(some)))
    return deleted


async def delete_person(database: Database, user_id: int) -> None:
    """Delete a person's settings, and take them out of every feature's tables."""
    async with database.write() as connection:
        await connection.execute(delete(people).where(people.c.id == user_id))
        await lock_records(connection)
        await hold_places(connection, user_id)
        for column in person_columns():
            blanks = blanks_for(column)
            statement = update(column.table).values(blanks) if blanks else delete(column.table)
            await connection.execute(statement.where(column == user_id))


async def expired_server(database: Database, removed_before: float) -> int | None:
    """A server that removed the bot before this time and has not invited it back."""
    async with database.read(report=True) as connection:
        guild_id: int | None = await connection.scalar(_EXPIRED, {"before": removed_before})
    return guild_id


async def shrink_server(database: Database, guild_id: int, removed_before: float) -> Sequence[int]:
    """Delete a little of an expired server, its own row last. Returns the ids of deleted games."""
    async with database.write() as connection:
        still_expired = _EXPIRED.where(servers.c.id == guild_id).with_for_update()
        if not await connection.scalar(still_expired, {"before": removed_before}):
            return ()
        some_games = select(games.c.id).where(games.c.guild_id == guild_id).limit(GAMES_AT_ONCE)
        if game_ids := (await connection.scalars(some_games)).all():
            await connection.execute(delete(games).where(games.c.id.in_(game_ids)))
            return game_ids
        await lock_records(connection)
        if not (
            await _delete_some_players(database, connection, guild_id)
            or await _delete_some_rows(connection, guild_id)
        ):
            await connection.execute(delete(servers).where(servers.c.id == guild_id))
    return ()


async def _delete_some_players(
    database: Database, connection: AsyncConnection, guild_id: int
) -> bool:
    """Delete a few people's records in a server, and correct their totals over all servers."""
    some = select(players.c.user_id).where(players.c.guild_id == guild_id).limit(PLAYERS_AT_ONCE)
    if user_ids := (await connection.scalars(some)).all():
        for table in PERSONAL:
            theirs = table.c.user_id.in_(user_ids), table.c.guild_id == guild_id
            await connection.execute(delete(table).where(*theirs))
        await global_tallies.rebuild(database, connection, user_ids)
        await careers.rebuild(database, connection, user_ids)
    return bool(user_ids)


async def _delete_some_rows(connection: AsyncConnection, guild_id: int) -> bool:
    """Delete a batch from the first table that still names a server."""
    # `results` and `careers` have no index by server, and their rows went with the players.
    for table in (table for table in server_tables() if table.name not in ("results", "careers")):
        some = select(*table.primary_key).where(table.c.guild_id == guild_id).limit(ROWS_AT_ONCE)
        batch = tuple_(*table.primary_key).in_(some.correlate(None))
        if (await connection.execute(delete(table).where(batch))).rowcount:
            return True
    return False
