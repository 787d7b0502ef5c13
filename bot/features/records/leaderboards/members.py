"""Keeping people who have left a server off the top of its leaderboards.

Discord reports a member's departure only to bots with a privileged intent. So the bot asks about
the people who hold medals, when someone looks at them and when a season closes.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from cachetools import TTLCache

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.records.leaderboards import listing, queries
from bot.features.records.leaderboards.model import Measure, Unlisted, podium_of
from bot.features.records.refusals import MembersUnknown
from bot.features.records.results.tallies import LeaderboardKey
from bot.games.refusals import StorageUnavailable
from bot.games.setup import MINUTE
from bot.service.core import Core
from bot.service.failures import CALL_FAILED, is_transient

ASK_AGAIN_SECONDS = 10 * MINUTE
BOARD_WAITS_SECONDS = 1
SEASON_WAITS_SECONDS = 20
BUSY_SHARE = 0.5
"""A board asks nothing while the bot is using more than this share of Discord's rate limit."""
PEOPLE_REMEMBERED = 10_000


class MemberCheck:
    """Unlists those who have left. With no `api`, as when run without Discord, nobody has."""

    def __init__(self, core: Core, api: DiscordApi | None) -> None:
        self._database, self._api = core.database, api
        self._busy_calls = BUSY_SHARE * core.settings.requests_per_second
        self._asked: TTLCache[tuple[int, int], bool] = TTLCache(
            PEOPLE_REMEMBERED, ASK_AGAIN_SECONDS, timer=clock.now
        )

    async def before_showing(self, key: LeaderboardKey, measure: Measure, reader_id: int) -> None:
        """Check a board's medallists, unless that was done lately or would hold anything up."""

        def due(user_id: int) -> bool:
            if user_id == reader_id or (key.guild_id, user_id) in self._asked:
                return False
            self._asked[key.guild_id, user_id] = True
            return True

        if self._api and self._api.load() < self._busy_calls:
            with suppress(MembersUnknown, StorageUnavailable):
                await self._clear_podium(key, measure, due, clock.now() + BOARD_WAITS_SECONDS)

    async def before_closing(self, season: LeaderboardKey) -> None:
        """Check a season's medallists afresh, and anyone who would be one if they are back."""
        deadline = clock.now() + SEASON_WAITS_SECONDS
        checked: set[int] = set()

        def due(user_id: int) -> bool:
            first_time = user_id not in checked
            checked.add(user_id)
            return first_time

        await self._clear_podium(season, Measure.RATING, due, deadline)
        for user_id in filter(due, await queries.departed_contenders(self._database, season)):
            if await self._is_member(season.guild_id, user_id, deadline):
                async with self._database.write() as connection:
                    await listing.relist(connection, season.guild_id, [user_id], Unlisted.LEFT)

    async def _clear_podium(
        self, key: LeaderboardKey, measure: Measure, due: Callable[[int], bool], deadline: float
    ) -> None:
        """Unlist leavers until every medallist who is due a check has passed it."""
        someone_left = True
        while someone_left:
            someone_left = False
            for row in podium_of(await queries.top_rows(self._database, key, measure)):
                if due(row.user_id) and not await self._is_member(
                    key.guild_id, row.user_id, deadline
                ):
                    await listing.unlist(self._database, key.guild_id, row.user_id, Unlisted.LEFT)
                    self._asked.pop((key.guild_id, row.user_id), None)
                    someone_left = True

    async def _is_member(self, guild_id: int, user_id: int, deadline: float) -> bool:
        try:
            async with asyncio.timeout(deadline - clock.now()):
                return self._api is None or await self._api.is_member(guild_id, user_id)
        except CALL_FAILED as error:
            if is_transient(error):
                raise MembersUnknown from None
            return True
