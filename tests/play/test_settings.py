"""The settings screen, and giving it quiet hours and a place."""

from tests.world import buttons_of, said


async def person(world, member):
    return await world.bot.services.preferences.person(member.id)


async def test_each_switch_is_described_as_it_stands(world):
    shown = await world.run(world.alice, "settings")
    assert "✅ **Pictures**\n-# Your hand is a picture." in said(shown)
    shown = await world.press(world.alice, shown.response, "Pictures")
    assert "❌ **Pictures**\n-# Your hand is text only." in said(shown)
    assert "Live and hourly games ignore them" in said(shown)


async def test_obvious_turns_is_an_option_and_a_switch(world):
    shown = await world.run(world.alice, "settings", obvious_turns=True)
    assert "✅ **Auto-play one-suit turns**" in said(shown)
    assert (await person(world, world.alice)).play_obvious
    await world.press(world.alice, shown.response, "Auto-play one-suit turns")
    assert not (await person(world, world.alice)).play_obvious


async def test_a_zone_without_hours_is_kept_and_shown_with_its_time(world):
    await world.run(world.alice, "settings", time_zone="Mumbai")
    text = await world.ask(world.alice, "settings")
    assert "India Standard Time (Kolkata) · `Asia/Kolkata`\n-# It is 05:30 there now." in text


async def test_hours_given_before_the_zone_are_kept(world):
    text = await world.ask(world.alice, "settings", quiet_hours="11-7")
    assert "23:00–07:00" in text
    assert "need your `time_zone`" in text
    assert (await person(world, world.alice)).quiet is None
    assert "need your" not in await world.ask(world.alice, "settings", time_zone="Seattle")
    quiet = (await person(world, world.alice)).quiet
    assert (quiet.start_minute, quiet.end_minute, quiet.zone) == (1380, 420, "America/Los_Angeles")


async def test_an_ambiguous_place_is_asked_about_and_nothing_else_is_lost(world):
    asked = await world.run(
        world.alice, "settings", quiet_hours="22-7", time_zone="San Juan", pictures=False
    )
    assert "Which is yours?" in said(asked)
    assert (await person(world, world.alice)).time_zone is None
    await world.press(world.alice, asked.response, "20:00 · San Juan, Puerto Rico")
    alice = await person(world, world.alice)
    assert (alice.quiet.zone, alice.quiet.minutes, alice.pictures) == (
        "America/Puerto_Rico",
        540,
        False,
    )


async def test_a_smaller_namesake_is_one_tap_away(world):
    saved = await world.run(world.alice, "settings", time_zone="London")
    assert "Europe/London" in said(saved)
    assert "c8:zone:America/Toronto" in buttons_of(saved.response)


async def test_bad_hours_or_an_unknown_place_lose_nothing_else(world):
    text = await world.ask(world.alice, "settings", quiet_hours="8-22", time_zone="Oslo")
    assert "up to 12 hours" in text
    text = await world.ask(
        world.alice, "settings", quiet_hours="1-8", time_zone="*Xyzzy* @everyone"
    )
    assert "I don't know the place “\\*Xyzzy\\* \\@\u200beveryone”" in text
    quiet = (await person(world, world.alice)).quiet
    assert (quiet.zone, quiet.minutes) == ("Europe/Oslo", 420)


async def test_refused_hours_get_a_short_answer_that_lists_what_was_saved(world):
    asked = await world.run(
        world.alice, "settings", quiet_hours="8-22", time_zone="Oslo", pictures=False
    )
    assert not asked.response.embeds
    saved, warning = said(asked).split("\n\n")
    assert saved.splitlines() == [
        "Your other changes are saved.",
        "🕑 Time zone · Central European Time (Oslo)",
        "❌ Pictures",
    ]
    assert warning.startswith("⚠️ Write quiet hours")
    assert list(buttons_of(asked.response).values()) == ["Set quiet hours"]
    assert "saved" not in await world.ask(world.alice, "settings", quiet_hours="8-22")


async def test_off_clears_the_zone_and_keeps_the_hours(world):
    (choice,) = await world.alice.autocomplete(world.channel, "crazy8 settings", "time_zone", "off")
    for typed in ("off", " None ", choice["name"], choice["value"]):
        await world.run(world.alice, "settings", quiet_hours="22-7", time_zone="Oslo")
        text = await world.ask(world.alice, "settings", time_zone=typed)
        assert (await person(world, world.alice)).time_zone is None
        assert "22:00–07:00\n⚠️ These are kept" in text


async def test_typing_another_place_changes_only_the_place(world):
    asked = await world.run(world.alice, "settings", time_zone="Bonn")
    assert "only a smaller town called “Bonn”" in said(asked)
    form = await world.press(world.alice, asked.response, "Type another place")
    assert len(form.modal["components"]) == 1
    await world.alice.submit_modal(form, {"place": "Seattle"})
    alice = await person(world, world.alice)
    assert (alice.time_zone, alice.quiet_start_minute) == ("America/Los_Angeles", None)


async def test_a_forged_zone_is_not_stored(world):
    assert "don't know" in said(await world.forge(world.alice, "c8:zone:../../etc/passwd"))
    assert (await person(world, world.alice)).time_zone is None


async def test_suggestions_show_the_place_and_its_time(world):
    choices = await world.alice.autocomplete(world.channel, "crazy8 settings", "time_zone", "mumb")
    assert choices[0] == {"name": "Mumbai, India · 05:30 · Asia/Kolkata", "value": "Asia/Kolkata"}
