"""Updating a game's channel: exactly one table stays there, below each round's summary."""

from dataclasses import replace

import discord

from bot import clock
from bot.delivery import permissions
from bot.delivery.api import DiscordApi
from bot.delivery.corrections import true_news
from bot.delivery.payload import nonce, without_embeds
from bot.games.game import Game
from bot.games.news import News
from bot.games.place import Place
from bot.games.recaps import Recap
from bot.games.setup import HOUR
from bot.games.views import table_view
from bot.outbox import outcomes, routing
from bot.outbox.audience import still_true
from bot.outbox.outcomes import RETRIES, ChannelState, Outcome
from bot.outbox.record import CHANNEL, MessageKind, Outbox, PendingMessage
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.render.summaries import round_panel
from bot.render.table import table_screen
from bot.service.failures import CALL_FAILED, Code, is_transient

TRIES_AT_AN_OLD_TABLE = 2
ENDING_SECONDS = HOUR
"""How long a channel that the bot is shut out of is still owed a game's ending."""
_CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED, Code.OLD_MESSAGE_EDITS)
_PERMISSION_BEHIND: dict[int, str] = {
    Code.MISSING_ACCESS: "view_channel",
    Code.MISSING_PERMISSIONS: "send_messages",
    Code.THREAD_LOCKED: "manage_threads",
}


async def show_table(
    api: DiscordApi, voice: RenderContext, game: Game, outbox: Outbox
) -> ChannelState:
    """Send the channel's pending message, as far as the bot's permissions allow."""
    missing = _missing_by_cache(api.client, game.place)
    if missing is None:
        # Without a cache to ask, a permission that was missing is tried again only for a repost.
        is_repost = outbox.pending[CHANNEL].kind is MessageKind.REPOST
        missing = () if is_repost else outbox.missing_permissions
    while True:
        try:
            return await _Attempt(api, voice, game, outbox, missing).make()
        except discord.HTTPException as error:
            if error.code not in _PERMISSION_BEHIND:
                raise
            if error.code != Code.MISSING_PERMISSIONS or missing:
                missing = (_PERMISSION_BEHIND[error.code],)
                return _shut_out(game, outbox, missing, edited=False)
            missing = permissions.COSMETIC


async def post_news(
    api: DiscordApi, voice: RenderContext, game: Game, message: PendingMessage, news: News
) -> Outcome:
    """Post an item that pings people, if it is still true and the bot may post."""

    def finished(*, posted: bool) -> Outcome:
        return lambda _, box: outcomes.finish_news(box, message, clock.now(), posted=posted)

    ping = tuple(user_id for user_id in news.mentions if still_true(game, news, user_id))
    if not ping:
        return finished(posted=True)
    if not permissions.can_post(_missing_by_cache(api.client, game.place) or ()):
        return finished(posted=False)
    screen, says = true_news(replace(voice, language=game.place.language), game, news, CHANNEL)
    key = nonce(game.opened_at, game.id, message.number)
    try:
        message_id = await api.send(game.place.channel_id, screen, key, notify=True, ping=ping)
    except discord.HTTPException as error:
        if error.code not in (*_PERMISSION_BEHIND, Code.UNKNOWN_MESSAGE):
            raise
        return finished(posted=error.code == Code.UNKNOWN_MESSAGE)
    return lambda _, box: outcomes.finish_sent(box, CHANNEL, message, message_id, says)


def may_have_posted(outbox: Outbox) -> bool:
    """Whether an earlier try may have posted a table whose id only another send can tell."""
    message = outbox.pending[CHANNEL]
    return message.repeated and message.failures < RETRIES and _posts_a_table(outbox)


def _posts_a_table(outbox: Outbox) -> bool:
    """Every try of a message must agree on this, or one could leave behind what another posted."""
    is_repost = outbox.pending[CHANNEL].kind is MessageKind.REPOST
    return is_repost or outbox.table_id is None or bool(_summaries_due(outbox))


def _summaries_due(outbox: Outbox) -> list[Recap]:
    return [r for r in outbox.summaries if r.number <= outbox.pending[CHANNEL].summaries_through]


def _shut_out(
    game: Game, outbox: Outbox, missing: tuple[str, ...], *, edited: bool
) -> ChannelState:
    """What is left undone where the bot may not post."""
    just_ended = game.status.over and clock.now() < game.ended_at + ENDING_SECONDS
    return ChannelState(
        outbox.table_id,
        missing,
        old_table_id=outbox.old_table_id if "view_channel" in missing else None,
        unposted=_pings(game, outbox),
        owes_ending=just_ended and not edited,
    )


def _pings(game: Game, outbox: Outbox) -> tuple[int, ...]:
    mentions = outbox.pending[CHANNEL].mentions
    return tuple(user_id for user_id in mentions if routing.worth_a_ping(game, user_id))


def _missing_by_cache(client: discord.Client, place: Place) -> tuple[str, ...] | None:
    """None if the channel isn't cached: an archived thread, or one in another process's server."""
    guild = client.get_guild(place.guild_id or 0)
    channel = guild.get_channel_or_thread(place.channel_id) if guild else None
    if guild is None or channel is None or guild.unavailable:
        return None
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    return permissions.missing(channel.permissions_for(guild.me), channel)


class _Attempt:
    """One try at updating the channel. Every step is safe to repeat."""

    def __init__(
        self,
        api: DiscordApi,
        voice: RenderContext,
        game: Game,
        outbox: Outbox,
        missing: tuple[str, ...],
    ) -> None:
        self._api, self._game, self._outbox, self._missing = api, game, outbox, missing
        self._message, self._channel_id = outbox.pending[CHANNEL], game.place.channel_id
        self._embeds = permissions.can_post(missing) and "embed_links" not in missing
        # Uploaded emojis are long, and a message without embeds has little room.
        icons = voice.icons if self._embeds else {}
        pictures = not missing and api.uploads.allowed_in(self._channel_id)
        self._say = replace(voice, language=game.place.language, icons=icons, pictures=pictures)
        self._table = table_view(game, missing_permissions=missing)
        self._old_id = outbox.table_id

    async def make(self) -> ChannelState:
        game, message, missing = self._game, self._message, self._missing
        ping = _pings(game, self._outbox)
        screen = table_screen(self._say, self._table, ping)
        is_visible = "view_channel" not in missing
        if is_visible and self._outbox.old_table_id:
            await self._delete(self._outbox.old_table_id)
        if not permissions.can_post(missing):
            # The table is edited once, and not again at each try of the same mentions.
            may_edit = is_visible and not (ping and self._outbox.blocked_since)
            edited = may_edit and await self._edit(screen)
            state = _shut_out(game, self._outbox, missing, edited=edited)
            return replace(state, table_id=self._old_id)
        if not _posts_a_table(self._outbox):
            edited = await self._edit(screen)
            return ChannelState(self._old_id, missing, needs_repost=not edited)
        await self._summarise_rounds()
        try:
            new_id = await self._send(screen, nonce(game.opened_at, game.id, message.number), ping)
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
            return ChannelState(None, missing, old_table_id=self._old_id, needs_repost=True)
        try:
            if self._old_id:
                await self._delete(self._old_id)
        except CALL_FAILED:
            return ChannelState(new_id, missing, old_table_id=self._old_id)
        return ChannelState(new_id, missing)

    async def _summarise_rounds(self) -> None:
        """Turn the finished round's table into its summary, which then stays in the channel."""
        game = self._game
        for recap in _summaries_due(self._outbox):
            screen = Screen(panels=[round_panel(self._say, self._table, recap)])
            if await self._edit(screen):
                self._old_id = None
            else:
                await self._send(screen, nonce(game.opened_at, game.id, "round", recap.number))

    async def _edit(self, screen: Screen) -> bool:
        if self._old_id is None or self._edits_keep_failing():
            return False
        try:
            return await self._api.edit(self._channel_id, self._old_id, self._fitted(screen))
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            if error.code == Code.UNKNOWN_MESSAGE:
                self._old_id = None
            return False

    def _edits_keep_failing(self) -> bool:
        """Discord limits edits of old messages, and doesn't always say that this is why."""
        is_old = clock.now() - self._outbox.posted_at > HOUR
        return is_old and self._message.failures >= TRIES_AT_AN_OLD_TABLE

    async def _send(self, screen: Screen, key: str, ping: tuple[int, ...] = ()) -> int:
        notify = bool(ping) or self._table.public is None
        fitted = self._fitted(screen)
        return await self._api.send(self._channel_id, fitted, key, notify=notify, ping=ping)

    async def _delete(self, message_id: int) -> None:
        try:
            await self._api.delete(self._channel_id, message_id)
        except discord.HTTPException as error:
            if is_transient(error) or error.code == Code.MISSING_ACCESS:
                raise

    def _fitted(self, screen: Screen) -> Screen:
        return screen if self._embeds else without_embeds(screen)
