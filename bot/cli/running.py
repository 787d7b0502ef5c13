"""`crazy8 run`: connect, play until told to stop, then drain."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.cli.logs import start_logging
from bot.cli.token import PORTAL, require_token
from bot.client import Crazy8
from bot.delivery.failures import CALL_FAILED, describe
from bot.errors import CannotStart
from bot.settings import Settings, load_settings

LOGIN_SECONDS = 120


def run_bot() -> None:
    """Run the bot with the operator's settings."""
    settings = load_settings()
    token = require_token(settings)
    start_logging(settings.log_level, (token, settings.database_url.password))
    asyncio.run(_run_until_stopped(settings, token))


def use_api_url(settings: Settings) -> None:
    """Send REST calls through the operator's proxy, if there is one."""
    if settings.discord_api_url:
        discord.http.Route.BASE = str(settings.discord_api_url).rstrip("/")


@contextmanager
def plain_discord_faults() -> Iterator[None]:
    """Turn a failure to reach or log in to Discord into one line."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(
            f"Discord rejected DISCORD_TOKEN. Get a new one with Reset Token at {PORTAL}, "
            "and put it in .env or the environment."
        ) from None
    except discord.ConnectionClosed as error:
        raise CannotStart(
            f"Discord closed the gateway with code {error.code}. "
            "Check DISCORD_TOKEN and the CRAZY8_SHARD settings."
        ) from None
    except CALL_FAILED as error:
        raise CannotStart(
            f"Can't reach Discord ({describe(error)}). Check the network and try again."
        ) from None


async def _run_until_stopped(settings: Settings, token: str) -> None:
    use_api_url(settings)
    bot = Crazy8(settings)
    stopped = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    async with bot:
        playing = asyncio.create_task(_play(bot, settings, token))
        playing.add_done_callback(lambda _: stopped.set())
        await stopped.wait()
        if not bot.shards:
            playing.cancel()
    playing.cancel()
    await asyncio.wait([playing])
    if not playing.cancelled():
        playing.result()


async def _play(bot: Crazy8, settings: Settings, token: str) -> None:
    with plain_discord_faults():
        async with asyncio.timeout(LOGIN_SECONDS):
            await bot.login(token)
            if settings.discord_api_url:
                # discord.py otherwise goes to its built-in gateway address whenever it identifies.
                _, gateway, _ = await bot.http.get_bot_gateway()
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        await bot.connect()
