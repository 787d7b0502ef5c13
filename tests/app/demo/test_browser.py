from playwright.async_api import expect

from tests.app.demo.browser import settled

IS_DRAWN = "images => images.map(image => image.naturalWidth > 0)"


async def test_a_round_is_played_by_clicks_and_the_page_ends_the_demo(seat, demo):
    await seat.open(await demo.start("--no-browser"))
    page = seat.page
    await expect(seat.hand).to_contain_text("Pip")
    await expect(seat.messages).to_have_count(1)
    await expect(seat.hand).not_to_contain_text("Only you can see this")
    await expect(page.locator("#action-status")).to_be_hidden()
    await expect(seat.hand).not_to_contain_text("-#")
    for pictures in ("img.custom-emoji", "img.embed-image"):
        assert set(await seat.hand.locator(pictures).evaluate_all(IS_DRAWN)) == {True}

    assert await seat.play_until("won round 1") == 4
    await expect(seat.newest).to_contain_text("Round 2")

    await seat.newest.get_by_role("link", name="Table").click()
    await expect(seat.newest).to_contain_text("My hand")
    await seat.switch_to("Bob")
    await seat.go_to("Your DMs")
    await expect(seat.messages).to_have_count(0)
    await seat.switch_to("Morgan")
    await seat.type_command("/crazy8-admin defaults")
    await expect(seat.newest).to_contain_text("Only you can see this")
    await expect(seat.newest).to_contain_text("Classic")

    await settled(page)
    await page.get_by_text("More", exact=True).click()
    await page.get_by_role("button", name="End preview session").click()
    assert await demo.outcome() == (0, "")
    assert demo.databases() == []
