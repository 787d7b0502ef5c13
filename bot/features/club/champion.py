"""Passing the champion's role from its last holders to a contest's winners."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.commands import server_lookups
from bot.delivery.api import DiscordApi
from bot.features.club import queries, refusals, roles
from bot.features.club.model import Club
from bot.features.club.queries import Holder
from bot.service.failures import CALL_FAILED
from bot.storage.database import Database

REASON = "Crazy Eights champion"
"""What the server's audit log shows."""
TWO_FACTOR_REQUIRED = 60003


class Champions:
    """Gives and takes the role.

    A holder is recorded before they get it, and forgotten only after they lose it, so that no crash
    leaves it with someone unknown.
    """

    def __init__(self, database: Database, api: DiscordApi) -> None:
        self._database, self._api = database, api

    async def check(self, club: Club) -> discord.Guild:
        """Raise `BadRole` unless the club's role may be given now. Returns its server."""
        api, role_id = self._api, club.role_id or 0
        guild = await api.server(club.guild_id)
        if (role := guild.get_role(role_id)) is None:
            raise refusals.RoleIsGone(role_id)
        chooser_id = club.role_chosen_by
        if not (moderator := chooser_id and await server_lookups.member(api, guild, chooser_id)):
            raise refusals.RoleBeyondModerator(role_id)
        bot = await server_lookups.member(api, guild, api.client.user.id if api.client.user else 0)
        if bot is None:
            raise refusals.RoleBeyondBot(role_id)
        channels = await server_lookups.channels_of(api, guild)
        roles.check(role, channels, moderator, bot)
        if guild.mfa_level is discord.MFALevel.require_2fa and role not in bot.roles:
            # This changes nothing, but is refused if the bot's owner has no second factor.
            await self._set_role(bot, role_id, held=False)
        if not club.role_confirmed and any(map(server_lookups.is_hidden, channels)):
            raise refusals.RoleUnchecked(role_id)
        return guild

    async def crown(self, club: Club, winner_ids: Collection[int]) -> None:
        """Give the role to the winners, and take it from others. With no winner, do nothing."""
        if club.role_id is None or not winner_ids:
            return
        guild = await self.check(club)
        winners = [Holder(user_id, club.guild_id, club.role_id) for user_id in winner_ids]
        for holder in await queries.holders(self._database, guild_id=club.guild_id):
            if holder not in winners:
                await self._take(holder)
        for winner in winners:
            await queries.add_holder(self._database, winner)
            if member := await server_lookups.member(self._api, guild, winner.user_id):
                await self._set_role(member, club.role_id, held=True)

    async def correct(self, club: Club, user_ids: Collection[int]) -> None:
        """Among these people, leave the role with exactly those who are recorded as holding it."""
        if not ((role_id := club.role_id) and user_ids):
            return
        guild = await self.check(club)
        recorded = await queries.holders(self._database, guild_id=guild.id, role_id=role_id)
        for user_id in user_ids:
            member = await server_lookups.member(self._api, guild, user_id)
            held = Holder(user_id, guild.id, role_id) in recorded
            if member and held != bool(member.get_role(role_id)):
                await self._set_role(member, role_id, held=held)

    async def take_roles_from(self, user_id: int) -> None:
        """Take back a person's roles before the bot forgets that it gave them."""
        for holder in await queries.holders(self._database, user_id=user_id):
            with suppress(*CALL_FAILED, refusals.BadRole):
                await self._take(holder)

    async def _take(self, holder: Holder) -> None:
        with suppress(discord.NotFound, discord.Forbidden):
            guild = await self._api.server(holder.guild_id)
            if member := await server_lookups.member(self._api, guild, holder.user_id):
                await self._set_role(member, holder.role_id, held=False)
        async with self._database.write() as connection:
            await queries.forget_holders(connection, **holder._asdict())

    async def _set_role(self, member: discord.Member, role_id: int, *, held: bool) -> None:
        change = member.add_roles if held else member.remove_roles
        try:
            # They may have left the server since they were looked up.
            with suppress(discord.NotFound):
                async with self._api.call():
                    await change(discord.Object(role_id), reason=REASON)
        except discord.Forbidden as error:
            if error.code == TWO_FACTOR_REQUIRED:
                raise refusals.RoleNeedsTwoFactor(role_id) from None
            raise
