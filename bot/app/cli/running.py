"""`crazy8 run`: connect, play until told to stop, then finish the work in progress."""

import asyncio
import gc
import logging
import math
import os
import signal
import threading
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from http import HTTPStatus
from pathlib import Path

import discord

from bot.app.cli.connection import connector_for, explain_discord_errors
from bot.app.cli.database_path import check_database_path
from bot.app.cli.logs import start_logging
from bot.app.cli.token import token_or_prompt
from bot.app.client import Crazy8
from bot.app.shared_client import SharedCrazy8
from bot.delivery import discord_internals
from bot.delivery.gate import wait_asked_for
from bot.errors import CannotStart
from bot.games.refusals import StorageUnavailable
from bot.settings import Settings, load_settings
from bot.settings.database_url import DEFAULT_FILE
from bot.storage.database import Database
from bot.storage.engines import file_of

try:
    from uvloop import run as run_loop
except ImportError:
    # uvloop only saves CPU, so it is installed only on the platforms for which it has a wheel.
    from asyncio import run as run_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

LOGIN_SECONDS = 180
STOP_SECONDS = 9


class _StartAgain(Exception):
    """The wait that Discord asked for is over. A client can log in only once, so make another."""


def run_bot() -> None:
    """Run the bot with the operator's settings."""
    settings = load_settings()
    token = token_or_prompt(settings)
    start_logging(settings.log_level, (token, *settings.secrets))
    for caution in settings.cautions:
        log.warning(caution)
    try:
        while True:
            with suppress(_StartAgain):
                return run_loop(_run_until_stopped(settings, token))
    except StorageUnavailable:
        raise CannotStart("The database failed during start-up. Run crazy8 doctor.") from None


async def _run_until_stopped(settings: Settings, token: str) -> None:
    client = Crazy8 if file_of(settings.database_url) else SharedCrazy8
    bot = client(settings, connector=connector_for(settings))
    stopped = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    async with bot:
        playing = asyncio.create_task(_play(bot, settings, token))
        playing.add_done_callback(lambda _: stopped.set())
        await stopped.wait()
        forced_exit = _exit_if_closing_hangs()
        if not bot.shards:
            playing.cancel()
            await asyncio.wait([playing])
    playing.cancel()
    await asyncio.wait([playing])
    if not playing.cancelled():
        if isinstance(playing.exception(), _StartAgain):
            forced_exit.cancel()
        playing.result()


def _exit_if_closing_hangs() -> threading.Timer:
    """Force an exit after STOP_SECONDS. Closing can hang if the database stops answering."""

    def give_up() -> None:
        log.warning("Stopping took too long, so the rest is skipped. Every answered move is stored")
        os._exit(1)

    timer = threading.Timer(STOP_SECONDS, give_up)
    timer.daemon = True
    timer.start()
    return timer


async def _play(bot: Crazy8, settings: Settings, token: str) -> None:
    with bot.database.explain_errors("open"):
        is_new = bot.database.path and check_database_path(bot.database.path)
    # Opened outside the login's time limit, which a migration may exceed.
    await bot.database.open()
    if is_new:
        _announce_new_database(bot.database)
    with explain_discord_errors(settings):
        await _log_in(bot, settings, token)
        async with _monitoring(bot, settings):
            _tune_garbage_collector()
            await bot.connect()


async def _log_in(bot: Crazy8, settings: Settings, token: str) -> None:
    try:
        async with asyncio.timeout(LOGIN_SECONDS):
            await bot.login(token)
            await _prepare_gateway(bot, settings)
    except discord.HTTPException as error:
        if error.status != HTTPStatus.TOO_MANY_REQUESTS:
            raise
        seconds = wait_asked_for(error.response)
        log.warning("Discord is refusing this address, and asks for a wait of %.0f s", seconds)
        await asyncio.sleep(seconds)
        raise _StartAgain from None


def _announce_new_database(database: Database) -> None:
    is_default = database.path == Path(DEFAULT_FILE).resolve()
    log.log(
        logging.INFO if is_default else logging.WARNING,
        "Created a new, empty database at %s. If you expected earlier games, stop the bot "
        "and check DATABASE_URL and the working folder.",
        database.location,
    )


def _tune_garbage_collector() -> None:
    """Collect garbage less often, and skip what start-up loaded. It saves a tenth of each move."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def _prepare_gateway(bot: Crazy8, settings: Settings) -> None:
    """Check that Discord allows enough new sessions today, and apply its gateway details."""
    follow = settings.discord_api_url is not None
    advised, limit = await discord_internals.find_gateway(bot, follow=follow)
    if limit["remaining"] < len(settings.shard_ids or range(settings.shard_count or advised)):
        raise CannotStart(
            "The bot has used up its connections for the day, and Discord would reset its token "
            f"for more. Start it in {math.ceil(limit['reset_after'] / 60_000)} minutes."
        )
    if isinstance(bot, SharedCrazy8):
        bot.identify_buckets = limit["max_concurrency"]


def _monitoring(bot: Crazy8, settings: Settings) -> AbstractAsyncContextManager[None]:
    if settings.monitor_port is None:
        return nullcontext()
    from bot.app.monitoring import serve_monitoring

    return serve_monitoring(bot, str(settings.monitor_host), settings.monitor_port)
