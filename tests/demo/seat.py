"""A person at the demo's page, who acts only by real clicks."""

import re

from playwright.async_api import expect

from tests.demo.browser import settled

PATIENCE_MS = 30_000
YOUR_TURN = re.compile(r"Your turn in #games")


class Seat:
    def __init__(self, page):
        expect.set_options(timeout=PATIENCE_MS)
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.newest = self.messages.last
        self.hand = self.newest.filter(has_text=YOUR_TURN)
        self.errors = []
        page.on("pageerror", self._note)

    def _note(self, error):
        self.errors.append(error)

    async def open(self, url):
        await self.page.goto(url)
        await settled(self.page)

    async def switch_to(self, name):
        await self.page.get_by_label("Viewing as").select_option(label=name)
        await settled(self.page)

    async def click(self, button):
        """Click once, and return whether that reached the bot."""
        await settled(self.page)
        async with self.page.expect_response(_is_click) as answer:
            await button.click()
        receipt = await (await answer.value).json()
        await settled(self.page)
        return receipt["dispatched"]

    async def press(self, label):
        return await self.click(self.page.get_by_role("button", name=label).last)

    async def play(self):
        """Press the hand's first move, which must be in sight without scrolling."""
        button = self.hand.locator("button.component-button").first
        await expect(button).to_be_in_viewport()
        before = await self.hand.text_content()
        assert await self.click(button)
        await expect(self.newest).not_to_have_text(before)

    async def play_until(self, text):
        """Play whichever seat is on turn until a message says `text`; return the moves made."""
        moves, done = 0, self.messages.filter(has_text=text)
        other = self.newest.filter(has_text=re.compile(r"@\w+, your turn"))
        while True:
            await done.or_(self.hand).or_(other).first.wait_for()
            if await done.count():
                return moves
            if await self.hand.count():
                await self.play()
                moves += 1
            elif name := re.search(r"@(\w+), your turn", await self.newest.inner_text()):
                await self.switch_to(name[1])


def _is_click(response):
    request = response.request
    return request.url.endswith("/api/action") and request.post_data_json["kind"] == "click"
