"""Doing what is due in one game: a computer's move, a reminder, a timeout or a message."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from bot import clock
from bot.games import departures, moves, timing
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.service.computers import ComputerPlayers
from bot.service.failures import UNREACHABLE
from bot.service.games import GameService
from engine.refusals import Refusal

if TYPE_CHECKING:
    from bot.delivery.api import DiscordApi

MEMBER_CHECK_SECONDS = 5
SHIFT_SECONDS = 1
"""After more downtime than this the deadline is about to move, so no member is looked up."""


class DueGames:
    """A game that is left unchanged keeps its lease, and comes due again when that ends."""

    def __init__(self, games: GameService, api: "DiscordApi", computers: ComputerPlayers) -> None:
        self._games, self._api, self._computers = games, api, computers

    async def serve(self, game_id: int) -> None:
        """Serve a game that this process has leased."""
        with suppress(Refusal):
            stored, now = await self._games.stored(game_id), clock.now()
            game, message_at = stored.game, stored.outbox.due_at
            if self._may_ring(game, now):
                work = await self._work_for(game)
                await self._games.change(game_id, work, always_write=True)
            elif min(game.clock.notice_at or now + 1, message_at or now + 1) <= now:
                await self._games.change(game_id, lambda game: None, always_write=True)

    def _may_ring(self, game: Game, now: float) -> bool:
        """False if time is up, but the game's shard has not been heard from since the deadline."""
        due_at = game.clock.rings_at
        if due_at is None or due_at > now or game.clock.alarm is Alarm.COMPUTER:
            return True
        return self._games.downtime.heard_at(game.place.guild_id, now) >= due_at

    async def _work_for(self, game: Game) -> Callable[[Game], None]:
        now = clock.now()
        if (game.clock.rings_at or now + 1) > now:
            return lambda game: None
        if game.clock.alarm is Alarm.COMPUTER:
            step, planned = game.match.step, await self._computers.plan(game)
            return lambda game: moves.play_computers(game, step, planned, clock.now())
        lost = self._games.downtime.total(game.place.guild_id, now) - game.downtime
        user_id = None if game.place.is_private else game.waiting_on
        if user_id and lost < SHIFT_SECONDS and await self._has_left(game, user_id):
            return lambda game: departures.drop(game, user_id, clock.now())
        return lambda game: timing.ring(game, clock.now())

    async def _has_left(self, game: Game, user_id: int) -> bool:
        with suppress(*UNREACHABLE):
            async with asyncio.timeout(MEMBER_CHECK_SECONDS):
                return await self._api.has_left_server(game, user_id)
        return False
