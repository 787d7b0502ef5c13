"""Share: posting in the channel what someone has been shown privately."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

import discord

from bot.commands.interaction.context import InteractionContext
from bot.delivery import permissions
from bot.delivery.payload import nonce, without_embeds
from bot.games.refusals import WordedRefusal
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.render.sharing import shared
from bot.service.failures import CALL_FAILED


class MayNotPost(WordedRefusal):
    message = "You can't post in this channel, so I can't share here for you."


class NotShared(WordedRefusal):
    message = "Discord didn't confirm the post. If it isn't there, press **Share** again."


class CannotShare(WordedRefusal):
    message = "I can't post here without {permissions}. A moderator can grant that."
    permissions: tuple[str, ...]


async def share(context: InteractionContext, render: Callable[[RenderContext], Screen]) -> None:
    """Post a screen in the caller's channel, in the server's language and pinging nobody.

    It gets no embed or picture that either the caller or the bot isn't allowed to post.
    """
    interaction, language = context.interaction, await context.server_language()
    missing = _missing_for_either(interaction)
    with context.services.limits.shares.attempt(context.user_id), _slowmode(context):
        say = replace(context.services.voice, language=language, pictures=not missing)
        screen = shared(say, context.player, await asyncio.to_thread(render, say))
        if "embed_links" in missing:
            screen = without_embeds(screen)
        # A second tap on the same button has the same nonce, so Discord posts it once.
        button = interaction.message and interaction.message.id, interaction.custom_id
        key = nonce("share", context.user_id, button)
        try:
            await context.services.api.send(interaction.channel_id or 0, screen, key, notify=False)
        except CALL_FAILED:
            raise NotShared from None
    await context.tell(context.say("Shared with the channel."))


def _missing_for_either(interaction: discord.Interaction) -> tuple[str, ...]:
    """The permissions that the caller or the bot lacks. Refuses if either can't post at all."""
    user, channel = interaction.user, interaction.channel
    theirs = permissions.missing(interaction.permissions, channel)
    if not permissions.can_post(theirs) or (
        isinstance(user, discord.Member) and user.is_timed_out()
    ):
        raise MayNotPost
    ours = permissions.missing(interaction.app_permissions, channel)
    if not permissions.can_post(ours):
        raise CannotShare(ours)
    return theirs + ours


def _slowmode(context: InteractionContext) -> AbstractContextManager[None]:
    """Count a share against the channel's slowmode, if that applies to the caller."""
    interaction = context.interaction
    seconds = getattr(interaction.channel, "slowmode_delay", 0)
    if not seconds or interaction.permissions.bypass_slowmode:
        return nullcontext()
    key = context.user_id, interaction.channel_id
    return context.services.limits.slowmode(seconds).attempt(key)
