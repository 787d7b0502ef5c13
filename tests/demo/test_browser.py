from playwright.async_api import expect

from tests.demo.browser import settled

IS_DRAWN = "images => images.map(image => image.naturalWidth > 0)"


async def test_a_round_is_played_by_clicks_and_the_page_ends_the_demo(seat, demo):
    await seat.open(await demo.start("--no-browser"))
    page = seat.page
    await expect(seat.hand).to_contain_text("Only you can see this")
    await expect(seat.hand).not_to_contain_text("-#")
    for pictures in ("img.custom-emoji", "img.embed-image"):
        assert set(await seat.hand.locator(pictures).evaluate_all(IS_DRAWN)) == {True}

    assert await seat.play_until("won round 1") >= 8
    await expect(seat.messages.filter(has_text="won round 1").first).to_contain_text("Pip")

    await settled(page)
    await page.get_by_text("More", exact=True).click()
    await page.get_by_role("button", name="End preview session").click()
    assert await demo.outcome() == (0, "")
    assert demo.databases() == []
