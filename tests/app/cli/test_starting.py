"""The real process: how it starts, and how it declines to."""

import asyncio
import os
import pty
import signal
import sys
import termios

import pytest

from bot.delivery.permissions import NEEDED, OPTIONAL
from tests.app.cli.playing import Table
from tests.loopback import SYNC, rest, until
from tests.loopback.process import LAUNCHER, START_SECONDS
from tests.loopback.refusals import Refusal
from tests.storage.club import mode_of

WITHOUT_ASYNCPG = """
import sys
sys.modules["asyncpg"] = None
import bot.__main__
"""
WITHOUT_UVLOOP = """
import sys
sys.modules["uvloop"] = None
import bot.__main__
"""
WITH_CLOSED_PORT = """
import os
os.environ["CRAZY8_DISCORD_API_URL"] = "http://127.0.0.1:{}/api/v10"
import bot.__main__
"""
WITH_A_CLOSE_THAT_HANGS = """
import asyncio, bot.app.cli.running as running
running.STOP_SECONDS = 0.2
running.Crazy8.close = lambda self: asyncio.Future()
import bot.__main__
"""


async def refusal(loopback, source="import bot.__main__", **env):
    """The one line, beyond routine logging, that a bot prints as it declines to run."""
    bot = await loopback.process("launcher", env=env)
    (bot.directory / "launcher.py").write_text(source)
    assert await bot.spawn().wait(START_SECONDS) == 1
    (line,) = [line for line in bot.log.splitlines() if " INFO bot." not in line]
    assert line.startswith("Error: ")
    assert "hunter2" not in bot.log
    assert loopback.token not in bot.log
    return line


async def test_it_says_where_things_are_runs_alone_and_registers_only_what_changed(loopback):
    bot = await loopback.start("bot")
    assert f"Database: {bot.database}\n" in bot.log
    assert f"client_id={loopback.bot.id}&scope=bot+applications.commands" in bot.log
    assert f"&permissions={(NEEDED | OPTIONAL).value}\n" in bot.log
    assert {command["name"] for command in loopback.commands} == {
        "crazy8",
        "crazy8-admin",
        "Challenge",
    }

    second = await refusal(loopback, DATABASE_URL=bot.env["DATABASE_URL"])
    assert f"already running on {bot.database}" in second
    assert {request.host for request in loopback.requests()} == {bot.host}
    assert await bot.terminate() == 0

    await bot.start()
    assert loopback.count(SYNC) == 1
    await bot.kill()
    loopback.commands.pop()
    await bot.start()
    assert (loopback.count(SYNC), len(loopback.commands)) == (2, 3)
    assert all(" INFO bot." in line for line in bot.log.splitlines())

    loopback.token = "reset in the portal"
    loopback.gateway.drop()
    assert await bot.wait() == 1
    assert "no longer accepts DISCORD_TOKEN" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_with_no_token_and_no_terminal_it_explains(loopback):
    line = await refusal(loopback, DISCORD_TOKEN="")
    assert "No DISCORD_TOKEN" in line
    assert "Reset Token" in line


async def test_a_rejected_token_is_tried_once(loopback):
    assert "Discord rejected DISCORD_TOKEN" in await refusal(loopback, DISCORD_TOKEN="hunter2")
    assert loopback.count() == 1


async def test_bad_settings_share_one_line(loopback):
    line = await refusal(loopback, DATABASE_URL="mysql://me:hunter2@x/db", CRAZY8_LOG_LEVEL="loud")
    assert "DATABASE_URL: should look like" in line
    assert "CRAZY8_LOG_LEVEL: " in line


async def test_postgresql_without_its_extra_names_the_extra(loopback, closed_port):
    url = f"postgresql://me:hunter2@127.0.0.1:{closed_port}/db"
    assert 'pip install ".[postgres]"' in await refusal(loopback, WITHOUT_ASYNCPG, DATABASE_URL=url)


async def test_an_unreachable_discord_is_named(loopback, closed_port):
    assert "Can't reach Discord" in await refusal(loopback, WITH_CLOSED_PORT.format(closed_port))


@pytest.mark.parametrize(
    ("code", "reason", "remedy"),
    [
        (50240, "You cannot remove this app's Entry Point command", "Switch off Activities"),
        (50035, "Invalid Form Body", "Must be 100 or fewer in length"),
    ],
)
async def test_refused_commands_get_discords_reason(loopback, monkeypatch, code, reason, remedy):
    refused = Refusal(400)
    refused.body = {"code": code, "message": reason}
    if code == 50035:
        refused.body["errors"] = {"0": {"description": {"_errors": [{"message": remedy}]}}}

    def refuse(*_):
        raise refused

    monkeypatch.setitem(rest.ROUTES, SYNC, refuse)
    line = await refusal(loopback)
    assert f"Discord refused the slash commands (HTTP 400, code {code})" in line
    assert reason in line
    assert remedy in line


async def test_it_refuses_a_mistyped_path_and_announces_a_new_database(loopback):
    bot = await loopback.process("bot", env={"DATABASE_URL": "sqlite:///games.db"})
    await bot.start()
    assert (
        f"WARNING bot.app.cli.running: Created a new, empty database at {bot.directory}" in bot.log
    )
    line = await refusal(loopback, DATABASE_URL=f"sqlite:///{bot.directory}/gmaes.db")
    assert f"there is one at {bot.directory}/games.db" in line
    assert not list(bot.directory.glob("gmaes*"))


async def test_it_never_makes_the_identify_that_would_reset_its_token(loopback):
    loopback.gateway.identifies = 1000
    assert "Start it in 1440 minutes" in await refusal(loopback)
    assert loopback.gateway.identifies == 1000


async def test_sigterm_ends_it_even_if_closing_hangs(loopback):
    bot = await loopback.process("launcher")
    (bot.directory / "launcher.py").write_text(WITH_A_CLOSE_THAT_HANGS)
    await bot.start()
    assert await bot.terminate() == 1
    assert "Stopping took too long" in bot.log


@pytest.fixture
def terminal():
    screen, device = pty.openpty()
    os.set_blocking(screen, False)
    with open(screen, "r+b", buffering=0) as person, open(device, "r+b", buffering=0) as program:  # noqa: PTH123
        yield person, program


async def test_on_a_terminal_it_asks_for_the_token_unseen_and_saves_it(loopback, terminal):
    (person, program), shown = terminal, bytearray()
    bot = await loopback.process("bot", env={"DISCORD_TOKEN": ""})
    saved = bot.directory / ".env"
    saved.write_bytes("# Zoë’s\r\nDISCORD_TOKEN=\r\nCRAZY8_LOG_LEVEL=INFO".encode("utf-16"))
    saved.chmod(0o644)

    def shows(text):
        shown.extend(person.read() or b"")
        return text in shown

    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", LAUNCHER, bot.host, "bot"),
        **dict.fromkeys(("stdin", "stdout", "stderr"), program),
        cwd=bot.directory,
        env=bot.env | {"CRAZY8_DISCORD_API_URL": f"http://{bot.host}/api/v10"},
        start_new_session=True,
    )
    try:
        await until(lambda: shows(b"hidden") and not echoes(program), START_SECONDS)
        person.write(f" {loopback.token} \n".encode())
        await until(lambda: shows(b"Invite link") and bot.connected, START_SECONDS)
        process.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(process.wait(), 15) == 0
    finally:
        if process.returncode is None:
            process.kill()
    assert shows(b"Reset Token")
    assert not shows(loopback.token.encode())
    assert mode_of(saved) == 0o600
    assert saved.read_text("utf-8") == (
        f"# Zoë’s\nDISCORD_TOKEN={loopback.token}\nCRAZY8_LOG_LEVEL=INFO\n"
    )


def echoes(device):
    return termios.tcgetattr(device)[3] & termios.ECHO


@pytest.mark.slow
async def test_it_plays_and_stops_without_uvloop(loopback):
    table, bot = Table(loopback), await loopback.process("launcher")
    (bot.directory / "launcher.py").write_text(WITHOUT_UVLOOP)
    await bot.start()
    assert await (await table.deal()).move()
    assert await bot.terminate() == 0
