"""Archiving a thread that the bot made, once its game is over."""

from contextlib import suppress

from bot import clock
from bot.commands.threads import own_threads
from bot.delivery.api import DiscordApi
from bot.games import lobby
from bot.games.game import Game
from bot.games.refusals import GameOver, GameUnreadable, NoSuchGame
from bot.games.setup import MINUTE
from bot.outbox.record import CHANNEL
from bot.service.core import Core

JOB = "archive thread"
WAIT_SECONDS = MINUTE
"""Time for the players to say "good game", which would reopen the thread, or to press Rematch."""


def _is_in_own_thread(game: Game) -> bool:
    return game.place.own_thread and game.has_channel


class ThreadArchiver:
    """Archives only the threads that the bot made, and never a member's own."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._games, self._api = core.games, api
        core.jobs.handle(JOB, self._archive)
        core.games.endings.append(core.jobs.after_game(JOB, WAIT_SECONDS, _is_in_own_thread))

    async def _archive(self, game_id: int) -> float | None:
        try:
            stored = await self._games.stored(game_id)
        except (NoSuchGame, GameUnreadable):
            return None
        thread_id, outbox = stored.game.place.channel_id, stored.outbox
        if await self._games.id_in_channel(thread_id):
            return None
        # The closing message goes first, since sending it would reopen the thread.
        if CHANNEL in outbox.owed or CHANNEL in outbox.pending:
            return clock.now() + WAIT_SECONDS
        await own_threads.archive(self._api, thread_id)
        # A rematch may have opened during that call. Posting its lobby again reopens the thread.
        if rematch_id := await self._games.id_in_channel(thread_id):
            with suppress(GameOver):
                await self._games.change(rematch_id, lobby.request_table)
        return None
