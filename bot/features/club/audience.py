"""Whether everyone may see a channel. Results from any other channel are not announced."""

from dataclasses import dataclass

import discord

from bot.commands import server_lookups
from bot.delivery import permissions
from bot.delivery.api import DiscordApi


@dataclass(frozen=True)
class Restriction:
    """Who can't see a channel."""

    channel_id: int
    everyone: bool
    """Whether `@everyone` can't, so that only some roles or members can."""
    role_ids: tuple[int, ...]
    member_ids: tuple[int, ...]
    age_restricted: bool


def restriction(channel: discord.abc.GuildChannel, guild: discord.Guild) -> Restriction | None:
    """What keeps some members out of a channel, or None if it is open to all."""
    everyone = not channel.permissions_for(guild.default_role).view_channel
    denied = [who.id for who, rule in channel.overwrites.items() if rule.view_channel is False]
    age_restricted = getattr(channel, "nsfw", False)
    if not (everyone or denied or age_restricted):
        return None
    role_ids = tuple(one for one in denied if one != guild.id and guild.get_role(one))
    member_ids = tuple(one for one in denied if not guild.get_role(one))
    return Restriction(channel.id, everyone, role_ids, member_ids, age_restricted)


async def everyone_can_see(api: DiscordApi, guild_id: int, channel_id: int) -> bool:
    """Whether a channel or thread is open to every member. One that can't be looked up is not."""
    guild = await api.server(guild_id)
    channel = await server_lookups.channel(api, guild, channel_id)
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = await server_lookups.channel(api, guild, channel.parent_id)
    return isinstance(channel, discord.abc.GuildChannel) and not restriction(channel, guild)


def unannounced(moderator: discord.Member, here_id: int | None) -> list[Restriction]:
    """The channels that can hold a game but aren't announced, among those that a moderator sees.

    Their own channel comes first, and then those that look open to all.
    """
    guild = moderator.guild
    found = [
        restricted
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
        and channel.permissions_for(moderator).view_channel
        and permissions.can_post(permissions.missing(channel.permissions_for(guild.me), channel))
        and (restricted := restriction(channel, guild))
    ]
    return sorted(found, key=lambda one: (one.channel_id != here_id, one.everyone))
