"""Pausing every call to Discord for as long as Discord asks."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp
import discord

from bot import clock
from bot.service.failures import Code, DiscordPaused

log = logging.getLogger(__name__)

UNSTATED_SECONDS = 10
"""How long to pause when Discord doesn't say."""
BAD_TOKEN_SECONDS = 60

_guarded = ContextVar("guarded", default=False)


class Gate:
    """Shut by a global rate limit, a Cloudflare ban or a refused token.

    discord.py has a gate of its own for the global limit, but never reopens it if the request that
    shut it is cancelled. So `trace` takes those replies away before discord.py sees them.
    """

    def __init__(self) -> None:
        self._opens_at = 0.0
        self._reopening: asyncio.TimerHandle | None = None
        self.listeners: list[Callable[[], None]] = []
        """Each is called when the gate shuts, and when it opens."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._inspect)

    @property
    def is_shut(self) -> bool:
        """Whether calls are paused."""
        return self._reopening is not None

    @property
    def seconds_left(self) -> float:
        """How much longer calls are paused."""
        return max(0.01, self._opens_at - clock.steady()) if self.is_shut else 0

    async def wait(self) -> None:
        """Return once calls may be made."""
        while self.is_shut:  # noqa: ASYNC110 (the pause can be extended meanwhile)
            await asyncio.sleep(self.seconds_left)

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Guard a call, which raises `DiscordPaused` if the gate is shut or it shuts the gate."""
        if self.is_shut:
            raise DiscordPaused
        mark = _guarded.set(True)
        try:
            yield
        except discord.HTTPException as error:
            if error.status == HTTPStatus.UNAUTHORIZED:
                log.error("Discord no longer accepts DISCORD_TOKEN. Set a new one, and restart.")
                raise self._shut(BAD_TOKEN_SECONDS) from None
            raise
        finally:
            _guarded.reset(mark)

    async def _inspect(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        response = request.response
        if response.status != HTTPStatus.TOO_MANY_REQUESTS or not _guarded.get():
            return
        # A ban comes from Cloudflare, so it has neither Discord's JSON nor its Via header.
        if "Via" not in response.headers or response.content_type != "application/json":
            raise self._shut(wait_asked_for(response))
        body = await response.json()
        if body.get("global"):
            raise self._shut(body["retry_after"])
        if body.get("code") in (Code.OLD_MESSAGE_EDITS, Code.OPENING_DMS_TOO_FAST):
            # discord.py would wait and retry, where a new message or a mention can go at once.
            raise discord.HTTPException(response, body)

    def _shut(self, seconds: float) -> DiscordPaused:
        was_shut = self.is_shut
        self._opens_at = max(self._opens_at, clock.steady() + seconds)
        if self._reopening:
            self._reopening.cancel()
        wait = self._opens_at - clock.steady()
        self._reopening = asyncio.get_running_loop().call_later(wait, self._open)
        if not was_shut:
            log.warning("Messages and clocks are paused for %.1f s, for Discord's sake", seconds)
            self._tell()
        return DiscordPaused()

    def _open(self) -> None:
        self._reopening = None
        self._tell()

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()


def wait_asked_for(response: object) -> float:
    """The seconds in a refusal's Retry-After header."""
    asked = getattr(response, "headers", {}).get("Retry-After", "")
    return float(asked) if asked.replace(".", "", 1).isdecimal() else UNSTATED_SECONDS
