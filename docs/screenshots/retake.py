"""Retake the pictures in the README and the guides: `python -m docs.screenshots.retake`.

With `--all DIR`, also save every main screen there, at phone and desktop width.
It needs the `test` extra and Chromium.
"""

import asyncio
import io
import itertools
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import click
from PIL import Image, ImageDraw

from bot.app.demo.room import open_room
from bot.app.demo.window import Window
from docs.screenshots import scenes
from tests.app.demo.browser import NoBrowser, chromium, settled
from tests.simulation import waiting_only_for

HERE = Path(__file__).parent
PICTURES = {
    "hero": ("turn", "closing", "standings"),
    "lobby": ("lobby",),
    "editor": ("editor",),
    "turn": ("turn",),
    "tournament": ("sign-up", "standings"),
    "table": ("table",),
}
"""Each file, with the screens that it shows side by side."""
IN_THE_MANUAL = (scenes.turn, scenes.menus, scenes.rivalry, scenes.tournament)
EVENING = datetime(2026, 6, 5, 19, 30, tzinfo=UTC)
WIDTHS = {"phone": 390, "desktop": 900}
SCALE = 2
MARGIN = 16 * SCALE


async def shoot(browser, scene, widths):
    """Each of a scene's messages at each width, as {(name, width): image}."""
    shots = {}
    seeds = map(str, itertools.count(scenes.SEEDS[scene]))
    with (
        patch("bot.games.lobby.new_seed", side_effect=seeds),
        patch("simcord.Env._schedule_timer", waiting_only_for(0.01)),
    ):
        async with open_room(EVENING, computer_delay_seconds=0) as room:
            async for name, viewer, message in scene(room):
                in_server = message.guild and room.guild.channels[message.channel.name]
                channel = in_server or viewer.user.dm_channel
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
    shots, phone = {}, WIDTHS["phone"]
    async with chromium() as browser:
        for scene in scenes.SEEDS if folder else IN_THE_MANUAL:
            shots |= await shoot(browser, scene, WIDTHS.values() if folder else [phone])
    for picture, names in PICTURES.items():
        row = side_by_side([shots[name, phone] for name in names])
        row.save(HERE / f"{picture}.png", optimize=True)
    for name in {name for name, _ in shots} if folder else ():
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
