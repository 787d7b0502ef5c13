"""The optional `/health` and `/metrics` endpoints. With them off, this module is never loaded."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from sqlalchemy import func, select, union_all
from yarl import URL

from bot import clock
from bot.app.client import Crazy8
from bot.errors import CannotStart
from bot.games.refusals import StorageUnavailable
from bot.games.status import Status
from bot.storage.rows import UNREADABLE
from bot.storage.schema import games

log = logging.getLogger(__name__)

RECOUNT_SECONDS = 60
"""Counting games reads a whole index, so it is done this often at most, and only when asked."""
ANSWER_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)

_COUNTS = select(games.c.status, func.count()).group_by(games.c.status)
# Open and ended games each have an index, so that no ended game's own row is read.
_BY_STATUS = union_all(
    _COUNTS.where(games.c.ended_at.is_(None)), _COUNTS.where(games.c.ended_at.is_not(None))
)


class _ErrorCounter(logging.Handler):
    def __init__(self, counter: Counter) -> None:
        super().__init__(logging.ERROR)
        self._counter = counter

    def emit(self, record: logging.LogRecord) -> None:
        self._counter.inc()


class _Monitor:
    def __init__(self, bot: Crazy8) -> None:
        self._bot = bot
        self._counted_at = -math.inf
        self._counting = asyncio.Lock()
        registry = CollectorRegistry()
        self._expose = make_aiohttp_handler(registry)
        ProcessCollector(registry=registry)
        self.answers = Histogram(
            "crazy8_answer_seconds",
            "Time taken to acknowledge a command or click.",
            buckets=ANSWER_BUCKETS,
            registry=registry,
        )
        self.errors = Counter("crazy8_errors", "Errors logged.", registry=registry)
        self._games = Gauge("crazy8_games", "Stored games.", ["status"], registry=registry)
        for name, meaning, read in (
            ("delivery_backlog", "Messages being sent.", lambda: bot.outbox_worker.backlog),
            ("discord_up", "Whether every shard is connected.", self._connected),
            ("delivery_up", "Whether owed messages are leaving.", self._delivering),
            ("database_up", "Whether the database is working.", lambda: bot.database.available),
        ):
            Gauge(f"crazy8_{name}", meaning, registry=registry).set_function(read)

    async def health(self, request: web.Request) -> web.Response:
        """200 while people can play, and 503 while they can't."""
        parts = {
            "discord": self._connected(),
            "database": self._bot.database.available,
            "delivery": self._delivering(),
        }
        status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        return web.json_response(parts, status=status)

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        """Every metric. With the database out, games stay as last counted."""
        async with self._counting:
            if (
                self._bot.database.available
                and clock.steady() >= self._counted_at + RECOUNT_SECONDS
            ):
                self._counted_at = clock.steady()
                with suppress(StorageUnavailable):
                    await self._count_games()
        return await self._expose(request)

    async def _count_games(self) -> None:
        async with self._bot.database.read(report=True) as connection:
            counts: dict[str, int] = dict((await connection.execute(_BY_STATUS)).all())
        for status in (*Status, UNREADABLE):
            self._games.labels(status).set(counts.get(status, 0))

    def _delivering(self) -> bool:
        worker = self._bot.outbox_worker
        return not worker.health.is_stalled(worker.backlog)

    def _connected(self) -> bool:
        bot = self._bot
        connected = sum(not shard.is_closed() for shard in bot.shards.values())
        return connected == len(bot.shard_ids or range(bot.shard_count or 1))


@asynccontextmanager
async def serve_monitoring(bot: Crazy8, host: str, port: int) -> AsyncIterator[None]:
    """Serve both endpoints during the block."""
    monitor, address = _Monitor(bot), URL.build(scheme="http", host=host, port=port)
    app = web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    async with AsyncExitStack() as undo:
        undo.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CannotStart(
                f"Can't serve monitoring at {address} ({error.strerror}). "
                "Change CRAZY8_MONITOR_PORT or CRAZY8_MONITOR_HOST."
            ) from None
        errors = _ErrorCounter(monitor.errors)
        logging.root.addHandler(errors)
        undo.callback(logging.root.removeHandler, errors)
        bot.services.answer_listeners.append(monitor.answers.observe)
        undo.callback(bot.services.answer_listeners.remove, monitor.answers.observe)
        log.info("Monitoring: %s and %s", address / "health", address / "metrics")
        yield
