"""Opening a table in a new thread, for whoever could have opened one in its channel."""

import asyncio
import itertools
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.commands import opening
from bot.commands.interaction.context import InteractionContext
from bot.commands.quiet_offer import offering_quiet_hours
from bot.commands.server_tables import threads_with_room
from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.commands.threads import screens
from bot.commands.threads.own_threads import OwnThreads, thread_name
from bot.commands.threads.screens import NoThreadHere, ThreadNotMade, ThreadOffer
from bot.delivery import permissions
from bot.games import lobby
from bot.games.game import Game
from bot.games.place import Place
from bot.games.refusals import UnknownButton
from bot.games.status import Status
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.service.failures import CALL_FAILED
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

_opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""A lock for each channel in which a thread is being made, so that two taps make one."""


async def offer(context: InteractionContext, screen: Screen, request: TableRequest) -> None:
    """Show why there is no seat here, and offer a new thread or any that has a free seat."""
    context.services.limits.refusals.spend(context.user_id)
    found = ThreadOffer()
    if channel := _channel_for_threads(context):
        missing = permissions.missing_for_threads(channel.permissions_for(channel.guild.me))
        token = None if missing else request_token(request)
        found = ThreadOffer(token, await threads_with_room(context, channel.id), missing)
    await context.add(screens.offer_screen(context.say, screen, found))


async def press_thread(context: InteractionContext, token: str) -> None:
    """Take up the offer of a table in a thread."""
    if not context.on_private_message:
        raise UnknownButton
    await open_in_thread(context, parse_request(token))


async def open_in_thread(context: InteractionContext, request: TableRequest) -> None:
    """Make a thread with a lobby in it, or point to the one that the caller is hosting."""
    if (channel := _channel_for_threads(context)) is None:
        raise NoThreadHere
    if missing := permissions.missing_for_threads(channel.permissions_for(channel.guild.me)):
        raise screens.ThreadsForbidden(missing)
    request.setup.rules.check(max(MIN_PLAYERS, 1 + len(request.computers)))
    async with _opening.setdefault(channel.id, asyncio.Lock()):
        games = [g for g in await context.games.in_server(channel.guild.id) if g.place.own_thread]
        hosted = next((game for game in games if _hosts_in(context, game, channel)), None)
        game = hosted or await _open(context, channel, request, games)
    if hosted:
        await context.show(screens.already_hosting(context.say, game.place))
        return
    invited = await opening.invite_guest(context, game, request)
    answer = screens.opened_screen(context.say, game.place, invited)
    await context.show(await offering_quiet_hours(context, game, answer))
    with suppress(*CALL_FAILED):
        made = await OwnThreads.fetch(context.services.api, channel.guild.id, channel.id)
        await made.archive_spares([game.place.channel_name], {game.place.channel_id})


def can_start_one_here(context: InteractionContext) -> bool:
    """Whether the caller is in a text channel where they may ask for a thread, and not in one."""
    channel = _channel_for_threads(context)
    return channel is not None and channel.id == context.interaction.channel_id


def _channel_for_threads(context: InteractionContext) -> discord.TextChannel | None:
    """The text channel that the caller is in or under, if they could start a game in it."""
    channel, member = context.interaction.channel, context.interaction.user
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None
    needed = discord.Permissions(
        send_messages=True, send_messages_in_threads=True, use_application_commands=True
    )
    allowed = isinstance(member, discord.Member) and channel.permissions_for(member) >= needed
    return channel if allowed else None


def _hosts_in(context: InteractionContext, game: Game, channel: discord.TextChannel) -> bool:
    waiting = game.status is Status.LOBBY and len(game.seats) < MAX_PLAYERS
    here = game.place.parent_id == channel.id
    return waiting and here and lobby.host_of(game).user_id == context.user_id


async def _open(
    context: InteractionContext,
    channel: discord.TextChannel,
    request: TableRequest,
    games: list[Game],
) -> Game:
    await opening.admit_host(context)
    context.services.limits.threads.spend(context.user_id)
    guild, language = channel.guild, await context.server_language()
    taken = {game.place.channel_name for game in games if game.place.parent_id == channel.id}
    taken |= {thread.name for thread in channel.threads if thread.locked}
    say, host = RenderContext(language), context.player.name
    names = (thread_name(screens.table_name(say, host, n)) for n in itertools.count(1))
    # After a lost reply the next try comes to the same name, and so finds the empty thread.
    name = next(name for name in names if name not in taken)
    try:
        threads = await OwnThreads.fetch(context.services.api, guild.id, channel.id)
        thread_id = await threads.find_or_start(name)
    except CALL_FAILED:
        raise ThreadNotMade from None
    place = Place(
        guild.id, thread_id, guild.name, name, language, parent_id=channel.id, own_thread=True
    )
    return await context.games.open(place, context.player, request.setup, request.computers)
