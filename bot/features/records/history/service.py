"""Looking back at matches."""

from collections.abc import Awaitable, Callable

from bot import clock
from bot.features.records.history import queries
from bot.features.records.history.model import PAGE_MATCHES, HistoryCursor, HistoryPage, Reader
from bot.features.records.history.score_sheet import (
    MatchView,
    RoundScore,
    Transcript,
    match_view,
    transcript_of,
)
from bot.features.records.refusals import NoSuchMatch, StillSealed
from bot.games.game import Game
from bot.games.refusals import ServerOnly
from bot.render.context import RenderContext
from bot.render.screen import Button
from bot.storage.database import Database

Link = Callable[[RenderContext, int | None, int], Awaitable[Button | None]]
"""Gives another feature's button for a list, from its server (None in a DM) and whose it is."""


class HistoryService:
    """Reads past and running matches, for those who may see them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.links: list[Link] = []

    async def other_buttons(
        self, say: RenderContext, guild_id: int | None, user_id: int
    ) -> list[Button]:
        """The buttons that other features add under a list of matches."""
        return [button for link in self.links if (button := await link(say, guild_id, user_id))]

    async def page(self, reader: Reader, cursor: HistoryCursor) -> HistoryPage:
        """A page of a list of matches, or its first page if there are not that many."""
        if reader.guild_id is None and cursor.user_id != reader.user_id:
            raise ServerOnly
        skip = cursor.page * PAGE_MATCHES
        own = cursor.user_id == reader.user_id
        games = await queries.recent(
            self._database,
            reader.guild_id,
            cursor.user_id,
            skip,
            PAGE_MATCHES + 1,
            with_private=own,
        )
        if skip and not games:
            return await self.page(reader, HistoryCursor(cursor.user_id))
        matches = [match_view(game) for game in games[:PAGE_MATCHES] if reader.may_see(game)]
        return HistoryPage(cursor, matches, more=len(games) > PAGE_MATCHES)

    async def latest_id(self, reader: Reader, user_id: int) -> int | None:
        """The number of the newest match in a person's list, or in everyone's."""
        page = await self.page(reader, HistoryCursor(user_id))
        return page.matches[0].table.id if page.matches else None

    async def score_sheet(self, reader: Reader, game_id: int) -> tuple[MatchView, list[RoundScore]]:
        """A match, and the scores of its finished rounds."""
        game = await self._match(reader, game_id)
        async with self._database.read(report=True) as connection:
            return match_view(game), await queries.round_scores(connection, game)

    async def transcript(self, reader: Reader, game_id: int) -> Transcript:
        """A match, move by move."""
        game = await self._match(reader, game_id)
        if clock.now() < game.sealed_until:
            raise StillSealed
        return transcript_of(game, await queries.logs(self._database, game_id))

    async def _match(self, reader: Reader, game_id: int) -> Game:
        game = await queries.match(self._database, game_id)
        if game is None or not reader.may_see(game):
            raise NoSuchMatch(game_id)
        return game
