from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial

from playwright.async_api import expect

from bot.app.demo import members
from bot.app.demo.room import open_room
from bot.app.demo.serving import live_table
from bot.games import lobby
from docs.screenshots.scenes import move

START = datetime(2030, 3, 4, 9, tzinfo=UTC)
SHORT_MATCH = "23"
"""A seed whose first round is short and reaches the target."""


@asynccontextmanager
async def behind_the_page(window):
    """Use the simulation directly, then redraw."""
    async with window.turnstile:
        hurried, window.env.settle_timeout = window.env.settle_timeout, 5
        await window.env.settle()
        yield
        window.env.settle_timeout = hurried
        window.redraw()


async def overtake_next_click(page, window, change=None):
    """Redraw, after any change, while the page's next click is on its way."""

    async def overtake(route):
        async with behind_the_page(window):
            if change:
                await change()
        await route.continue_()

    await page.route("**/api/action", overtake, times=1)


async def test_it_outlasts_idling_overtaken_clicks_a_match_and_a_rematch(
    seat, monkeypatch, errors_logged
):
    monkeypatch.setattr(lobby, "new_seed", lambda: SHORT_MATCH)
    now, page = START, seat.page
    async with open_room(now, 0) as room, live_table(room, lambda: now) as window:
        await seat.open(window.url)
        await expect(seat.hand).to_contain_text("3/4/30")

        now += timedelta(hours=19)
        await expect(seat.hand).to_contain_text("in 5 hours")

        await overtake_next_click(page, window)
        await seat.play()
        async with behind_the_page(window):
            assert (await room.game()).match.step > 0
            while await room.game():
                await move(room)

        await seat.go_to("games")
        assert await seat.press("Rematch")
        await seat.go_to("Your DMs")
        async with behind_the_page(window):
            assert (await room.game()).checkpoint.round_number == 1
        assert room.env.errors == []


async def test_a_visitor_edits_a_rule_set_and_plays_it(seat, monkeypatch, errors_logged):
    monkeypatch.setattr(lobby, "new_seed", lambda: SHORT_MATCH)
    async with open_room(START, 0) as room, live_table(room, lambda: START) as window:
        await seat.open(window.url)
        await seat.go_to("house-rules")
        await expect(seat.newest).to_contain_text("Mau-Mau")
        host, channel = room.people[0], room.guild.channels["house-rules"]
        seven_players = partial(host.slash, channel, "crazy8 start", computers=6)
        await overtake_next_click(seat.page, window, seven_players)
        assert not await seat.press("Deal"), "the lobby changed under this click"

        assert await seat.press("House rules")
        await seat.choose("Start from a set", "Pesten")
        await expect(seat.newest).to_contain_text("Rules: Pesten")
        assert await seat.press("Deal")
        await expect(seat.messages.filter(has_text="Pesten · 1 round")).to_be_visible()
        assert await seat.press("My hand")
        await seat.play()
        assert room.env.errors == []


async def test_simulated_members_play_a_tournament_to_its_podium(seat, monkeypatch, errors_logged):
    monkeypatch.setattr(lobby, "new_seed", lambda: SHORT_MATCH)
    monkeypatch.setattr(members, "NAMES", members.NAMES[:3])
    monkeypatch.setattr(members, "THINKING_SECONDS", 0)
    await seat.page.set_viewport_size({"width": 390, "height": 720})
    async with open_room(START, 0) as room, live_table(room, lambda: START) as window:
        await seat.open(window.url)
        await seat.go_to("tournament")
        await expect(seat.newest).to_contain_text("Entered (3/")
        assert await seat.press("Begin")

        await expect(seat.newest).to_contain_text("3 players · 2 stages")
        await seat.page.get_by_role("link", name="Table 1").last.click()
        await expect(seat.newest).to_contain_text("Result of this table")
        assert room.env.errors == []
