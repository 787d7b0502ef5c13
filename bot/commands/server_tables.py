"""The open games of a server, as far as the person asking can see their channels."""

import discord

from bot.commands.interaction.context import InteractionContext
from bot.games.open_tables import OpenTable, open_tables
from bot.games.place import Place


async def other_tables(context: InteractionContext) -> list[OpenTable]:
    """The server's lobbies and matches that the caller isn't in. There are none in a DM."""
    if context.in_dm:
        return []
    tables = open_tables(await context.games.in_server(context.guild_id), context.user_id)
    return [table for table in tables if _can_see(context.interaction, table.place)]


async def threads_with_room(context: InteractionContext, channel_id: int) -> list[Place]:
    """The threads of a channel in which the caller could sit down at once."""
    tables = await other_tables(context)
    return [t.place for t in tables if t.has_room and t.place.parent_id == channel_id]


def _can_see(interaction: discord.Interaction, place: Place) -> bool:
    """A private thread counts as hidden from outside, since the bot doesn't know who is in it."""
    guild, member = interaction.guild, interaction.user
    if place.channel_id == interaction.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    # An archived thread isn't cached, so its parent is stored with the game.
    channel_id, thread = place.parent_id or place.channel_id, guild.get_thread(place.channel_id)
    if thread and not thread.is_private():
        channel_id = thread.parent_id
    channel = guild.get_channel(channel_id)
    return channel is not None and channel.permissions_for(member).view_channel
