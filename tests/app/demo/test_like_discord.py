"""Where simcord's page would behave otherwise than Discord does."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from bot.app.demo.room import open_room
from bot.app.demo.serving import live_table
from tests.app.demo.test_live_table import START, behind_the_page


@asynccontextmanager
async def at_the_demo(seat):
    async with open_room(START, 0) as room, live_table(room, lambda: START) as window:
        await seat.open(window.url)
        await seat.go_to("games")
        yield room, window


async def test_menus_follow_their_message(seat, errors_logged):
    async with at_the_demo(seat):
        await seat.type_command("/crazy8 leaderboard")
        await expect(seat.newest).to_contain_text("Against people")
        menus, board = seat.newest.locator(".select-trigger"), seat.newest.locator(".embed-card")
        for old, new in (("By rating", "By wins"), ("By wins", "By points"), ("points", "By wins")):
            await seat.choose(old, new)
            await expect(board).to_contain_text(new)
            await expect(menus).to_have_text([new, "All time", "All rule sets", "This server"])
        await seat.choose("This server", "Against hard computers")
        await expect(board).to_contain_text("Against hard computers")
        await seat.choose("Against hard computers", "This server")
        await expect(board).to_contain_text("Against people")
        await expect(menus).to_have_text(["By wins", "All time", "All rule sets", "This server"])


async def test_a_typed_time_a_channel_and_the_champions_role_read_as_given(seat, errors_logged):
    async with at_the_demo(seat) as (room, window):
        morgan, channel = room.moderator, room.channel
        await seat.switch_to("Morgan")
        async with behind_the_page(window):
            await room.run(morgan, "settings", time_zone="New York")
            await morgan.slash(channel, "crazy8-admin tournament", name="Cup", starts="friday 8pm")
            results, champion = room.guild.channels["tournament"], room.guild.roles["Champion"]
            await morgan.slash(channel, "crazy8-admin club", results=results, champion=champion)
        await expect(seat.messages.filter(has_text="Entered (0/")).to_contain_text("8:00 PM")
        await expect(seat.newest.locator(".mention")).to_have_text(["#tournament", "@Champion"])
        await expect(seat.newest).not_to_contain_text("⚠️")


async def test_a_button_far_up_the_channel_stays_put_while_it_is_held(seat, errors_logged):
    async with at_the_demo(seat):
        await seat.go_to("house-rules")
        assert await seat.press("House rules")
        await seat.newest.hover()
        await seat.page.mouse.wheel(0, -5000)
        deal, channel = seat.messages.get_by_role("button", name="Deal"), "#channel-timeline"
        await expect(seat.page.locator(channel)).to_have_js_property("scrollTop", 0)
        await deal.hover()
        await seat.page.mouse.down()
        await seat.page.dispatch_event(channel, "scroll")
        await seat.page.mouse.up()
        await expect(seat.messages.filter(has_text="Round 1").last).to_be_in_viewport()


async def test_a_dms_dot_stays_until_it_is_read(seat, errors_logged):
    async with at_the_demo(seat) as (room, window):
        unread = seat.page.locator("#channels .dm.unread")
        await expect(unread).to_have_count(0)
        async with behind_the_page(window):
            dm = room.people[0].user.dm_channel
            await room.bot.get_partial_messageable(dm.id).send("Your turn")
        await expect(unread).to_have_count(1)
        await seat.go_to("tournament")
        await expect(unread).to_have_count(1)
        await seat.go_to("Your DMs")
        await expect(unread).to_have_count(0)
