"""Seasons that close by themselves. simcord's clock starts on 1 January 2026."""

from datetime import datetime

import discord
import pytest

from bot.features.club.model import next_month
from bot.games.setup import DAY, HOUR
from tests.features.club.organiser import close_season, results_channel, score, set_club
from tests.features.records.scoring import second_server
from tests.world import text_of


def utc(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


def closed(world):
    return [number for (number,) in world.sql("SELECT number FROM seasons ORDER BY ended_at")]


@pytest.mark.parametrize(
    ("now", "end"),
    [
        ("2026-01-01T00:00", "2026-02-01T00:00"),
        ("2026-01-31T23:59", "2026-02-01T00:00"),
        ("2028-02-29T12:00", "2028-03-01T00:00"),
        ("2026-12-15T00:00", "2027-01-01T00:00"),
    ],
)
def test_a_season_ends_when_the_month_does(now, end):
    assert next_month(utc(now)) == utc(end)


async def test_each_month_closes_a_season_and_an_empty_one_runs_on(world):
    results = await results_channel(world)
    assert f"<t:{int(utc('2026-02-01T00:00'))}:f>" in await set_club(world, monthly_seasons=True)
    await score(world, {world.alice: 100, world.bob: 20})
    await world.wait(30 * DAY)
    assert closed(world) == []
    await world.wait(DAY)
    assert closed(world) == [1]
    await world.wait(30 * DAY)
    await score(world, {world.bob: 100, world.alice: 20})
    assert closed(world) == [1]
    await world.wait(30 * DAY)
    first, second = map(text_of, world.public(results))
    assert "Season 1 goes to **Alice**" in first
    assert "Season 2 goes to **Bob**" in second


async def test_months_missed_while_the_bot_was_down_close_one_season(world):
    await set_club(world, monthly_seasons=True)
    await score(world, {world.alice: 100, world.bob: 20})
    await world.restart(100 * DAY)
    await world.wait(1)
    await score(world, {world.alice: 100, world.bob: 20})
    await world.wait(DAY)
    assert closed(world) == [1]


async def test_closing_by_hand_keeps_the_date_and_turning_off_drops_it(world):
    before = await set_club(world, monthly_seasons=True)
    await close_season(world)
    assert await set_club(world) == before
    await score(world, {world.alice: 100, world.bob: 20})
    await set_club(world, monthly_seasons=False)
    await world.wait(40 * DAY)
    assert (closed(world), world.sql("SELECT * FROM jobs")) == ([1], [])


async def test_a_server_that_discord_fails_for_is_tried_again_and_holds_up_no_other(world):
    other, channel, *_ = second_server(world, world.alice, world.bob)
    await set_club(world, monthly_seasons=True)
    manager = other.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    await other.add_member(world.moderator.user, roles=[manager]).slash(
        channel, "crazy8-admin club", monthly_seasons=True
    )
    for guild in (world.guild, other):
        await score(world, {world.alice: 100, world.bob: 20}, guild=guild)
    failing = f"/guilds/{world.guild.id}/members/{world.alice.id}"
    world.env.inject_error("GET", failing, status=503, times=2)
    await world.wait(31 * DAY)
    await world.wait(1)
    assert world.sql("SELECT guild_id FROM seasons") == [(other.id,)]
    await world.wait(HOUR)
    assert closed(world) == [1, 1]
