"""Asking Discord about a server's channels and roles.

A job may run in any process, so whatever is not in this one's cache is fetched.
"""

import discord

from bot.delivery.api import DiscordApi


async def roles_of(api: DiscordApi, guild_id: int) -> discord.Guild:
    """A server with its roles, and perhaps without its channels."""
    guild = api.client.get_guild(guild_id)
    if guild and not guild.unavailable:
        return guild
    async with api.call():
        return await api.client.fetch_guild(guild_id, with_counts=False)


async def channels_of(api: DiscordApi, guild: discord.Guild) -> list[discord.abc.GuildChannel]:
    """All of a server's channels."""
    if guild.channels:
        return list(guild.channels)
    async with api.call():
        return list(await guild.fetch_channels())


async def member(api: DiscordApi, guild: discord.Guild, user_id: int) -> discord.Member | None:
    """A member with the roles that they hold now, or None if they have left."""
    try:
        async with api.call():
            return await guild.fetch_member(user_id)
    except discord.NotFound:
        return None


async def everyone_can_see(api: DiscordApi, guild_id: int, channel_id: int) -> bool:
    """Whether a channel or thread is open to every member. One that can't be looked up is not."""
    try:
        guild = await roles_of(api, guild_id)
        channel = await _channel(api, guild, channel_id)
        if isinstance(channel, discord.Thread) and not channel.is_private():
            channel = await _channel(api, guild, channel.parent_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return (
        not isinstance(channel, discord.Thread)
        and channel.permissions_for(guild.default_role).view_channel
        and all(overwrite.view_channel is not False for overwrite in channel.overwrites.values())
        and not getattr(channel, "nsfw", False)
    )


async def _channel(
    api: DiscordApi, guild: discord.Guild, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread:
    if cached := guild.get_channel_or_thread(channel_id):
        return cached
    async with api.call():
        return await guild.fetch_channel(channel_id)
