"""Which roles are safe to hand to whoever wins at cards."""

from collections.abc import Iterable

import discord

from bot.features.club import refusals
from bot.features.club.refusals import MODERATING_PERMISSIONS


def check(
    role: discord.Role,
    channels: Iterable[discord.abc.GuildChannel],
    moderator: discord.Member,
    bot: discord.Member,
) -> None:
    """Refuse a role that gives power, or that the moderator or the bot couldn't give."""
    if role.is_default() or role.managed:
        raise refusals.RoleIsAutomatic(role.id)
    if powers := _powers(role, channels):
        raise refusals.RoleModerates(
            role.id, tuple(refusals.MODERATING_PERMISSIONS[p] for p in powers)
        )
    if not _may_give(moderator, role):
        raise refusals.RoleBeyondModerator(role.id)
    if not _may_give(bot, role):
        raise refusals.RoleBeyondBot(role.id)


def _powers(role: discord.Role, channels: Iterable[discord.abc.GuildChannel]) -> tuple[str, ...]:
    """The moderating permissions that a role has, in the server or in any one channel."""
    held = role.permissions
    for channel in channels:
        allowed, _ = channel.overwrites_for(role).pair()
        held |= allowed
    return tuple(name for name in MODERATING_PERMISSIONS if getattr(held, name))


def _may_give(member: discord.Member, role: discord.Role) -> bool:
    owns_server = member.id == role.guild.owner_id
    return owns_server or (member.guild_permissions.manage_roles and member.top_role > role)
