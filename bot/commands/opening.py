"""Opening a lobby for the caller."""

import discord

from bot.commands.hosting import invite
from bot.commands.interaction import game_lookup
from bot.commands.interaction.context import InteractionContext
from bot.commands.server_lookups import name_of
from bot.commands.table_request import A_BOT, TableRequest
from bot.delivery import permissions
from bot.games import lobby, refusals, solo
from bot.games.game import Game
from bot.games.place import Place
from engine.rules import MIN_PLAYERS


async def open_here(context: InteractionContext, request: TableRequest) -> Game:
    """Open a lobby in the caller's channel or thread."""
    place, missing = await place_here(context)
    await admit_host(context)
    await clear_idle_table(context, request)
    return await context.games.open(
        place, context.player, request.setup, request.computers, missing
    )


async def place_here(context: InteractionContext) -> tuple[Place, tuple[str, ...]]:
    """The caller's channel and what the bot may not do in it. Refuses if it can't hold a table."""
    interaction = context.interaction
    guild, channel = interaction.guild, interaction.channel
    if guild is None or not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise refusals.ServerOnly
    context.require_bot_in_server()
    # Commands arrive from any private thread, but the cache holds only those the bot is in.
    if channel.type is discord.ChannelType.private_thread and not guild.get_thread(channel.id):
        raise refusals.NotInThread
    missing = permissions.missing(interaction.app_permissions, channel)
    if not permissions.can_post(missing):
        raise refusals.CannotPost(missing)
    thread = channel if isinstance(channel, discord.Thread) and not channel.is_private() else None
    place = Place(
        guild.id,
        channel.id,
        guild.name or "",
        name_of(channel),
        await context.server_language(),
        parent_id=thread.parent_id if thread else None,
        own_thread=thread is not None and thread.owner_id == guild.me.id,
    )
    return place, missing


async def admit_host(context: InteractionContext, guild_id: int | None = None) -> None:
    """Count a new table against the caller's limits, or refuse it."""
    theirs = await context.games.of_person(context.user_id)
    lobby.check_tables_hosted(theirs, guild_id or context.guild_id, context.user_id)
    context.services.limits.lobbies.spend(context.user_id)
    await context.enrol()


async def invite_guest(
    context: InteractionContext, game: Game, request: TableRequest
) -> str | None:
    """Invite whoever the request names, if anyone, and say how that went."""
    if request.invited_id is None:
        return None
    guest_ids = [] if request.invited_id == A_BOT else [request.invited_id]
    return (await invite(context, game.id, guest_ids))[1]


async def clear_idle_table(context: InteractionContext, request: TableRequest) -> None:
    """Free the channel of an idle table against computers, which becomes a private game."""
    if (game_id := await game_lookup.game_here(context)) is not None:
        request.setup.rules.check(max(MIN_PLAYERS, 1 + len(request.computers)))
        await context.change(game_id, lambda g: solo.go_private(g, context.user_id, context.now))
