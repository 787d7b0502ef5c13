"""Reading and writing the rows of games, with a cache of those in play."""

from collections.abc import Collection, Mapping

from cachetools import LRUCache
from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.game import Game
from bot.games.refusals import ChannelTaken, GameUnreadable, NoSuchGame
from bot.outbox.record import Outbox
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.rows import StoredGame
from bot.storage.schema import games
from bot.storage.servers import note_server

CACHED_GAMES = 256

_SELECT = select(games).where(games.c.id.in_(bindparam("ids", expanding=True)))
_SELECT_TO_CHANGE = _SELECT.order_by(games.c.id).with_for_update()
_UPDATE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("was"))
# SQLite leaves a row that shrinks alone in its page. Setting the key makes it place the row anew.
_CLOSE_GAP = update(games).where(games.c.id == bindparam("game")).values(id=games.c.id)


class GameStore:
    """It stores games exactly as they are given. `bot.service.commits` is its only writer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[int, StoredGame] = LRUCache(CACHED_GAMES)

    async def get(self, game_id: int) -> StoredGame:
        """A game as last committed."""
        if stored := self._cache.get(game_id):
            return stored
        async with self._database.read() as connection:
            row = (await connection.execute(_SELECT, {"ids": [game_id]})).first()
        if row is None:
            raise NoSuchGame
        return rows.decode(row)

    async def insert(self, connection: AsyncConnection, game: Game, outbox: Outbox) -> StoredGame:
        """Add a new game, and give it its id."""
        stored, guild_id = rows.encode(game, outbox, version=0), game.place.guild_id
        if guild_id is not None:
            await note_server(self._database, connection, guild_id)
        new = self._database.insert(games).on_conflict_do_nothing().returning(games.c.id)
        game_id = await connection.scalar(new, rows.columns(stored) | {"guild_id": guild_id})
        if game_id is None:
            raise ChannelTaken
        game.id = game_id
        await rows.write_details(connection, None, game)
        return stored

    async def load(
        self, connection: AsyncConnection, ids: set[int]
    ) -> dict[int, StoredGame | None]:
        """Lock and read the games that exist. A damaged one is set aside, and given as None."""
        loaded: dict[int, StoredGame | None] = {k: self._cache[k] for k in ids if k in self._cache}
        if missing := list(ids - loaded.keys()):
            for row in (await connection.execute(_SELECT_TO_CHANGE, {"ids": missing})).all():
                try:
                    loaded[row.id] = rows.decode(row)
                except GameUnreadable:
                    loaded[row.id] = None
                    await rows.set_aside(connection, row)
        return loaded

    async def save(
        self,
        connection: AsyncConnection,
        loaded: Mapping[int, StoredGame],
        drafts: Mapping[int, tuple[Game, Outbox]],
        always: Collection[int],
    ) -> dict[int, StoredGame]:
        """Write the drafts that differ from what was loaded, and those listed in `always`."""
        saved, updates = dict(loaded), []
        for game_id, before in loaded.items():
            after = rows.encode(*drafts[game_id], version=before.version + 1)
            if after.texts != before.texts or game_id in always:
                saved[game_id] = after
                updates.append(rows.columns(after) | {"game": game_id, "was": before.version})
                await rows.write_details(connection, before.game, after.game)
        if updates:
            written = await connection.execute(_UPDATE, updates)
            # PostgreSQL gives no count for a batch, but there the rows are locked.
            if self._database.exclusive and written.rowcount != len(updates):
                raise RuntimeError("A game's row was changed from outside the bot")
        packed = [{"game": values["game"]} for values in updates if values["packed"]]
        if packed and self._database.exclusive:
            await connection.execute(_CLOSE_GAP, packed)
        return saved

    def remember(self, stored: StoredGame) -> None:
        """Cache a committed game, unless it is done with or other processes could change it."""
        if stored.is_done_with:
            self.evict(stored.game.id)
        elif self._database.exclusive:
            self._cache[stored.game.id] = stored

    def evict(self, game_id: int) -> None:
        """Forget the cached copy of a game."""
        self._cache.pop(game_id, None)
