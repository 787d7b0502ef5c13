"""The open games of a server, as far as the person asking can see their channels."""

from bot.commands.interaction.context import InteractionContext
from bot.games.open_tables import OpenTable, open_tables
from bot.games.place import Place


async def other_tables(context: InteractionContext) -> list[OpenTable]:
    """The server's lobbies and matches that the caller isn't in. There are none in a DM."""
    if context.in_dm:
        return []
    tables = open_tables(await context.games.in_server(context.guild_id), context.user_id)
    return [
        table for table in tables if context.can_see(table.place.channel_id, table.place.parent_id)
    ]


async def threads_with_room(context: InteractionContext, channel_id: int) -> list[Place]:
    """The threads of a channel in which the caller could sit down at once."""
    tables = await other_tables(context)
    return [t.place for t in tables if t.has_room and t.place.parent_id == channel_id]
