"""Looking up one person's record."""

from collections.abc import Awaitable, Callable

from bot.features.records.leaderboards import listing
from bot.features.records.leaderboards.service import LeaderboardService
from bot.features.records.stats import queries
from bot.features.records.stats.model import Stats
from bot.games.people import Player
from bot.games.refusals import ServerOnly
from bot.render.context import RenderContext
from bot.storage.database import Database

Section = Callable[[RenderContext, int | None, int], Awaitable[str | None]]
"""Words another feature's part of a record, given the server (None in a DM) and the person."""


class StatsService:
    """Reads statistics."""

    def __init__(self, database: Database, leaderboards: LeaderboardService) -> None:
        self._database, self._leaderboards = database, leaderboards
        self.sections: list[Section] = []
        self.own_sections: list[Section] = []
        """These are shown only to the person whom they are about."""

    async def of_player(self, guild_id: int | None, user_id: int, reader: Player) -> Stats:
        """A person's record in a server. In a DM, the reader's own record everywhere."""
        if guild_id is None and user_id != reader.id:
            raise ServerOnly
        await self._leaderboards.note_visit(guild_id, reader)
        return await queries.of_player(self._database, guild_id, user_id, reader.id)

    async def known_as(self, guild_id: int, user_id: int) -> Player | None:
        """A person under the name that a server's records hold, if they have a result there."""
        return (await listing.stored_as(self._database, guild_id, user_id))[0]

    async def other_sections(
        self, say: RenderContext, guild_id: int | None, user_id: int, *, own: bool = False
    ) -> list[str]:
        """What other features add to that record."""
        sections = [*self.sections, *(self.own_sections if own else ())]
        return [text for word in sections if (text := await word(say, guild_id, user_id))]
