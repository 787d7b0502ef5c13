"""The one place where a refusal becomes a reply, and a fault a log line and an apology."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import discord
from discord.app_commands import Choice, Command

from bot.commands.interaction.context import InteractionContext, Services
from bot.games.refusals import StorageUnavailable, TooFast
from bot.render.refusals import explain
from bot.service.failures import CALL_FAILED, Code, describe, is_about_content
from engine.refusals import Refusal

log = logging.getLogger(__name__)

SUGGEST_SECONDS = 2
MOST_SUGGESTIONS = 25
P = ParamSpec("P")
Commands = tuple[Command[Any, ..., None], ...]


class HasServices(Protocol):
    """The client that interactions arrive on."""

    services: Services


async def serve(
    interaction: discord.Interaction, handler: Callable[[InteractionContext], Awaitable[None]]
) -> None:
    """Run a handler, and see that the caller gets an answer whatever happens."""
    context = _context(interaction)
    context.services.tasks.adopt()
    context.defer_if_late()
    try:
        try:
            await context.load_person()
            await handler(context)
        except Refusal as refusal:
            await context.tell(explain(context.say, _limited(context, refusal)))
    except Exception as error:
        rejected = isinstance(error, discord.HTTPException) and error.code == Code.INVALID_BODY
        if isinstance(error, CALL_FAILED) and not rejected:
            what = "An answer" if context.has_tried_to_answer else "A command's own call"
            log.warning("%s didn't reach Discord (%s)", what, describe(error))
            if context.has_tried_to_answer and not is_about_content(error):
                return
        else:
            log.exception("Unexpected error in an interaction")
        with suppress(*CALL_FAILED):
            await context.tell(
                context.say("Sorry, something went wrong. Your game is safe; please try again.")
            )


def answered(
    handler: Callable[Concatenate[InteractionContext, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a function of a context and options into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(interaction: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        await serve(interaction, lambda context: handler(context, *args, **kw))

    return callback


def suggesting(
    suggest: Callable[[InteractionContext, str], Awaitable[list[Choice[str]]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an autocomplete callback. It can't defer or refuse, so it offers nothing instead."""

    @functools.wraps(suggest)
    async def callback(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        context = _context(interaction)
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(SUGGEST_SECONDS):
                await context.load_person()
                return (await suggest(context, typed))[:MOST_SUGGESTIONS]
        return []

    return callback


def _context(interaction: discord.Interaction) -> InteractionContext:
    return InteractionContext(cast(HasServices, interaction.client).services, interaction)


def _limited(context: InteractionContext, refusal: Refusal) -> Refusal:
    if not isinstance(refusal, StorageUnavailable):
        try:
            context.services.limits.refusals.spend(context.user_id)
        except TooFast as too_fast:
            return too_fast
    return refusal
