"""What the scheduler needs to know of Discord. `bot.delivery` provides it."""

from collections.abc import Callable
from typing import Protocol

from bot.games.game import Game


class PauseState(Protocol):
    """Whether Discord has asked the whole bot to wait."""

    listeners: list[Callable[[], None]]

    @property
    def is_shut(self) -> bool: ...


class DiscordLink(Protocol):
    """The bot's connection to Discord."""

    @property
    def gate(self) -> PauseState: ...

    def load(self) -> int:
        """How many calls were started within the last second, or are waiting to start."""

    async def has_left_server(self, game: Game, user_id: int) -> bool:
        """Whether Discord says that a player is no longer in their game's server."""
