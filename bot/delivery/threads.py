"""Starting threads without ever waiting for Discord's limit on them, which lasts for minutes."""

from contextlib import AbstractAsyncContextManager
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from cachetools import TLRUCache

from bot import clock
from bot.delivery.gate import Gate, wait_asked_for
from bot.service.failures import ThreadsLimited

MOST_SERVERS = 10_000
ARCHIVE_MINUTES: Any = 7 * 24 * 60
_ERRORS: dict[int, type[discord.HTTPException]] = {
    HTTPStatus.FORBIDDEN: discord.Forbidden,
    HTTPStatus.NOT_FOUND: discord.NotFound,
}
_starting = ContextVar("starting", default=False)


class _Reply(Exception):
    """Carries Discord's reply past discord.py."""

    def __init__(self, response: aiohttp.ClientResponse, body: dict[str, Any]) -> None:
        self.response, self.body = response, body


class ThreadStarter:
    """Takes Discord's replies before discord.py sees them, as the gate does.

    discord.py would sleep until the limit lifts, even after a request that succeeds.
    """

    def __init__(self, gate: Gate) -> None:
        self._limited_until: TLRUCache[int, float] = TLRUCache(
            MOST_SERVERS, lambda _server, until, _now: until, timer=clock.steady
        )
        gate.trace.on_request_end.append(_take_reply)

    def seconds_to_wait(self, guild_id: int) -> float:
        """How long a server is known to allow no more threads."""
        return max(0, self._limited_until.get(guild_id, 0) - clock.steady())

    async def start(
        self, channel: discord.TextChannel, name: str, call: AbstractAsyncContextManager[None]
    ) -> int:
        """Start a public thread within `call` and return its id, or raise `ThreadsLimited`."""
        if seconds := self.seconds_to_wait(channel.guild.id):
            raise ThreadsLimited(seconds)
        async with call:
            mark = _starting.set(True)
            try:
                public = discord.ChannelType.public_thread
                thread = await channel.create_thread(
                    name=name, type=public, auto_archive_duration=ARCHIVE_MINUTES
                )
            except _Reply as reply:
                return self._read(channel.guild.id, reply.response, reply.body)
            finally:
                _starting.reset(mark)
        return thread.id

    def _read(self, guild_id: int, response: aiohttp.ClientResponse, body: dict[str, Any]) -> int:
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            seconds = body.get("retry_after") or wait_asked_for(response)
            self._limited_until[guild_id] = clock.steady() + seconds
            raise ThreadsLimited(seconds)
        if response.headers.get("X-RateLimit-Remaining") == "0":
            seconds = float(response.headers.get("X-RateLimit-Reset-After", 0))
            self._limited_until[guild_id] = clock.steady() + seconds
        if not response.ok:
            raise _ERRORS.get(response.status, discord.HTTPException)(response, body)
        return int(body["id"])


async def _take_reply(
    _session: object, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    response = request.response
    is_answer = response.status < HTTPStatus.INTERNAL_SERVER_ERROR
    if _starting.get() and is_answer and response.content_type == "application/json":
        raise _Reply(response, await response.json())
