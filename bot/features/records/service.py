"""The service behind the commands of records, with a part for each subject."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.delivery.api import DiscordApi
from bot.features.records.history.service import HistoryService
from bot.features.records.leaderboards.members import MemberCheck
from bot.features.records.leaderboards.service import LeaderboardService
from bot.features.records.privacy.service import PrivacyService
from bot.features.records.results import global_tallies
from bot.features.records.results.recording import record
from bot.features.records.rivalries.service import RivalryService
from bot.features.records.seasons.service import SeasonService
from bot.features.records.stats.service import StatsService
from bot.service.core import Core


class RecordService:
    """Creating it has the core record every finished match, and delete removed servers' data."""

    def __init__(self, core: Core, api: DiscordApi | None = None) -> None:
        self._database = database = core.database
        members = MemberCheck(core, api)
        self.leaderboards = LeaderboardService(core, members)
        self.seasons = SeasonService(core, members)
        self.stats = StatsService(database, self.leaderboards)
        self.rivalries = RivalryService(core)
        self.history = HistoryService(database)
        self.privacy = PrivacyService(core)
        core.games.endings.append(partial(record, database))
        core.people.listeners.append(self._settings_changed)
        core.chores.append(self.privacy.purge_removed_servers)

    async def _settings_changed(
        self, connection: AsyncConnection, user_id: int, changes: Mapping[str, object]
    ) -> None:
        if "global_board" in changes:
            await global_tallies.rebuild(self._database, connection, [user_id])
