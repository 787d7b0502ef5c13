"""The one timer, which serves every due game and job, and keeps the heartbeat."""

import asyncio
import math
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from bot import clock
from bot.games.refusals import StorageUnavailable
from bot.service.core import Core
from bot.service.due_games import DueGames
from bot.storage import due_work
from bot.storage.rows import StoredGame, Urgency

if TYPE_CHECKING:
    from bot.delivery.api import DiscordApi

CALLS_PER_GAME = 3
"""The most that ringing a clock usually costs: a member look-up, the table and a DM."""
BACKGROUND_SHARE = 0.7
LARGEST_CLAIM = 100
BUSY_SECONDS = 0.25
FAULT_SECONDS = 5


class Scheduler:
    """Sleeps until the next due time. It holds no task and no memory for any idle game.

    Games are served by urgency, and oldest first within each. Those that someone is watching are
    served at once; the rest get what is left of `BACKGROUND_SHARE` of Discord's limit.
    """

    def __init__(
        self, core: Core, api: "DiscordApi", due_games: DueGames, heartbeat_seconds: float
    ) -> None:
        self._core, self._api, self._due_games = core, api, due_games
        settings = core.settings
        self._budget = settings.requests_per_second * settings.shard_share * BACKGROUND_SHARE
        self._heartbeat_seconds = heartbeat_seconds
        self._shard_count = 1
        self._connected: dict[int, bool] = {}
        self._running = self._serving = False
        self._in_background = 0
        # These are times of day. Each heartbeat looks them up anew, in case the clock has jumped.
        self._games_due_at = dict.fromkeys(Urgency, math.inf)
        self._job_due_at = math.inf
        # These are on the steady clock.
        self._beat_due_at = self._background_after = -math.inf
        self._timer: asyncio.TimerHandle | None = None
        core.games.listeners.append(self._game_committed)
        core.jobs.listeners.append(self._job_scheduled)
        api.gate.listeners.append(self._beat_now)

    def start(self, shard_count: int, shard_ids: Collection[int]) -> None:
        """Begin serving, as the process that runs these shards."""
        if not self._running:
            self._running, self._shard_count = True, shard_count
            self._connected = dict.fromkeys(shard_ids, False)

    def set_connected(self, shard_id: int, *, connected: bool) -> None:
        """Run or stop the clocks of a shard's games."""
        self._connected[shard_id] = connected
        self._beat_now()

    async def stop(self) -> None:
        """Stop serving, and stop the clocks of this process's shards."""
        if not self._running:
            return
        self._running, self._connected = False, dict.fromkeys(self._connected, False)
        if self._timer:
            self._timer.cancel()
        with suppress(StorageUnavailable):
            await self._core.games.downtime.beat(self._shard_count, self._connected)

    def _game_committed(self, stored: StoredGame) -> None:
        if (at := stored.due_at) is not None and at < self._games_due_at[stored.urgency]:
            self._games_due_at[stored.urgency] = at
            self._set_timer()

    def _job_scheduled(self, at: float) -> None:
        self._job_due_at = min(at, self._job_due_at)
        self._set_timer()

    def _beat_now(self) -> None:
        self._beat_due_at = -math.inf
        if self._running and not self._serving:
            self._wake()

    def _set_timer(self, at_least: float = 0) -> None:
        if self._serving or not self._running:
            return
        now, steady = clock.now(), clock.steady()
        watched, *background = (at - now for at in self._games_due_at.values())
        seconds = min(
            watched,
            max(min(background), self._background_after - steady),
            self._job_due_at - now,
            self._beat_due_at - steady,
        )
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(max(at_least, seconds), self._wake)

    def _wake(self) -> None:
        self._serving = True
        if self._timer:
            self._timer.cancel()
        self._core.tasks.spawn(self._serve())

    async def _serve(self) -> None:
        served = False
        try:
            with suppress(StorageUnavailable):
                if clock.steady() >= self._beat_due_at:
                    await self._beat()
                for urgency in Urgency:
                    await self._claim_games(urgency)
                await self._claim_jobs()
                served = True
        finally:
            self._serving = False
            if not served:
                self._beat_due_at = -math.inf
            self._set_timer(0 if served else FAULT_SECONDS)

    async def _beat(self) -> None:
        self._beat_due_at = clock.steady() + self._heartbeat_seconds
        # While Discord has the bot paused, nobody is told of their turn, so no clock may run.
        paused = self._api.gate.is_shut
        connected = {shard: up and not paused for shard, up in self._connected.items()}
        await self._core.games.downtime.beat(self._shard_count, connected)
        self._games_due_at, self._job_due_at = dict.fromkeys(Urgency, -math.inf), -math.inf
        self._core.tasks.spawn(self._do_chores())

    async def _claim_games(self, urgency: Urgency) -> None:
        now, background = clock.now(), urgency is not Urgency.WATCHED
        if self._games_due_at[urgency] > now:
            return
        if background and clock.steady() < self._background_after:
            return
        most = self._room_in_background() if background else LARGEST_CLAIM
        self._games_due_at[urgency] = math.inf
        ids, next_at = await due_work.claim_due(self._core.database, now, most, urgency)
        self._games_due_at[urgency] = min(self._games_due_at[urgency], next_at)
        self._in_background += len(ids) * background
        for game_id in ids:
            self._core.tasks.spawn(self._serve_game(game_id, background=background))
        if background and len(ids) == most:
            self._background_after = clock.steady() + BUSY_SECONDS

    def _room_in_background(self) -> int:
        spare = self._budget - self._api.load() - CALLS_PER_GAME * self._in_background
        return int(max(1, min(spare // CALLS_PER_GAME, LARGEST_CLAIM)))

    async def _serve_game(self, game_id: int, *, background: bool) -> None:
        try:
            await self._due_games.serve(game_id)
        finally:
            self._in_background -= background

    async def _claim_jobs(self) -> None:
        if self._job_due_at > (now := clock.now()):
            return
        self._job_due_at = math.inf
        jobs, next_at = await due_work.claim_jobs(self._core.database, now)
        self._job_due_at = min(self._job_due_at, next_at)
        for job in jobs:
            self._core.tasks.spawn(self._core.jobs.run(job))

    async def _do_chores(self) -> None:
        with suppress(StorageUnavailable):
            for chore in self._core.chores:
                await chore()
