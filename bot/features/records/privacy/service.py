"""Exporting and deleting data, in steps small enough for moves to go on between them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from bot import clock
from bot.features.records.privacy import deletion, export
from bot.features.records.privacy.model import KEPT_DAYS, forget_unless_private, leave_unnamed
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.setup import DAY
from bot.service.core import Core
from bot.storage import lookups
from bot.storage.scrubbing import scrub

GAMES_PER_COMMIT = 3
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
        for step in self._core.people.before_erasure:
            await step(user_id)
        # Leaving comes first, so that a match which it ends is rated against their real rating.
        playing = [game.id for game in await self._games.of_person(user_id)]
        await self._in_each(playing, user_id, self._leave)
        seated = await export.game_ids(self._database, user_id)
        named = await lookups.active_naming(self._database, user_id)
        await self._in_each(sorted({*seated, *named}), user_id, self._forget)
        await deletion.delete_person(self._database, user_id)
        self._core.people.evict(user_id)
        await scrub(self._database)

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

    async def _leave(self, game_id: int, user_id: int) -> None:
        await self._games.change(game_id, lambda game: leave_unnamed(game, user_id, clock.now()))

    async def _forget(self, game_id: int, user_id: int) -> None:
        forgotten = await self._games.change(
            game_id, lambda game: forget_unless_private(game, user_id, clock.now())
        )
        if not forgotten.value:
            await deletion.delete_game(self._database, game_id)
            self._games.evict(game_id)

    async def _in_each(
        self, game_ids: Sequence[int], user_id: int, step: Callable[[int, int], Awaitable[None]]
    ) -> None:
        async def apply(game_id: int) -> None:
            try:
                with suppress(NoSuchGame):
                    await step(game_id, user_id)
            except GameUnreadable:
                await deletion.blank_game(self._database, game_id, user_id)

        for at in range(0, len(game_ids), GAMES_PER_COMMIT):
            await asyncio.gather(*map(apply, game_ids[at : at + GAMES_PER_COMMIT]))
