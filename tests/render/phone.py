"""Any screen as a phone's browser draws it, so that DMs can be measured and photographed too."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import pytest
from discord import MessageFlags

from bot.app.demo.room import open_room
from bot.app.demo.window import Window
from bot.delivery.payload import to_send
from tests.app.demo.browser import NoBrowser, chromium, settled
from tests.render.positions import NOW

WIDTH = 390
PAGE_SCREENS = 20
TALL = 15_000
"""The page scrolls to its newest message, so it must be tall enough for all of them."""


@dataclass
class Phone:
    room: object
    page: object

    def say(self, language="en", **look):
        return replace(self.room.bot.services.voice, language=language, **look)

    async def measure(self, screens, script, ephemeral=False):
        """What a script finds in each screen's element."""
        found = []
        for at in range(0, len(screens), PAGE_SCREENS):
            async with self.showing(screens[at : at + PAGE_SCREENS], ephemeral=ephemeral) as shown:
                found += [await message.evaluate(script) for message in shown]
        return found

    @asynccontextmanager
    async def showing(self, screens, *, ephemeral=False):
        """Post the screens in the simulated channel, and yield the element of each."""
        room, sent = self.room, []
        channel = room.bot.get_partial_messageable(room.channel.id)
        for screen in screens:
            # A message in between gives each screen its own avatar and name, as a new DM has.
            await room.people[0].send(room.channel, ".")
            sent.append(await channel.send(**to_send(screen)))
        for message in sent if ephemeral else ():
            stored = room.env.backend.get_message(channel.id, message.id)
            stored.flags |= MessageFlags(ephemeral=True).value
            viewer = {"id": str(room.people[0].id), "username": "Alice"}
            stored.interaction_metadata = {"id": "1", "type": 3, "user": viewer}
        async with Window(room, room.people[:1], room.channel) as window:
            await self.page.goto(window.url)
            await settled(self.page)
            await self.page.wait_for_function("[...document.images].every(i => i.complete)")
            yield [self.page.locator(f'article[data-message-id="{m.id}"]') for m in sent]


@asynccontextmanager
async def open_phone(scale=1):
    async with chromium() as browser, open_room(datetime.fromtimestamp(NOW, UTC), 0) as room:
        viewport = {"width": WIDTH, "height": TALL}
        yield Phone(room, await browser.new_page(viewport=viewport, device_scale_factor=scale))


@asynccontextmanager
async def a_phone():
    """Not a fixture, since the simulated clock must be set and put back in one task."""
    try:
        async with open_phone() as phone:
            yield phone
    except NoBrowser as reason:
        pytest.skip(str(reason))
