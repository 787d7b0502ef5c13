"""Sending files only where Discord takes them, and only if the message lacks them."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from cachetools import LRUCache, TTLCache

from bot import clock
from bot.delivery.payload import attachments
from bot.games.setup import MINUTE
from bot.render.screen import Screen, lines
from bot.service.failures import describe, may_be_about_a_file

log = logging.getLogger(__name__)

REMEMBERED_SECONDS = 10 * MINUTE
MOST_CHANNELS = 10_000
MOST_PEOPLE = 4096
T = TypeVar("T")


class Uploads:
    """Remembers the channels that refused a file, so that their next messages are made as text."""

    def __init__(self) -> None:
        self._refused: TTLCache[int, bool] = TTLCache(
            MOST_CHANNELS, REMEMBERED_SECONDS, timer=clock.steady
        )
        self._last_answer: LRUCache[int, tuple[int, int]] = LRUCache(MOST_PEOPLE)

    async def answer(
        self,
        interaction: discord.Interaction,
        screen: Screen,
        attempt: Callable[[Screen], Awaitable[object]],
        in_place_of_files: str = "",
    ) -> None:
        """As `send`, for an interaction's answer, whose files are then remembered."""

        async def remembered(screen: Screen) -> None:
            await attempt(screen)
            self._last_answer[interaction.user.id] = interaction.id, hash(attachments(screen))

        await self.send(interaction.channel_id or 0, screen, remembered, in_place_of_files)

    def answer_holds(self, interaction: discord.Interaction, screen: Screen) -> bool:
        """Whether an answer has a screen's files. A later answer may have replaced its message."""
        held = self._last_answer.get(interaction.user.id)
        return held == (interaction.id, hash(attachments(screen)))

    def allowed_in(self, channel_id: int | None) -> bool:
        """Whether a file is worth trying."""
        return channel_id not in self._refused

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        attempt: Callable[[Screen], Awaitable[T]],
        in_place_of_files: str = "",
    ) -> T:
        """Send a screen, and again without its files if they may be why it was refused."""
        try:
            return await attempt(screen)
        except discord.HTTPException as error:
            if not (attachments(screen) and may_be_about_a_file(error)):
                raise
            cause = describe(error)
        sent = await attempt(_without_files(screen, in_place_of_files))
        log.warning("Discord refused a file in channel %d (%s), so it got text", channel_id, cause)
        self._refused[channel_id] = True
        return sent


def _without_files(screen: Screen, in_place_of_files: str) -> Screen:
    panels = [
        replace(panel, text=lines(panel.text, panel.picture.description), picture=None)
        if panel.picture
        else panel
        for panel in screen.panels
    ]
    text = in_place_of_files if screen.files else screen.text
    return replace(screen, text=text, panels=panels, files=())
