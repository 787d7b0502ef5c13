"""Opening a leaderboard, and changing who is listed on a server's."""

from contextlib import suppress
from dataclasses import replace

from bot import clock
from bot.features.records.leaderboards import listing, queries
from bot.features.records.leaderboards.members import MemberCheck
from bot.features.records.leaderboards.model import Board, BoardView, Scope, Unlisted
from bot.features.records.refusals import NoSuchSeason
from bot.features.records.results.tallies import EVERY_SERVER
from bot.features.records.seasons.queries import seasons_of
from bot.games import naming
from bot.games.people import Player
from bot.games.refusals import ServerOnly
from bot.service.core import Core
from engine.refusals import Refusal


class LeaderboardService:
    """Someone who is not listed still has their matches counted, ready for their return."""

    def __init__(self, core: Core, members: MemberCheck) -> None:
        self._database, self._games, self._members = core.database, core.games, members

    async def open(
        self, guild_id: int | None, board: Board, page_number: int, reader: Player
    ) -> BoardView:
        """A page of a board, for a reader in a server or, with no `guild_id`, in a DM."""
        if guild_id is None and board.scope is not Scope.GLOBAL:
            raise ServerOnly
        seasons = await seasons_of(self._database, guild_id) if guild_id else []
        running = len(seasons)
        if board.season > running:
            raise NoSuchSeason(running)
        if board.season == running:
            board = replace(board, season=0)
        key = board.key(guild_id or EVERY_SERVER, running, clock.now())
        removed = Unlisted.MODERATOR in await self.note_visit(guild_id, reader)
        can_change = key.guild_id != EVERY_SERVER and not board.season
        if can_change and not page_number:
            await self._members.before_showing(key, board.measure, reader.id)
        page = await queries.page(self._database, key, board.measure, page_number, reader.id)
        try_computers = False
        if not page.rows and board.scope is Scope.SERVER:
            other = replace(board, scope=Scope.COMPUTERS).nearest()
            other_key = other.key(key.guild_id, running, clock.now())
            try_computers = bool(await queries.top_rows(self._database, other_key, other.measure))
        return BoardView(board, page, seasons, removed and can_change, try_computers)

    async def note_visit(self, guild_id: int | None, visitor: Player) -> set[Unlisted]:
        """Take a request from a server as proof of the visitor's name, and that they are a member.

        Returns any reasons for which they are still not listed there.
        """
        if guild_id is None:
            return set()
        stored, reasons = await listing.stored_as(self._database, guild_id, visitor.id)
        # The report can be shown even if nothing can be written.
        with suppress(Refusal):
            if stored != visitor:
                await self._rename_in_open_games(guild_id, visitor)
            if stored and stored != visitor:
                await listing.rename(self._database, guild_id, visitor)
            if Unlisted.LEFT in reasons:
                await self._relist(guild_id, visitor.id, Unlisted.LEFT)
        return reasons - {Unlisted.LEFT}

    async def remove(self, guild_id: int, user_id: int) -> bool:
        """Take someone off a server's boards. Returns False if they have no result there."""
        return await listing.unlist(self._database, guild_id, user_id, Unlisted.MODERATOR)

    async def restore(self, guild_id: int, user_id: int) -> bool:
        """Undo `remove`. Returns False if no moderator had taken them off."""
        return await self._relist(guild_id, user_id, Unlisted.MODERATOR)

    async def removed(self, guild_id: int) -> list[Player]:
        """Everyone whom moderators have taken off a server's boards."""
        return await listing.removed_by_moderators(self._database, guild_id)

    async def _relist(self, guild_id: int, user_id: int, reason: Unlisted) -> bool:
        async with self._database.write() as connection:
            return await listing.relist(connection, guild_id, [user_id], reason)

    async def _rename_in_open_games(self, guild_id: int, player: Player) -> None:
        """A finished match gives its names to the boards, so it must not hold an older one."""
        outdated = [
            game.id
            for game in await self._games.of_person(player.id)
            if game.place.guild_id == guild_id
            and game.seats[game.seat_of(player.id)].nickname != player.name
        ]
        await self._games.change_each(
            outdated, lambda game: naming.note_name(game, player, guild_id)
        )
