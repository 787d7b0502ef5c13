import asyncio
import logging
import os
import socket

import discord
import pytest
from click.testing import CliRunner

from bot.app.cli import main
from bot.settings import VARIABLES
from tests.loopback import Loopback


@pytest.fixture
def closed_port():
    """A loopback port that is kept from other programs, and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, with none of the bot's settings in the environment."""
    for name in list(os.environ):
        if name.upper() in VARIABLES:
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def crazy8(folder, closed_port, monkeypatch):
    """Runs a short command in this process. Discord is a closed port unless it is given one."""
    nowhere = f"http://127.0.0.1:{closed_port}/api/v10"
    monkeypatch.setattr(discord.http.Route, "BASE", nowhere)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)

    async def run(*arguments, **env):
        env = {"CRAZY8_DISCORD_API_URL": nowhere} | env
        words = [str(argument) for argument in arguments]
        return await asyncio.to_thread(
            CliRunner(env=env, catch_exceptions=False).invoke, main, words
        )

    yield run
    logging.getLogger("bot").setLevel(logging.NOTSET)


@pytest.fixture
async def loopback():
    async with Loopback(rate_limits=False) as loopback:
        yield loopback
        assert not loopback.violations
