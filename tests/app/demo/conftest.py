import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.app.demo.browser import NoBrowser, chromium
from tests.app.demo.seat import Seat

ROOT = Path(__file__).resolve().parents[3]
PATIENCE_SECONDS = 60
LAPTOP, ZONE = {"width": 1280, "height": 680}, "America/New_York"
SHORT_ROUND = "18"
"""A computer leads, and the round is short for someone who always presses their first button."""


class Demo:
    """`crazy8 demo` as a real process, with its own working and temporary directories."""

    def __init__(self, folder):
        self.folder, self.temporary = folder, folder / "tmp"
        self.temporary.mkdir()
        self.process = None

    async def launch(self, *arguments, first="", **variables):
        """Start the command, after running the Python statement `first` in its process."""
        self.process = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-c",
                f"{first}\nfrom bot.app.cli import main; main()",
                "demo",
                *arguments,
            ),
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(self.temporary)} | variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )

    async def start(self, *arguments, **variables):
        """Start the command on a known shuffle, and return the address that it prints."""
        fix_shuffle = f"from bot.games import lobby; lobby.new_seed = lambda: {SHORT_ROUND!r}"
        await self.launch(*arguments, first=fix_shuffle, **variables)
        line = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE_SECONDS)
        assert line, await self.outcome()
        return line.decode().split()[-1]

    async def outcome(self):
        """The exit code and standard error."""
        _, errors = await asyncio.wait_for(self.process.communicate(), PATIENCE_SECONDS)
        return self.process.returncode, errors.decode()

    def databases(self):
        return list(self.folder.rglob("*.db"))


@pytest.fixture
async def demo(tmp_path):
    demo = Demo(tmp_path)
    yield demo
    if demo.process:
        with suppress(ProcessLookupError):
            demo.process.kill()
        await demo.process.wait()


@pytest.fixture
async def seat():
    """A page the size of a small laptop's, on a computer that isn't on UTC."""
    try:
        async with chromium() as browser:
            seat = Seat(await browser.new_page(viewport=LAPTOP, timezone_id=ZONE))
            yield seat
            assert seat.errors == []
    except NoBrowser as reason:
        pytest.skip(str(reason))
