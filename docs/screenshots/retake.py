"""Retake the README's picture: `python -m docs.screenshots.retake`.

With `--all DIR`, also save every main screen there, at phone and desktop width.
It needs the `test` extra and Chromium.
"""

import asyncio
import io
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import click
from PIL import Image, ImageDraw

from bot.app.demo.room import open_room
from bot.app.demo.window import Window
from docs.screenshots import scenes
from tests.app.demo.browser import NoBrowser, chromium, settled

HERO = Path(__file__).with_name("hero.png")
EVENING = datetime(2026, 6, 5, 19, 30, tzinfo=UTC)
WIDTHS = {"phone": 390, "desktop": 900}
SCALE = 2
MARGIN = 16 * SCALE


async def shoot(browser, scene, widths):
    """Each of a scene's messages at each width, as {(name, width): image}."""
    shots = {}
    with patch("bot.games.lobby.new_seed", return_value=scenes.SEEDS[scene]):
        async with open_room(EVENING, computer_delay_seconds=0) as room:
            async for name, viewer, message in scene(room):
                channel = room.channel if message.guild else viewer.user.dm_channel
                async with Window(room, [viewer], channel) as window:
                    async for width, image in _photograph(browser, window, message, widths):
                        shots[name, width] = image
    return shots


async def _photograph(browser, window, message, widths):
    async with await browser.new_page(device_scale_factor=SCALE, timezone_id="UTC") as page:
        await page.goto(window.url)
        for width in widths:
            await page.set_viewport_size({"width": width, "height": 1600})
            await settled(page)
            picture = await page.locator(f'article[data-message-id="{message.id}"]').screenshot()
            yield width, Image.open(io.BytesIO(picture)).convert("RGB")


def side_by_side(images):
    """The images in a row, each on a phone-shaped panel with round corners."""
    width, height = images[0].width, max(image.height for image in images) + 2 * MARGIN
    row = Image.new("RGBA", (len(images) * (width + MARGIN) - MARGIN, height))
    for number, image in enumerate(images):
        left = number * (width + MARGIN)
        panel = (left, 0, left + width - 1, height - 1)
        ImageDraw.Draw(row).rounded_rectangle(panel, MARGIN, fill=image.getpixel((0, 0)))
        row.paste(image, (left, MARGIN))
    return row


async def retake(folder):
    async with chromium() as browser:
        shots = await shoot(browser, scenes.hero, [WIDTHS["phone"]])
        side_by_side(list(shots.values())).save(HERO, optimize=True)
        for scene in scenes.SEEDS if folder else ():
            shots = await shoot(browser, scene, WIDTHS.values())
            for name in {name for name, _ in shots}:
                for device, width in WIDTHS.items():
                    shots[name, width].save(folder / f"{name}-{device}.png")


@click.command(help=__doc__)
@click.option("--all", "folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def main(folder):
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    try:
        asyncio.run(retake(folder))
    except NoBrowser as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
