"""Exporting and deleting data, in steps small enough for moves to go on between them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from bot import clock
from bot.features.records.privacy import deletion, export
from bot.features.records.privacy.model import KEPT_DAYS, leave_unnamed
from bot.games import departures
from bot.games.game import Game
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.setup import DAY
from bot.service.core import Core
from bot.service.games import GAMES_PER_COMMIT
from bot.storage import lookups
from bot.storage.scrubbing import scrub

STEPS_PER_HEARTBEAT = 100


class PrivacyService:
    """It covers the tables of every feature, as `personal_tables` explains."""

    def __init__(self, core: Core) -> None:
        self._core, self._database, self._games = core, core.database, core.games
        self.export_steps: list[Callable[[int], Awaitable[dict[str, Any]]]] = []
        """Each adds to a person's export whatever their feature stores outside plain columns."""

    async def export(self, user_id: int) -> dict[str, Any]:
        """Everything that is stored about a person."""
        data = await export.export(self._database, user_id)
        for step in self.export_steps:
            data |= await step(user_id)
        return data

    async def erase(self, user_id: int) -> None:
        """Take a person out of their games, then out of all that is stored. Safe to repeat."""
        async with self.erasing(user_id):
            pass

    @asynccontextmanager
    async def erasing(self, user_id: int) -> AsyncIterator[None]:
        """As `erase`. The block runs once that is done, and before the other players are told."""
        for step in self._core.people.before_erasure:
            await step(user_id)
        await self._erase_from(await export.game_ids(self._database, user_id, over=True), user_id)
        active = await lookups.active_naming(self._database, user_id)
        with self._games.holding_messages(active):
            await self._in_each(active, user_id, leave_unnamed)
            # What is left are the games that their leaving has just ended.
            await self._erase_from(await export.game_ids(self._database, user_id), user_id)
            await deletion.delete_person(self._database, user_id)
            self._core.people.evict(user_id)
            await scrub(self._database)
            yield

    async def purge_removed_servers(self) -> None:
        """Delete the data of servers that removed the bot 30 days ago. Runs at each heartbeat."""
        removed_before, purged = clock.now() - KEPT_DAYS * DAY, False
        for _ in range(STEPS_PER_HEARTBEAT):
            guild_id = await deletion.expired_server(self._database, removed_before)
            if guild_id is None:
                break
            for game_id in await deletion.shrink_server(self._database, guild_id, removed_before):
                self._games.evict(game_id)
            purged = True
        if purged:
            await scrub(self._database)

    async def _erase_from(self, game_ids: Sequence[int], user_id: int) -> None:
        """Delete those of some games that are the person's alone, and take them out of the rest."""
        deleted = await deletion.delete_lone_games(self._database, game_ids, user_id)
        for game_id in deleted:
            self._games.evict(game_id)
        await self._in_each(sorted({*game_ids} - deleted), user_id, departures.forget)

    async def _in_each(
        self, game_ids: Sequence[int], user_id: int, step: Callable[[Game, int, float], None]
    ) -> None:
        async def apply(game_id: int) -> None:
            try:
                with suppress(NoSuchGame):
                    await self._games.change(game_id, lambda game: step(game, user_id, clock.now()))
            except GameUnreadable:
                await deletion.blank_game(self._database, game_id, user_id)

        for at in range(0, len(game_ids), GAMES_PER_COMMIT):
            await asyncio.gather(*map(apply, game_ids[at : at + GAMES_PER_COMMIT]))
