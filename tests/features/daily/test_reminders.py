"""The daily deal's reminder. The simulated clock starts at a midnight."""

import json

import pytest

from bot.games.setup import DAY, HOUR
from tests.features.daily.test_playing import daily, played
from tests.features.records.test_privacy import erase, export, traces
from tests.world import buttons_of, moves_on, said

pytestmark = pytest.mark.usefixtures("quick_yardstick")


def reminders(world):
    return [dm for dm in world.dms(world.alice) if "daily deal is ready" in dm.content]


async def ask_at_noon(world):
    await world.wait(12 * HOUR)
    attempt, _ = await played(world, world.alice)
    return await attempt.press("Remind me daily")


async def test_nobody_is_reminded_unasked(world):
    await played(world, world.alice)
    await world.wait(2 * DAY)
    assert world.dms(world.alice) == []


async def test_it_comes_a_day_later_even_after_a_restart_and_deals_in_one_tap(world):
    assert f"each day at <t:{int(world.now + 12 * HOUR)}:t>" in said(await ask_at_noon(world))
    await world.restart()
    await world.wait(DAY - 60)
    assert reminders(world) == []
    await world.wait(60)
    (reminder,) = reminders(world)
    await world.press(world.alice, reminder, "Play today's deal")
    assert moves_on(world.dms(world.alice)[-1])


async def test_it_stops_by_itself_after_three_are_ignored_and_says_so(world):
    await ask_at_noon(world)
    await world.wait(6 * DAY)
    assert ["last reminder" in dm.content for dm in reminders(world)] == [False, False, True]
    assert world.sql("SELECT * FROM daily_reminders") == []
    assert world.sql("SELECT * FROM jobs WHERE kind = 'daily-reminder'") == []


async def test_playing_keeps_it_going_and_spares_that_days_reminder(world):
    await ask_at_noon(world)
    await world.wait(3 * DAY + 18 * HOUR)
    await daily(world, world.alice)
    await world.wait(7 * HOUR)
    assert len(reminders(world)) == 3
    await world.wait(DAY)
    assert ["last reminder" in dm.content for dm in reminders(world)][2:] == [True, False]


async def test_one_tap_stops_it_and_a_second_does_no_harm(world):
    await ask_at_noon(world)
    await world.wait(DAY)
    for _ in range(2):
        stopped = await world.press(world.alice, reminders(world)[0], "Stop reminders")
        assert "No more reminders" in said(stopped)
    await world.wait(2 * DAY)
    assert len(reminders(world)) == 1


async def test_it_waits_for_the_end_of_quiet_hours(world):
    await world.run(world.alice, "settings", quiet_hours="11:00-15:00", time_zone="UTC")
    await ask_at_noon(world)
    await world.wait(DAY + 2 * HOUR)
    assert reminders(world) == []
    await world.wait(HOUR)
    assert len(reminders(world)) == 1


async def test_a_holiday_is_left_in_peace_and_counts_as_nothing_ignored(world):
    await ask_at_noon(world)
    await world.bot.services.preferences.update_person(
        world.alice.id, away_until=world.now + 4.5 * DAY
    )
    await world.wait(5 * DAY)
    assert ["last reminder" in dm.content for dm in reminders(world)] == [False]


async def test_an_outage_of_days_brings_one_reminder(world):
    await ask_at_noon(world)
    await world.restart(down_seconds=3 * DAY + HOUR)
    await world.wait(HOUR)
    assert len(reminders(world)) == 1


async def test_without_dms_it_is_refused_with_advice_that_works(world):
    shown = await world.run(world.alice, "settings", notices="channel")
    attempt, _ = await played(world, world.alice)
    assert "**Turns by DM**" in said(await attempt.press("Remind me daily"))
    await world.press(world.alice, shown.response, "Turns by DM")
    assert "I'll DM you" in said(await world.forge(world.alice, "c8:daily-reminder:1"))
    assert "Stop reminders" in buttons_of((await world.run(world.alice, "daily")).response).values()


async def test_it_is_exported_and_deleted(world):
    await ask_at_noon(world)
    (row,) = json.loads(await export(world, world.alice))["daily_reminders"]
    assert row["user_id"] == world.alice.id
    await erase(world, world.alice)
    assert traces(world, world.alice.id, "Alice") == set()
    await world.wait(2 * DAY)
    assert reminders(world) == []
