import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.features.records.service import RecordService
from bot.features.tournaments import store
from bot.features.tournaments.model import Outcome
from bot.games.setup import DAY, HOUR
from bot.storage import backup
from bot.storage.migrate import SCRIPTS
from tests.features.club import organiser
from tests.world import buttons_of, said, text_of


async def test_one_command_posts_a_sign_up_that_lists_those_who_enter(world, cup):
    assert "The sign-up is open" in await cup.open(2)
    assert list(buttons_of(cup.message).values()) == [
        "Enter",
        "Withdraw",
        "How it works",
        "Begin",
        "Cancel",
    ]
    assert "3 stages · 2 rounds a stage" in cup.text
    assert "Entered (2/200)**\nAlice · Bob" in cup.text
    assert "already entered" in await cup.press(world.alice, "Enter")
    assert "withdrawn" in await cup.press(world.alice, "Withdraw")
    assert "aren't in" in await cup.press(world.alice, "Withdraw")
    await cup.settle()
    assert "Entered (1/200)**\nBob" in cup.text
    assert len(world.public()) == 1


async def test_a_sign_up_is_posted_once_however_long_its_edits_fail(world, cup):
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    await cup.open()
    await world.wait(HOUR)
    methods = [call.method for call in world.env.http_requests if "/channels/" in call.path]
    assert methods.count("POST") == 1


async def test_a_rush_of_entries_shares_its_edits(world, cup):
    world.intervals = replace(world.intervals, table_edit_seconds=60)
    await world.restart()
    await cup.open()
    mark = world.mark()
    for member in world.people:
        await cup.press(member, "Enter")
    await world.wait(60)
    assert [call.method for call in world.calls(mark) if "/messages" in call.path] == ["PATCH"]
    assert "(8/200)" in cup.text


async def test_only_the_organiser_or_a_moderator_begins_or_cancels(world, cup):
    await cup.open(3)
    for label in ("Begin", "Cancel"):
        assert "Only the organiser" in await cup.press(world.alice, label)
    assert "Only the organiser" in said(await world.forge(world.alice, f"c8:call-off-yes:{cup.id}"))
    role = world.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    other = world.guild.add_member(world.env.create_user("Olga"), roles=[role])
    assert "It has begun" in await cup.press(other, "Begin")


async def test_it_cannot_begin_with_two_or_twice(world, cup):
    await cup.open(2)
    assert "at least 3 people" in await cup.press(world.moderator, "Begin")
    await cup.press(world.carol, "Enter")
    await cup.press(world.moderator, "Begin")
    assert "already begun" in said(await world.forge(world.moderator, f"c8:begin:{cup.id}"))


async def test_another_servers_buttons_do_nothing(world, cup):
    await cup.open(3)
    world.guild = world.env.create_guild("Elsewhere")
    world.channel = world.guild.create_text_channel("games")
    stranger = world.guild.add_member(world.env.create_user("Stranger"))
    for action in (
        "enter",
        "begin",
        "call-off-yes",
        "standings",
        "withdraw-yes",
        "tournament-rules",
    ):
        assert "no longer exists" in said(await world.forge(stranger, f"c8:{action}:{cup.id}"))


async def test_it_starts_by_itself_at_the_time_typed_even_across_a_restart(world, cup):
    await world.bot.core.preferences.update_person(world.moderator.id, time_zone="Asia/Tokyo")
    start = datetime(2026, 1, 2, 20, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    assert f"<t:{start:.0f}:F>" in await cup.open(3, starts="friday 8pm")
    assert f"<t:{start:.0f}:F>" in cup.text
    await world.restart()
    await world.wait(start - world.now - 60)
    assert (await cup.get()).signing_up
    await world.wait(61)
    assert "Stage 1 of 3" in cup.text


async def test_beginning_ahead_of_the_promised_time_asks_first(world, cup):
    await cup.open(3, starts="in 2 hours")
    assert "Only the organiser" in await cup.press(world.alice, "Begin")
    assert "Only the organiser" in said(await world.forge(world.alice, f"c8:begin-yes:{cup.id}"))
    assert "ahead of its time" in await cup.press(world.moderator, "Begin")
    assert (await cup.get()).signing_up
    assert "It has begun" in await cup.confirm(world.moderator, "Begin", "Begin")


async def test_the_organiser_and_entrants_are_told_how_long_to_allow(world, cup):
    assert "`pace:live`" in await cup.open()
    assert re.search(r"Time to allow: about \d+ (days|weeks)", cup.text)
    assert "`pace:live`" not in await cup.open(pace="live")
    assert re.search(r"Time to allow: about \d+ minutes", cup.text)


async def test_someone_whom_a_moderator_removes_cannot_enter_again(world, cup):
    await cup.open(3)
    assert "out of **Spring Cup**" in await world.admin("remove", player=world.bob)
    assert "no game" in (await world.admin("remove", player=world.dave)).lower()
    await world.bot.services.features[RecordService].privacy.erase(world.bob.id)
    assert "removed you" in await cup.press(world.bob, "Enter")
    await cup.settle()
    assert "Entered (2/200)**\nAlice · Carol" in cup.text


async def links(world, member, channel=None):
    rows = (await world.run(member, "games", channel)).response.message.components
    return {button.label: button.url for row in rows for button in row.children if button.url}


async def test_games_links_the_open_tournaments_with_ones_own_first(world, cup):
    await cup.open(name="Early Cup", starts="in 1 hour")
    await cup.open(1, name="Late Cup", starts="in 2 hours")

    assert list(await links(world, world.bob)) == ["Early Cup", "Late Cup"]
    assert next(iter((await links(world, world.alice)).items())) == (
        "Late Cup",
        cup.message.jump_url,
    )


async def test_a_hidden_channels_tournament_is_shown_only_to_those_who_can_see_it(world, cup):
    lobby, staff = world.channel, [*world.people[:3], world.moderator]
    world.channel = hidden = organiser.hidden_channel(world, "staff", seen_by=staff)
    await cup.begin(3, stages=1)
    assert not await links(world, world.dave, lobby)
    await cup.play_stage()
    world.channel = lobby
    for member, shown in ((world.dave, False), (world.moderator, True)):
        for custom_id in (f"c8:standings:{cup.id}", "c8:tournaments:0:0:open"):
            assert ("Spring Cup" in said(await world.forge(member, custom_id))) == shown
    await world.bot.get_channel(hidden.id).delete()
    await world.env.settle()
    assert "Spring Cup" not in said(await world.forge(world.dave, "c8:tournaments:0:0:open"))


async def test_a_weekly_series_says_when_it_stops_for_lack_of_entrants(world, cup):
    await cup.open(starts="in 1 hour", repeat=True)
    for wait, last in ((HOUR, False), (7 * DAY, False), (7 * DAY, True)):
        await world.wait(wait)
        await cup.settle()
        assert "fewer than three" in cup.text
        assert ("It won't repeat" in cup.text) == last
        cup.id += 1
    assert world.sql("SELECT count(*) FROM tournaments") == [(3,)]


async def test_a_time_that_cannot_be_placed_opens_nothing(world):
    assert "time zone" in await world.admin("tournament", name="Cup", starts="friday 8pm")
    assert world.sql("SELECT * FROM tournaments") == []


async def test_too_few_at_the_starting_time_calls_it_off_and_says_so(world, cup):
    await cup.open(2, starts="in 2 hours")
    await world.wait(2 * HOUR)
    await cup.settle()
    assert "fewer than three" in cup.text
    assert not buttons_of(cup.message)
    assert "fewer than three" in text_of(world.table)
    assert len(world.public()) == 2
    assert world.sql("SELECT * FROM jobs") == []


async def test_a_sign_up_that_nobody_begins_lapses(world, cup):
    await cup.open(3)
    await world.wait(30 * DAY)
    assert (await cup.get()).outcome is Outcome.LAPSED


async def test_a_weekly_tournament_opens_its_next_sign_up_at_its_end_until_one_is_cancelled(
    world, cup
):
    await cup.open(3, starts="in 1 hour", repeat=True, pace="hourly")
    first = await cup.get()
    await world.wait(HOUR)
    await cup.settle()
    assert world.sql("SELECT count(*) FROM tournaments") == [(1,)]
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    cup.id += 1
    assert (await cup.get()).terms.starts_at == first.terms.starts_at + 7 * DAY
    assert "Repeats every week" in cup.text
    assert "(0/200)" in cup.text
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    assert world.sql("SELECT id, ended_at IS NULL FROM tournaments") == [(1, 0), (2, 0)]


async def test_the_starting_time_is_suggested_and_a_weekly_one_keeps_the_zone_typed(world, cup):
    offered = await world.moderator.autocomplete(
        world.channel, "crazy8-admin tournament", "starts", "friday 8pm ET"
    )
    assert "20:00, New York" in offered[0]["name"]
    assert "20:00, New York" in await cup.open(starts=offered[0]["value"], repeat=True)
    terms = (await cup.get()).terms
    assert (terms.time_zone, terms.start_minute) == ("America/New_York", 20 * 60)


async def test_the_sign_up_explains_the_points_and_no_shows(world, cup):
    await cup.open()
    explained = await cup.press(world.dave, "How it works")
    assert "Table of 4: 24 · 16 · 8 · 0" in explained
    assert "withdrawn" in explained


async def test_a_deleted_sign_up_comes_back_with_the_next_change(world, cup):
    await cup.open(1)
    await world.press(world.bob, cup.message, "Enter")
    await cup.settle()
    await cup.message.delete()
    await world.forge(world.carol, f"c8:enter:{cup.id}")
    await cup.settle()
    assert "Alice · Bob · Carol" in cup.text


async def test_a_server_that_has_not_granted_threads_is_told_what_to_grant(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.me, create_public_threads=False)
    await world.env.settle()
    assert "**Create Public Threads**" in await world.admin("tournament", name="Cup")


async def test_a_thread_cannot_hold_a_tournament(world):
    await world.bot.get_channel(world.channel.id).create_thread(
        name="chat", type=discord.ChannelType.public_thread
    )
    await world.env.settle()
    world.channel = world.channel.threads[0]
    assert "ordinary text channel" in await world.admin("tournament", name="Cup")


async def test_rules_that_a_table_of_five_could_not_deal_are_refused_at_once(world):
    await world.admin("defaults", hand_size=25)
    assert "sign-up is open" not in await world.admin("tournament", name="Cup")


async def test_a_blank_name_and_one_tournament_too_many_are_refused(world, cup, monkeypatch):
    assert "a name that people can see" in await world.admin("tournament", name="\u3164")
    monkeypatch.setattr(store, "MOST_OPEN_IN_A_SERVER", 1)
    await cup.open()
    assert "at once" in await world.admin("tournament", name="Another")


async def test_after_a_restore_the_sign_up_shows_who_is_really_in(world, cup):
    await cup.open(1)
    backup.back_up(world.path, copy := world.path.with_name("copy"))
    await cup.press(world.bob, "Enter")
    await cup.settle()
    await world.bot.close()
    backup.restore(copy, world.path)
    await world.restart()
    await cup.settle()
    assert "(1/200)" in cup.text


async def test_a_running_weekly_tournament_from_1_1_does_not_open_its_next_edition_twice(
    world, cup
):
    def link(connection):
        migration = ScriptDirectory(SCRIPTS).get_revision("0009").module
        with Operations.context(MigrationContext.configure(connection)):
            migration._link_next_editions()

    running = await cup.begin(3, stages=1, repeat=True)
    # 1.1 opened this one when the first began.
    await cup.open(starts="in 7 days", repeat=True)
    async with world.bot.database.write() as connection:
        await connection.run_sync(link)
    cup.id = running.id
    await cup.play_stage()
    assert world.sql("SELECT count(*) FROM tournaments") == [(2,)]
    assert "c8:enter:2" in buttons_of(world.dms(world.alice)[-1])
