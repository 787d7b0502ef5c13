"""Opening a table in a new thread, for whoever could have opened one in its channel."""

import asyncio
import itertools
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot import clock
from bot.commands import opening
from bot.commands.interaction import game_lookup
from bot.commands.interaction.context import InteractionContext
from bot.commands.quiet_offer import offering_quiet_hours
from bot.commands.server_tables import threads_with_room
from bot.commands.table_request import TableRequest, parse_request, request_token
from bot.commands.threads import screens
from bot.commands.threads.own_threads import OwnThreads, thread_name
from bot.commands.threads.screens import (
    NoThreadHere,
    ThreadNotMade,
    ThreadOffer,
    ThreadsBusy,
    ThreadsForbidden,
)
from bot.delivery import permissions
from bot.games import lobby
from bot.games.game import Game
from bot.games.place import Place
from bot.games.refusals import UnknownButton, WordedRefusal
from bot.games.status import Status
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.service.failures import CALL_FAILED, ThreadsLimited
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

PATIENCE_SECONDS = 4
"""How long a person waits for Discord to make their thread."""
_opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""A lock for each channel in which a thread is being made, so that two taps make one."""


async def offer(context: InteractionContext, screen: Screen, request: TableRequest) -> None:
    """Show why there is no seat here, and offer a new thread or any that has a free seat."""
    context.services.limits.refusals.spend(context.user_id)
    found = ThreadOffer()
    if channel := _channel_for_threads(context):
        obstacle = _obstacle(context, channel)
        token = None if isinstance(obstacle, ThreadsForbidden) else request_token(request)
        found = ThreadOffer(token, await threads_with_room(context, channel.id), obstacle)
    await context.add(screens.offer_screen(context.say, screen, found))


async def press_thread(context: InteractionContext, token: str) -> None:
    """Open a table in a thread or, if Discord makes none, in the channel if that is now free."""
    if not context.on_private_message:
        raise UnknownButton
    request = parse_request(token)
    try:
        await open_in_thread(context, request)
    except ThreadNotMade:
        if await game_lookup.game_here(context):
            raise
        await _tell_opened(context, await opening.open_here(context, request), request)


async def open_in_thread(context: InteractionContext, request: TableRequest) -> None:
    """Make a thread with a lobby in it, or point to the one that the caller is hosting."""
    if (channel := _channel_for_threads(context)) is None:
        raise NoThreadHere
    if missing := permissions.missing_for_threads(channel.permissions_for(channel.guild.me)):
        raise ThreadsForbidden(missing)
    request.setup.rules.check(max(MIN_PLAYERS, 1 + len(request.computers)))
    # Waiting for the lock counts too, so that a queue of people isn't answered ever later.
    deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    async with _opening.setdefault(channel.id, asyncio.Lock()):
        games = [g for g in await context.games.in_server(channel.guild.id) if g.place.own_thread]
        if hosted := next((game for game in games if _hosts_in(context, game, channel)), None):
            await context.show(screens.already_hosting(context.say, hosted.place))
            return
        game, name = await _open(context, channel, request, games, deadline)
    await _tell_opened(context, game, request)
    with suppress(*CALL_FAILED):
        made = await OwnThreads.fetch(context.services.api, channel.guild.id, channel.id)
        await made.archive_spares([name], {game.place.channel_id})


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


def _obstacle(context: InteractionContext, channel: discord.TextChannel) -> WordedRefusal | None:
    if missing := permissions.missing_for_threads(channel.permissions_for(channel.guild.me)):
        return ThreadsForbidden(missing)
    seconds = context.services.api.thread_wait(channel.guild.id)
    return ThreadsBusy(context.now + seconds) if seconds else None


async def _tell_opened(context: InteractionContext, game: Game, request: TableRequest) -> None:
    invited = await opening.invite_guest(context, game, request)
    answer = screens.opened_screen(context.say, game.place, invited)
    await context.show(await offering_quiet_hours(context, game, answer))


async def _open(
    context: InteractionContext,
    channel: discord.TextChannel,
    request: TableRequest,
    games: list[Game],
    deadline: float,
) -> tuple[Game, str]:
    """A lobby in a new thread, and that thread's name."""
    await opening.admit_host(context)
    guild, language = channel.guild, await context.server_language()
    say, host = RenderContext(language), context.player.name
    names = (thread_name(screens.table_name(say, host, n)) for n in itertools.count(1))
    with context.services.limits.threads.attempt(context.user_id):
        try:
            async with asyncio.timeout_at(deadline):
                threads = await OwnThreads.fetch(context.services.api, guild.id, channel.id)
                taken = {threads.names.get(game.place.channel_id) for game in games}
                # After a lost reply the next try picks the same name, and finds the thread.
                name = next(name for name in names if name not in taken)
                thread_id = await threads.find_or_start(name)
        except ThreadsLimited as limited:
            raise ThreadsBusy(clock.now() + limited.seconds) from None
        except CALL_FAILED:
            raise ThreadNotMade from None
    # The thread is named after its host, so the game stores its channel's name instead.
    place = Place(
        guild.id,
        thread_id,
        guild.name,
        channel.name,
        language,
        parent_id=channel.id,
        own_thread=True,
    )
    return await context.games.open(place, context.player, request.setup, request.computers), name
