"""Lets one feature hear that another's season or tournament has ended, and who won."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.render.context import RenderContext
from bot.render.screen import Screen


@dataclass(frozen=True)
class Contest:
    """One of a server's seasons or tournaments."""

    kind: str
    guild_id: int
    number: int
    shown_in: int | None = None
    """The channel in which its own feature posts the podium, if any."""


@dataclass(frozen=True)
class Podium:
    """How a contest ended."""

    screen: Screen
    winner_ids: tuple[int, ...]
    held_in: int | None = None
    """The channel that it was played in, unless it was open to the whole server."""


PodiumReader = Callable[[Contest, RenderContext], Awaitable[Podium | None]]
"""Reads a finished contest's podium, or gives None if the contest is no longer stored."""


class Contests:
    """Reports each contest's end. Its podium is read on demand, so no listener stores a name."""

    def __init__(self) -> None:
        self._readers: dict[str, PodiumReader] = {}
        self.listeners: list[Callable[[AsyncConnection, Contest], Awaitable[None]]] = []
        """Each is told of every contest that ends, in the transaction that ends it."""

    def describe(self, kind: str, reader: PodiumReader) -> None:
        """Say what reads the podiums of one kind of contest."""
        self._readers[kind] = reader

    async def ended(self, connection: AsyncConnection, contest: Contest) -> None:
        """Report a contest's end, in the transaction that ends it."""
        for listener in self.listeners:
            await listener(connection, contest)

    async def podium(self, contest: Contest, say: RenderContext) -> Podium | None:
        """A finished contest's podium."""
        return await self._readers[contest.kind](contest, say)
