"""Asking Discord about a server's members and channels.

A job or a tap in a DM may reach any process, so whatever is not in this one's cache is fetched.
"""

import discord

from bot.delivery.api import DiscordApi

HIDDEN_NAME = "___hidden___"
"""Discord sends a channel that the bot can't view under this name, without its overwrites."""


def is_hidden(channel: object) -> bool:
    """Whether Discord withholds a channel's name and permissions from the bot."""
    return getattr(channel, "name", None) == HIDDEN_NAME


def name_of(channel: object) -> str:
    """A channel's name, which is empty if the channel is unknown or hidden from the bot."""
    return "" if is_hidden(channel) else getattr(channel, "name", None) or ""


async def channels_of(api: DiscordApi, guild: discord.Guild) -> list[discord.abc.GuildChannel]:
    """All of a server's channels. Hidden ones are listed only if the server is cached."""
    if guild.channels:
        return list(guild.channels)
    async with api.call():
        return list(await guild.fetch_channels())


async def channel(
    api: DiscordApi, guild: discord.Guild, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """One of a server's channels or threads, or None if it is gone or out of the bot's reach."""
    if cached := guild.get_channel_or_thread(channel_id):
        return cached
    try:
        async with api.call():
            return await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        return None


async def member(api: DiscordApi, guild: discord.Guild, user_id: int) -> discord.Member | None:
    """A member with the roles that they hold now, or None if they have left."""
    try:
        async with api.call():
            return await guild.fetch_member(user_id)
    except discord.NotFound:
        return None
