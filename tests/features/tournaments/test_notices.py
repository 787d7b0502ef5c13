"""What entrants are told before, between and after their matches, and how they get back in."""

import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import scoring, sign_up, stages, timetable
from bot.features.tournaments.model import Outcome, Terms
from bot.games import departures
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import DAY, HOUR, MINUTE, Pace, Setup
from tests.features.club import organiser
from tests.world import buttons_of, said, text_of


def rang(world, message):
    """Whether a message was sent so as to ring a phone."""
    sends = (call for call in reversed(world.calls()) if call.method == "POST")
    sent = next(call.json for call in sends if (call.json or {}).get("content") == message.content)
    return not sent.get("flags", 0) & 1 << 12


async def test_a_dm_is_opened_at_enter_and_not_at_the_deal(world, cup):
    await cup.open(3)
    assert world.sql("SELECT count(dm_channel_id) FROM people") == [(3,)]
    mark = world.mark()
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    assert world.dms(world.alice)
    assert not [call for call in world.calls(mark) if call.path == "/users/@me/channels"]


@pytest.mark.parametrize(("pace", "ahead"), [("live", 15 * MINUTE), ("daily", DAY)])
async def test_entrants_are_reminded_once_and_can_withdraw_there(world, cup, pace, ahead):
    await cup.open(4, pace=pace, starts="in 3 days")
    await world.wait(3 * DAY - ahead - MINUTE)
    assert world.dms(world.alice) == []
    await world.wait(2 * MINUTE)
    await world.restart()
    await cup.settle()
    (reminder,) = world.dms(world.alice)
    assert "**Spring Cup** starts <t:" in reminder.content
    assert rang(world, reminder)
    await world.press(world.alice, reminder, "Withdraw")
    await world.wait(ahead)
    assert len((await cup.get()).tables[0].entrants) == 3


async def test_those_whom_no_dm_reaches_share_one_mention(world, cup):
    await cup.open(3, starts="in 2 hours", pace="live")
    world.close_dms(world.alice)
    await world.bot.core.preferences.update_person(world.bob.id, dm_notices=False)
    await world.wait(2 * HOUR - 10 * MINUTE)
    _, called = world.public()
    assert {user.id for user in called.mentions} == {world.alice.id, world.bob.id}
    assert len(world.dms(world.carol)) == 1


async def test_everyone_hears_their_place_and_enters_the_next_one_in_one_tap(world, cup):
    await cup.begin(3, stages=1, repeat=True, pace="live")
    await cup.play_stage()
    rows = scoring.standings(await cup.get())
    for row, medal in zip(rows, "🥇🥈🏁", strict=True):
        last = world.dms(world.member(row.entrant.user_id))[-1]
        assert f"{medal} Your result: Place {row.place} with {row.points} points" in last.content
        assert f"**{rows[0].entrant.player.name}** wins **Spring Cup**" in last.content
    for member in (world.alice, world.bob):
        if member is world.bob:
            world.guild.remove_member(member)
        answer = said(await world.press(member, world.dms(member)[-1], "Enter the next one"))
        assert ("You're in" in answer) == (member is world.alice)
    cup.id += 1
    await cup.settle()
    assert "(1/200)**\nAlice" in cup.text


async def test_a_dm_does_not_enter_someone_who_can_no_longer_see_the_channel(world, cup):
    world.channel = organiser.hidden_channel(world, seen_by=[world.moderator, *world.people])
    await cup.open(1, starts="in 1 hour", repeat=True)
    await world.wait(HOUR + MINUTE)
    guild = world.bot.get_guild(world.guild.id)
    alice = await guild.fetch_member(world.alice.id)
    await guild.get_channel(world.channel.id).set_permissions(alice, view_channel=False)
    await world.env.settle()
    answer = await world.press(world.alice, world.dms(world.alice)[-1], "Enter the next one")
    assert "Only people who can see" in said(answer)


async def test_a_cancellation_and_a_removal_are_told_without_ringing(world, cup):
    await cup.open(3)
    await world.admin("remove", player=world.bob)
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    (removed,), (cancelled,) = world.dms(world.bob), world.dms(world.alice)
    assert "A moderator removed you from **Spring Cup**" in removed.content
    assert "Cancelled" in cancelled.content
    assert [rang(world, removed), rang(world, cancelled)] == [False, False]


async def test_after_nine_hours_down_a_live_start_is_put_off_and_everyone_is_told(world, cup):
    await cup.open(3, pace="live", starts="in 2 hours")
    planned = (await cup.get()).terms.starts_at
    await world.restart(9 * HOUR)
    await cup.settle()
    for member in (world.alice, world.moderator):
        (told,) = world.dms(member)
        assert "put off" in told.content
        assert f"<t:{int(planned + DAY)}:F>" in told.content
        assert ("Withdraw" in buttons_of(told).values()) == (member is world.alice)
    assert f"<t:{int(planned + DAY)}:F>" in cup.text
    await world.wait(planned + DAY - world.now + 1)
    assert "starts <t:" in cup.told(world.alice)
    assert (await cup.get()).stage == 1


async def test_a_weekly_one_skips_the_week_instead(world, cup):
    await cup.open(3, pace="live", starts="in 2 hours", repeat=True)
    await world.restart(9 * HOUR)
    await cup.settle()
    (told,) = world.dms(world.alice)
    assert "I was offline" in told.content
    assert "Enter the next one" in buttons_of(told).values()


async def test_nine_hours_down_in_its_first_stage_crown_nobody(world, cup):
    await cup.begin(3, pace="live")
    await world.restart(9 * HOUR)
    await cup.settle()
    assert (await cup.get()).outcome is Outcome.OFFLINE
    assert "I was offline" in cup.told(world.alice)


async def test_someone_late_is_seated_from_the_next_stage_unless_there_is_none(world, cup):
    await cup.begin(3, stages=2)
    answer = await cup.press(world.dave, "Enter late")
    assert "You're in from stage 2" in answer
    assert "1 table is still playing" in answer
    await cup.play_stage()
    assert len((await cup.get()).stage_tables[0].entrants) == 4
    assert "Enter late" not in buttons_of(cup.message).values()
    assert "last stage" in said(await world.forge(world.people[5], f"c8:enter:{cup.id}"))


async def test_a_no_show_comes_back_by_the_button_in_their_dm(world, cup):
    first = await cup.begin(6, stages=2, pace="live")
    deserted, waiting = first.tables
    await world.bot.core.games.change(waiting.game_id, stop_the_clock)
    while (await cup.get()).tables[0].playing:
        await world.wait(2 * MINUTE)
    index = deserted.entrants[0]
    late = world.member(first.entrants[index].user_id)
    assert "from stage 2" in said(await world.press(late, world.dms(late)[-1], "Come back"))
    await cup.play_table(waiting)
    await world.wait(MINUTE)
    assert set((await cup.get()).stage_tables[0].entrants) == {index, *waiting.entrants}


def stop_the_clock(game):
    game.clock = replace(game.clock, alarm_at=game.clock.alarm_at + DAY)


async def test_a_holiday_covers_a_sign_up_that_is_dealt_while_it_lasts(world, cup):
    await cup.open(4, stages=1, rounds=1)
    await world.run(world.dave, "away", days=3)
    await cup.press(world.moderator, "Begin")
    await cup.settle()
    (told,) = world.dms(world.dave)
    assert "You're on holiday" in told.content
    assert not rang(world, told)
    await cup.play_stage()
    assert "Your result" not in text_of(world.dms(world.dave)[-1])
    assert "Tournaments" not in await world.ask(world.dave, "stats")


async def test_a_no_show_at_the_last_table_has_a_minute_to_come_back(world, cup):
    (table,) = (await cup.begin(3, stages=2, pace="live")).tables
    world.game_id = table.game_id
    while not (game := await world.game()).status.over:
        if game.waiting_on in (world.alice.id, None):
            await world.wait(20)
        else:
            await world.type_move(cup.thread(table))
    await world.wait(15)
    back = await world.press(world.alice, world.dms(world.alice)[-1], "Come back")
    assert "from stage 2" in said(back)
    await world.wait(MINUTE)
    after = await cup.get()
    assert (after.stage, len(after.stage_tables[0].entrants)) == (2, 3)


async def test_someone_who_leaves_a_match_can_come_back_before_it_ends(world, cup):
    (table,) = (await cup.begin(4, stages=2)).tables
    assert "already entered" in await cup.press(world.alice, "Enter late")
    await world.bot.core.games.change(
        table.game_id, lambda game: departures.leave(game, world.alice.id, world.now)
    )
    assert "from stage 2" in await cup.press(world.alice, "Enter late")
    assert "already entered" in await cup.press(world.alice, "Enter late")
    await cup.play_table(table)
    assert len((await cup.get()).stage_tables[0].entrants) == 4
    assert "Withdrawn" not in "".join(map(text_of, world.public(cup.thread(table))))


async def test_a_sign_up_that_opens_late_still_has_a_reminder(world, cup):
    await cup.open(3, pace="daily", starts="in 23 hours")
    await world.wait(22 * HOUR - MINUTE)
    assert world.dms(world.alice) == []
    await world.wait(2 * MINUTE)
    assert "starts <t:" in cup.told(world.alice)


async def test_the_standings_never_promise_a_finish_in_the_past(world, cup):
    (table,) = (await cup.begin(3, stages=2, pace="live")).tables
    await world.bot.core.games.change(table.game_id, stop_the_clock)
    await world.wait(HOUR)
    assert int(re.search(r"should finish <t:(\d+)", cup.text)[1]) >= world.now


async def test_a_removed_winner_is_on_no_podium_and_is_not_invited_back(world, cup):
    first, second = (await cup.begin(6, stages=1, repeat=True)).tables
    await cup.play_table(first)
    winner = world.member(scoring.standings(await cup.get())[0].entrant.user_id)
    await world.admin("remove", player=winner)
    await cup.play_table(second)
    await world.wait(5)
    assert winner.id not in [row.entrant.user_id for row in scoring.podium(await cup.get())]
    assert "removed you" in world.dms(winner)[-1].content


async def test_a_tables_thread_is_kept_for_its_next_stage(world, cup):
    first, _ = (await cup.begin(6, stages=2)).tables
    await cup.play_table(first)
    assert "is kept for" in said(await world.run(world.people[7], "start", cup.thread(first)))


def test_a_table_that_everyone_has_left_earns_nobody_points():
    tournament = a_sign_up(Terms("Cup", Setup(), 1), entrants=6)
    stages.draw(tournament, 1)
    stages.withdraw(tournament, *tournament.tables[0].entrants)
    assert not any(row.points for row in scoring.standings(tournament))


def test_a_start_that_is_put_off_keeps_its_time_when_the_clocks_change():
    paris = ZoneInfo("Europe/Paris")
    saturday, sunday = (datetime(2027, 3, day, 20, tzinfo=paris).timestamp() for day in (27, 28))
    terms = Terms("Cup", Setup(pace=Pace.LIVE), 1, saturday, time_zone="Europe/Paris")
    tournament = a_sign_up(terms, entrants=3)
    timetable.advance(tournament, saturday + HOUR)
    assert tournament.terms.starts_at == sunday == saturday + 23 * HOUR


def a_sign_up(terms, entrants):
    tournament = sign_up.open_sign_up(terms, Place(1, 2, "Club", "cards", "en"), 1, 0)
    for number in range(1, entrants + 1):
        sign_up.enter(tournament, Player(number, f"Player {number}"))
    return tournament
