import asyncio
import signal
import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


async def test_without_the_extra_one_line_says_what_to_install(demo):
    await demo.launch(first="import sys; sys.modules['simcord'] = None")
    code, errors = await demo.outcome()
    assert code == 1
    assert errors.count("\n") == 1
    assert 'pip install ".[demo]"' in errors


@posix_only
async def test_it_opens_a_browser_ignores_the_operators_settings_and_stops_on_ctrl_c(demo):
    (demo.folder / ".env").write_text("DISCORD_TOKEN=not a token\nCRAZY8_SHARD_COUNT=none\n")
    opened, browser = demo.folder / "opened", demo.folder / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    url = await demo.start(
        BROWSER=str(browser), DISCORD_TOKEN="nor this", DATABASE_URL="sqlite:///real.db"
    )
    assert url.startswith("http://127.0.0.1:")
    async with asyncio.timeout(30):
        while not opened.exists():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert opened.read_text().strip() == url
    assert [path.parent.parent for path in demo.databases()] == [demo.temporary]

    demo.process.send_signal(signal.SIGINT)
    assert await demo.outcome() == (0, "")
    assert list(demo.temporary.iterdir()) == []
