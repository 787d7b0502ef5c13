"""Archiving a thread that the bot made, some time after its last game."""

from contextlib import suppress
from typing import Any

from bot.commands.threads import own_threads
from bot.delivery.api import DiscordApi
from bot.games import lobby
from bot.games.game import Game
from bot.games.refusals import GameOver
from bot.games.setup import DAY
from bot.service.core import Core

JOB = "archive thread"
"""Its key is the thread's id, so each game that ends there puts it off."""


def open_seconds(game: Game) -> float:
    """How long a thread stays open after a game. In an archived one, Rematch may not work."""
    return 7 * DAY if game.checkpoint and game.setup.pace.spans_nights else DAY


class ThreadArchiver:
    """Archives only the threads that the bot made, and never a member's own."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._games, self._jobs, self._api = core.games, core.jobs, api
        core.jobs.handle(JOB, self._archive)
        core.games.endings.append(self._game_ended)

    async def _game_ended(self, connection: Any, game: Game) -> None:
        if game.place.own_thread and game.has_channel:
            at = game.ended_at + open_seconds(game)
            await self._jobs.schedule(connection, JOB, game.place.channel_id, at)

    async def _archive(self, thread_id: int) -> None:
        if await self._games.id_in_channel(thread_id):
            return
        await own_threads.archive(self._api, thread_id)
        # A rematch may have opened during that call. Posting its lobby again reopens the thread.
        if rematch_id := await self._games.id_in_channel(thread_id):
            with suppress(GameOver):
                await self._games.change(rematch_id, lobby.request_table)
