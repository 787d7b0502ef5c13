"""Passing the champion's role from its last holders to a contest's winners."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.delivery.api import DiscordApi
from bot.features.club import queries, refusals, roles, servers
from bot.features.club.model import Club
from bot.features.club.queries import Holder
from bot.service.failures import CALL_FAILED
from bot.storage.database import Database

REASON = "Crazy Eights champion"
"""What the server's audit log shows."""


class Champions:
    """Gives and takes the role.

    A holder is recorded before they get it, and forgotten only after they lose it, so that no crash
    leaves it with someone unknown.
    """

    def __init__(self, database: Database, api: DiscordApi) -> None:
        self._database, self._api = database, api

    async def check(self, club: Club) -> None:
        """Raise `BadRole` unless the club's role may be given as things stand now."""
        api, role_id = self._api, club.role_id or 0
        guild = await servers.roles_of(api, club.guild_id)
        if (role := guild.get_role(role_id)) is None:
            raise refusals.RoleIsGone(role_id)
        moderator = club.role_chosen_by and await servers.member(api, guild, club.role_chosen_by)
        if not moderator:
            raise refusals.RoleBeyondModerator(role_id)
        bot = await servers.member(api, guild, api.client.user.id if api.client.user else 0)
        if bot is None:
            raise refusals.RoleBeyondBot(role_id)
        roles.check(role, await servers.channels_of(api, guild), moderator, bot)

    async def crown(self, club: Club, winner_ids: Collection[int]) -> None:
        """Give the role to the winners, and take it from others. With no winner, do nothing."""
        if club.role_id is None or not winner_ids:
            return
        await self.check(club)
        guild = await servers.roles_of(self._api, club.guild_id)
        winners = [Holder(user_id, club.guild_id, club.role_id) for user_id in winner_ids]
        for holder in await queries.holders(self._database, guild_id=club.guild_id):
            if holder not in winners:
                await self._take(holder)
        for winner in winners:
            await queries.add_holder(self._database, winner)
            if member := await servers.member(self._api, guild, winner.user_id):
                with suppress(discord.NotFound):
                    async with self._api.call():
                        await member.add_roles(discord.Object(club.role_id), reason=REASON)

    async def take_roles_from(self, user_id: int) -> None:
        """Take back a person's roles before the bot forgets that it gave them."""
        for holder in await queries.holders(self._database, user_id=user_id):
            with suppress(*CALL_FAILED):
                await self._take(holder)

    async def _take(self, holder: Holder) -> None:
        user_id, guild_id, role_id = holder
        with suppress(discord.NotFound, discord.Forbidden):
            guild = await servers.roles_of(self._api, guild_id)
            if member := await servers.member(self._api, guild, user_id):
                async with self._api.call():
                    await member.remove_roles(discord.Object(role_id), reason=REASON)
        async with self._database.write() as connection:
            await queries.forget_holders(connection, **holder._asdict())
