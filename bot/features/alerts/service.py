"""Keeping people's table alerts, and sending them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.payload import nonce
from bot.features.alerts import queries, screens
from bot.games.game import Game
from bot.games.open_tables import open_tables
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.setup import DAY, MINUTE
from bot.games.views import table_view
from bot.render.context import RenderContext
from bot.service.core import Core

JOB = "table-alert"
"""Its key is a lobby's id."""
DELAY_SECONDS = MINUTE
"""Time for a host to deal at once, make the table invitation-only, or think better of it."""
MOST_MENTIONS = 20


class AlertService:
    """Creating it has the core report every table that opens."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._core, self._database, self._api = core, core.database, api
        core.games.openings.append(self._game_opened)
        core.jobs.handle(JOB, self._serve_table)

    async def is_on(self, channel_id: int, user_id: int) -> bool:
        """Whether a person has asked to hear of a channel's tables."""
        async with self._database.read() as connection:
            return await queries.is_on(connection, channel_id, user_id)

    async def turn_on(self, guild_id: int, channel_id: int, user_id: int) -> None:
        """Have a person hear of a channel's tables."""
        async with self._database.write() as connection:
            await queries.add(self._database, connection, guild_id, channel_id, user_id)

    async def turn_off(self, channel_id: int, *user_ids: int) -> None:
        """Stop telling these people of a channel's tables."""
        async with self._database.write() as connection:
            await queries.remove(connection, channel_id, user_ids)

    async def _game_opened(self, connection: AsyncConnection, game: Game) -> None:
        if _has_room(game) and await queries.is_on(connection, _channel_of(game)):
            await self._core.jobs.schedule(connection, JOB, game.id, game.opened_at + DELAY_SECONDS)

    async def _serve_table(self, game_id: int) -> float | None:
        """Mention those who can be told now, and come back when the next one's quiet hours end."""
        try:
            game = await self._core.games.get(game_id)
        except (NoSuchGame, GameUnreadable):
            return None
        if not _has_room(game):
            return None
        # A message that an earlier try may have sent goes first, and unchanged, for its nonce.
        await self._send_pending(game)
        now, channel_id = clock.now(), _channel_of(game)
        since = min(now - DAY, game.opened_at)
        awake, wake_times = await self._who_may_be_told(game, since, now)
        if members := await self._still_in_server(game, awake):
            async with self._database.write() as connection:
                await queries.claim(connection, channel_id, members, game_id, since, now)
            await self._send_pending(game)
        return min(wake_times, default=None)

    async def _who_may_be_told(
        self, game: Game, since: float, now: float
    ) -> tuple[list[int], list[float]]:
        """Those to mention now, and when the quiet hours of the others end."""
        async with self._database.read() as connection:
            user_ids = await queries.unalerted(connection, _channel_of(game), since)
        awake, wake_times = [], []
        for user_id in user_ids:
            # The guest list also has those who came and went, and those who were turned away.
            knows_of_it = game.mark_of(user_id) in game.guests.arrivals + game.guests.barred
            person = await self._core.people.get(user_id)
            if knows_of_it or user_id in game.user_ids or now < (person.away_until or 0):
                continue
            if wake_time := person.quiet and person.quiet.end_after(now):
                wake_times.append(wake_time)
            else:
                awake.append(user_id)
            if len(awake) == MOST_MENTIONS:
                return awake, []
        return awake, wake_times

    async def _still_in_server(self, game: Game, user_ids: Sequence[int]) -> list[int]:
        """Those who haven't left. Discord sends no word of leaving, so the rest are dropped now."""
        have_left = await asyncio.gather(*(self._api.has_left_server(game, u) for u in user_ids))
        if gone := [user_id for user_id, left in zip(user_ids, have_left, strict=True) if left]:
            await self.turn_off(_channel_of(game), *gone)
        return [user_id for user_id in user_ids if user_id not in gone]

    async def _send_pending(self, game: Game) -> None:
        async with self._database.read() as connection:
            user_ids = tuple(await queries.pending(connection, _channel_of(game), game.id))
        if not user_ids:
            return
        screen = screens.alert(RenderContext(game.place.language), table_view(game), user_ids)
        key = nonce(JOB, game.id, user_ids)
        with suppress(discord.Forbidden, discord.NotFound):
            await self._api.send(game.place.channel_id, screen, key, notify=True, ping=user_ids)
        async with self._database.write() as connection:
            await queries.settle(connection, _channel_of(game), game.id)


def _has_room(game: Game) -> bool:
    (table,) = open_tables([game], user_id=0)
    return table.has_room and not game.place.is_private


def _channel_of(game: Game) -> int:
    return game.place.parent_id or game.place.channel_id
