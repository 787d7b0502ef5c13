"""Noticing that messages are not getting out, and telling the operator."""

import logging
import math

import discord

from bot import clock
from bot.games.setup import MINUTE
from bot.service.failures import BOT_IS_BLOCKED

log = logging.getLogger(__name__)

STALLED_SECONDS = MINUTE
FORGOTTEN_SECONDS = 2 * MINUTE
"""A failing message is tried more often than this, unless another process has taken it over."""
BLOCK_REMINDER_SECONDS = 10 * MINUTE


class DeliveryHealth:
    """Follows every attempt to send a message."""

    def __init__(self) -> None:
        self._waiting_since: float | None = None
        self._tried_at = self._block_logged_at = -math.inf

    def is_stalled(self, backlog: int) -> bool:
        """Whether messages are owed and none has left for a minute."""
        now = clock.steady()
        owed = backlog or now - self._tried_at < FORGOTTEN_SECONDS
        return bool(owed) and now - (self._waiting_since or now) >= STALLED_SECONDS

    def trying(self) -> None:
        """Note that a message is waiting to leave."""
        self._tried_at = clock.steady()
        self._waiting_since = self._waiting_since or self._tried_at

    def settled(self) -> None:
        """Note that a message has left, or needs no more tries."""
        self._waiting_since = None

    def note_failure(self, error: Exception) -> None:
        """Log a block on the whole bot, which only its operator can have lifted."""
        blocked = isinstance(error, discord.HTTPException) and error.code in BOT_IS_BLOCKED
        if blocked and clock.steady() >= self._block_logged_at + BLOCK_REMINDER_SECONDS:
            self._block_logged_at = clock.steady()
            log.error(
                "Discord has blocked this bot from sending messages (%s). "
                "Look for a notice in the developer portal, or ask Discord's support.",
                error,
            )
