"""The one place where a refusal becomes a reply, and a fault a log line and an apology."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import discord
from discord.app_commands import Choice, Command

from bot.commands.call import Call, Services
from bot.delivery.failures import CALL_FAILED, Code, describe
from bot.render.refusals import explain
from bot.tables.refusals import StorageUnavailable, TooFast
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
    interaction: discord.Interaction, handler: Callable[[Call], Awaitable[None]]
) -> None:
    """Run a handler, and see that the caller gets an answer whatever happens."""
    call = _call(interaction)
    call.services.tasks.adopt()
    call.defer_if_late()
    try:
        try:
            await call.load_person()
            await handler(call)
        except Refusal as refusal:
            await call.tell(explain(call.say, _limited(call, refusal), call.rules))
    except Exception as error:
        rejected = isinstance(error, discord.HTTPException) and error.code == Code.INVALID_BODY
        if isinstance(error, CALL_FAILED) and not rejected:
            log.warning("An answer didn't reach Discord (%s)", describe(error))
            return
        log.exception("Unexpected error in an interaction")
        with suppress(*CALL_FAILED):
            await call.tell(
                call.say("Sorry, something went wrong. Your game is safe; please try again.")
            )


def answered(
    handler: Callable[Concatenate[Call, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a function of a `Call` and options into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(interaction: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        await serve(interaction, lambda call: handler(call, *args, **kw))

    return callback


def suggesting(
    suggest: Callable[[Call, str], Awaitable[list[Choice[str]]]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an autocomplete callback. It can't defer or refuse, so it offers nothing instead."""

    @functools.wraps(suggest)
    async def callback(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        call = _call(interaction)
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(SUGGEST_SECONDS):
                await call.load_person()
                return (await suggest(call, typed))[:MOST_SUGGESTIONS]
        return []

    return callback


def _call(interaction: discord.Interaction) -> Call:
    return Call(cast(HasServices, interaction.client).services, interaction)


def _limited(call: Call, refusal: Refusal) -> Refusal:
    if not isinstance(refusal, StorageUnavailable):
        try:
            call.services.limits.refusals.spend(call.user_id)
        except TooFast as too_fast:
            return too_fast
    return refusal
