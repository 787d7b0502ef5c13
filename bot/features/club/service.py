"""The service behind `/crazy8-admin club`."""

from dataclasses import replace
from typing import Any

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.club import queries
from bot.features.club.champion import Champions
from bot.features.club.model import Club, next_month
from bot.features.club.monthly import MonthlySeasons
from bot.features.club.refusals import BadRole
from bot.features.club.results import Results
from bot.service.core import Core


class ClubService:
    """Keeps a club's settings, and starts the jobs for its results, seasons and champion."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._database = core.database
        self._champions = Champions(core.database, api)
        self.monthly = MonthlySeasons(core)
        Results(core, api, self._champions)
        core.people.before_erasure.append(self._champions.take_roles_from)

    async def settings(self, guild_id: int) -> Club:
        """A server's settings."""
        async with self._database.read() as connection:
            return await queries.club(connection, guild_id)

    async def change(
        self, guild_id: int, monthly_seasons: bool | None, changes: dict[str, Any]
    ) -> Club:
        """Change some fields of a server's `Club`. A refused role changes nothing."""
        old = await self.settings(guild_id)
        if changes.get("role_id"):
            await self._champions.check(replace(old, **changes))
        if monthly_seasons is not None:
            ends_at = old.season_ends_at or next_month(clock.now())
            changes = changes | {"season_ends_at": ends_at if monthly_seasons else None}
        async with self._database.write() as connection:
            await queries.change_club(self._database, connection, guild_id, changes)
            club = await queries.club(connection, guild_id)
            if monthly_seasons:
                await self.monthly.wake(connection)
        return club

    async def role_problem(self, club: Club) -> BadRole | None:
        """What would now keep the champion's role from being given, if anything."""
        try:
            if club.role_id:
                await self._champions.check(club)
        except BadRole as problem:
            return problem
        return None
