"""A person at the demo's page, who acts only by real clicks."""

from playwright.async_api import expect

from tests.app.demo.browser import settled

PATIENCE_MS = 30_000
YOUR_TURN = "Your turn in #"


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

    async def go_to(self, channel):
        entry = self.page.get_by_label("Channels").get_by_role("button", name=channel)
        await entry.click()
        await expect(entry).to_have_attribute("aria-current", "true")
        await settled(self.page)

    async def type_command(self, command):
        box = self.page.locator("#channel-composer-input")
        await box.fill(command)
        await self.page.get_by_role("option", name=command).first.click()
        await self.page.keyboard.press("Enter")

    async def click(self, button):
        """Click once, and return whether that reached the bot."""
        await settled(self.page)
        async with self.page.expect_response(_is_click) as answer:
            await button.click()
        receipt = await (await answer.value).json()
        await settled(self.page)
        return receipt["dispatched"]

    async def press(self, label):
        return await self.click(self.page.locator("article").get_by_role("button", name=label).last)

    async def choose(self, shown, option):
        """Choose from the newest menu that now shows these words."""
        await settled(self.page)
        await self.page.locator(".select-trigger").filter(has_text=shown).last.click()
        await self.page.get_by_role("option", name=option).first.click()
        await settled(self.page)

    async def play(self):
        """Press the hand's first move, which must be in sight without scrolling."""
        button = self.hand.locator("button.component-button").first
        await expect(button).to_be_in_viewport()
        before = await self.hand.text_content()
        assert await self.click(button)
        await expect(self.newest).not_to_have_text(before)

    async def play_until(self, text):
        """Play each turn until a message says `text`; return the moves made."""
        moves, done = 0, self.messages.filter(has_text=text)
        while True:
            await done.or_(self.hand).first.wait_for()
            if await done.count():
                return moves
            await self.play()
            moves += 1


def _is_click(response):
    request = response.request
    return request.url.endswith("/api/action") and request.post_data_json["kind"] == "click"
