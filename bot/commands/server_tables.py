"""The open games of a server, as far as the person asking can see their channels."""

from bot.commands.interaction.context import InteractionContext
from bot.commands.threads.screens import ThreadLobby
from bot.games import lobby
from bot.games.open_tables import OpenTable, open_tables


async def other_tables(context: InteractionContext) -> list[OpenTable]:
    """The server's lobbies and matches that the caller isn't in. There are none in a DM."""
    if context.in_dm:
        return []
    tables = open_tables(await context.games.in_server(context.guild_id), context.user_id)
    return [
        table for table in tables if context.can_see(table.place.channel_id, table.place.parent_id)
    ]


async def threads_with_room(context: InteractionContext, channel_id: int) -> list[ThreadLobby]:
    """The threads of a channel in which the caller could sit down at once."""
    if context.in_dm:
        return []
    games = await context.games.in_server(context.guild_id)
    in_threads = {g.place: g for g in games if g.place.parent_id == channel_id}
    return [
        ThreadLobby(table.place, lobby.host_of(in_threads[table.place]).name)
        for table in open_tables(in_threads.values(), context.user_id)
        if table.has_room and context.can_see(table.place.channel_id, channel_id)
    ]
