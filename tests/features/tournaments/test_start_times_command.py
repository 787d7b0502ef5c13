"""`starts` through the real command. The simulated clock starts on Thursday 1 January 2026."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest


def stamp(local, zone="America/New_York"):
    return int(datetime.fromisoformat(f"2026-{local}").replace(tzinfo=ZoneInfo(zone)).timestamp())


async def suggested(world, typed):
    command = "crazy8-admin tournament"
    return await world.moderator.autocomplete(world.channel, command, "starts", typed)


@pytest.mark.parametrize("submitted", ["name", "value"])
async def test_a_suggestion_opens_the_sign_up_for_the_time_that_it_shows(world, cup, submitted):
    await world.run(world.moderator, "settings", time_zone="Paris", language="fr")
    assert len(await suggested(world, "")) == 7
    (choice,) = await suggested(world, "demain 20h")
    assert choice["name"] == "vendredi 2 janvier, 20:00, Paris"
    assert choice["name"] in await cup.open(starts=choice[submitted])
    assert f"<t:{stamp('01-02 20:00', 'Europe/Paris')}:F>" in cup.text


async def test_a_refusal_opens_nothing_and_what_it_lists_is_accepted(world, cup):
    assert "“sharp”" in await world.admin("tournament", name="Cup", starts="friday 8pm ET sharp")
    refusal = await world.admin("tournament", name="Cup", starts="friday 10:30 ET")
    assert world.sql("SELECT * FROM tournaments") == []
    morning, evening = refusal.split("`")[1::2]
    assert evening == "Friday 2 January, 22:30, New York"
    assert f"<t:{stamp('01-02 10:30')}:F>" in await cup.open(starts=morning)


@pytest.mark.parametrize(
    ("typed", "weeks"),
    [
        ("6 March 8pm ET", ("03-06 20:00", "03-13 20:00")),
        ("1 March 02:30 ET", ("03-01 02:30", "03-08 03:30", "03-15 02:30")),
    ],
)
async def test_a_weekly_tournament_keeps_its_wall_clock_time(world, cup, typed, weeks):
    await cup.open(starts=typed, repeat=True, pace="live")
    for week in weeks:
        ((cup.id,),) = world.sql("SELECT max(id) FROM tournaments")
        assert f"<t:{stamp(week)}:F>" in cup.text
        await world.wait(stamp(week) - world.now)
        await cup.settle()
