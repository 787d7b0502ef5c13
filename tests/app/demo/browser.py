"""Headless Chromium that stays off the network, for the demo's tests and the screenshots."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


class NoBrowser(Exception):
    """Neither PATH nor Playwright has a Chromium."""


@asynccontextmanager
async def chromium():
    """The Chromium on PATH, or else Playwright's own."""
    async with async_playwright() as playwright:
        path = next(
            filter(None, map(shutil.which, (*NAMES, playwright.chromium.executable_path))), None
        )
        if path is None:
            raise NoBrowser("no Chromium on PATH; `playwright install chromium` fetches one")
        async with await playwright.chromium.launch(
            executable_path=Path(path), args=FLAGS
        ) as browser:
            yield browser


async def settled(page):
    """Wait until Preview has drawn what it has and will take a click."""
    await page.wait_for_function("() => window.simcordPreview?.ready")
