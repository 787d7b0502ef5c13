"""What entrants are told before, between and after their matches, and how they get back in."""

from dataclasses import replace

import pytest

from bot.features.tournaments import scoring
from bot.features.tournaments.model import Outcome
from bot.games.setup import DAY, HOUR, MINUTE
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
