"""Committing changes to games. Changes that arrive together share one transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.game import Game
from bot.games.people import People
from bot.games.refusals import GameUnreadable, NoSuchGame, StorageUnavailable
from bot.outbox.record import Outbox
from bot.service.pipeline import Changed
from bot.storage.database import Database
from bot.storage.games import GameStore
from bot.storage.people import PeopleStore
from bot.storage.rows import StoredGame
from bot.tasks import Tasks

LARGEST_BATCH = 200

Apply = Callable[[Game, Outbox, People], Changed[Any]]
AlsoWrite = Callable[[AsyncConnection, Game], Awaitable[None]]
"""Writes a feature's own rows about a new game. If it raises, the game is not stored."""
EndingStep = Callable[[AsyncConnection, Game], Awaitable[Game | None]]
"""Does a feature's part when a game ends, and may return a copy with more to show, like ratings."""
Drafts = dict[int, tuple[Game, Outbox]]
"""Each game and outbox as the batch has left them so far, by the game's id."""


@dataclass(frozen=True)
class Change:
    """Something to do to a game. If it raises, the game stays as it was."""

    game_id: int
    apply: Apply
    actor: int | None = None
    """The person asking. Their settings are loaded even if they have no seat yet."""
    always_write: bool = False
    """Write the row even if nothing changed, which ends the scheduler's lease on it."""
    done: asyncio.Future[Changed[Any]] = field(default_factory=asyncio.Future)


class GameWriter:
    """The one writer of games. Whatever it returns is committed, and must not be altered."""

    def __init__(
        self, database: Database, store: GameStore, people: PeopleStore, tasks: Tasks
    ) -> None:
        self._database, self._store, self._people, self._tasks = database, store, people, tasks
        self._queue: list[Change] = []
        self._held: dict[int, StoredGame | None] = {}
        self._draining = self._flush_wanted = False
        self._timer: asyncio.TimerHandle | None = None
        self.openings: list[AlsoWrite] = []
        """These share the transaction that stores a new game."""
        self.endings: list[EndingStep] = []
        """These share the transaction that ends a game, so each runs exactly once."""
        self.listeners: list[Callable[[StoredGame], None]] = []
        """Each is told of every game that is committed."""

    async def create(
        self, game: Game, outbox: Outbox, apply: Apply, also: AlsoWrite | None = None
    ) -> Changed[Any]:
        """Store a new game, and make its first change in the same transaction."""
        async with self._database.write() as connection:
            new = await self._store.insert(connection, game, outbox)
            for step in filter(None, (also, *self.openings)):
                await step(connection, game)
            changed = apply(game, outbox, await self._people.load(connection, _people_of(game)))
            drafts = {game.id: (changed.game, changed.outbox)}
            saved = await self._save(connection, {game.id: new}, drafts, ())
        self._publish(saved[game.id])
        return _as_committed(changed, saved[game.id])

    async def submit(self, change: Change, patience_seconds: float = 0) -> Changed[Any]:
        """Make a change. It waits up to `patience_seconds` to share another change's commit."""
        self._queue.append(change)
        if not patience_seconds:
            self.flush()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(patience_seconds, self.flush)
        return await change.done

    @contextmanager
    def holding_messages(self, game_ids: Collection[int]) -> Iterator[None]:
        """Send nothing about these games until the block ends.

        Someone who changes many games would otherwise wait while all their messages are drawn.
        """
        self._held = dict.fromkeys(game_ids) | self._held
        try:
            yield
        finally:
            for stored in filter(None, [self._held.pop(key, None) for key in game_ids]):
                self._tell_listeners(stored)

    def flush(self) -> None:
        """Commit everything that is waiting, without delay."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._flush_wanted = bool(self._queue)
        if self._queue and not self._draining:
            self._draining = True
            self._tasks.spawn(self._drain())

    async def _drain(self) -> None:
        try:
            while self._flush_wanted and (batch := self._queue[:LARGEST_BATCH]):
                del self._queue[:LARGEST_BATCH]
                self._flush_wanted = bool(self._queue)
                await self._commit(batch)
        finally:
            self._draining = False

    async def _commit(self, batch: list[Change]) -> None:
        try:
            async with self._database.write() as connection:
                loaded = await self._store.load(connection, {change.game_id for change in batch})
                readable = {key: stored for key, stored in loaded.items() if stored}
                drafts = {key: (stored.game, stored.outbox) for key, stored in readable.items()}
                people = await self._people.load(connection, _everyone(batch, readable.values()))
                outcomes = [_attempt(change, loaded, drafts, people) for change in batch]
                always = {change.game_id for change in batch if change.always_write}
                saved = await self._save(connection, readable, drafts, always)
        except Exception as error:
            await self._fail(batch, error)
            return
        for change, outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Changed):
                outcome = _as_committed(outcome, saved[change.game_id])
            _resolve(change, outcome)
        for stored in saved.values():
            self._publish(stored)

    async def _save(
        self,
        connection: AsyncConnection,
        before: dict[int, StoredGame],
        drafts: Drafts,
        always: Collection[int],
    ) -> dict[int, StoredGame]:
        for game_id, (game, outbox) in drafts.items():
            if game.status.over and not before[game_id].game.status.over:
                for step in self.endings:
                    game = await step(connection, game) or game
                drafts[game_id] = game, outbox
        return await self._store.save(connection, before, drafts, always)

    async def _fail(self, batch: list[Change], error: Exception) -> None:
        for change in batch:
            self._store.evict(change.game_id)
        for change in batch:
            if len(batch) == 1 or isinstance(error, StorageUnavailable):
                _resolve(change, error)
            else:
                # One game's fault must not cost the others their moves.
                await self._commit([change])

    def _publish(self, stored: StoredGame) -> None:
        self._store.remember(stored)
        if stored.game.id in self._held:
            self._held[stored.game.id] = stored
        else:
            self._tell_listeners(stored)

    def _tell_listeners(self, stored: StoredGame) -> None:
        for listener in self.listeners:
            listener(stored)


def _people_of(game: Game) -> list[int]:
    return game.user_ids + game.offered_ids


def _everyone(batch: list[Change], loaded: Iterable[StoredGame]) -> set[int]:
    actors = {change.actor for change in batch if change.actor}
    return actors.union(*(_people_of(stored.game) for stored in loaded))


def _attempt(
    change: Change, loaded: Collection[int], drafts: Drafts, people: People
) -> Changed[Any] | Exception:
    if change.game_id not in drafts:
        return GameUnreadable() if change.game_id in loaded else NoSuchGame()
    try:
        changed = change.apply(*drafts[change.game_id], people)
    except Exception as error:
        return error
    drafts[change.game_id] = changed.game, changed.outbox
    return changed


def _as_committed(changed: Changed[Any], stored: StoredGame) -> Changed[Any]:
    return Changed(stored.game, stored.outbox, changed.events, changed.value)


def _resolve(change: Change, outcome: Changed[Any] | Exception) -> None:
    if change.done.cancelled():
        return
    if isinstance(outcome, Exception):
        change.done.set_exception(outcome)
    else:
        change.done.set_result(outcome)
