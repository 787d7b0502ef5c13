"""Tell me when a table opens. The simulated clock starts at a midnight."""

import json

from bot.features.alerts import service
from bot.games.setup import DAY, HOUR, MINUTE
from tests.features.club.organiser import thread_in
from tests.features.records.test_privacy import erase, export, traces
from tests.world import buttons_of, said

ASK = "Tell me when a table opens"


async def ask(world, member, channel=None):
    games = await world.run(member, "games", channel)
    return await world.press(member, games.response, ASK)


def alerts(world, channel=None):
    return [m for m in world.public(channel) if "A table has opened" in m.content]


def mentioned(world, channel=None):
    return [sorted(user.name for user in m.mentions) for m in alerts(world, channel)]


async def open_table(world, channel=None):
    await world.seat(1, channel)
    await world.wait(MINUTE)


async def test_those_who_asked_are_mentioned_once_and_join_in_one_tap(world):
    assert f"<#{world.channel.id}>" in said(await ask(world, world.bob))
    await ask(world, world.alice)
    await ask(world, world.carol)
    await world.seat(1)
    await world.restart()
    await world.wait(HOUR)
    assert mentioned(world) == [["Bob", "Carol"]]
    assert not alerts(world)[0].flags.silent
    await world.press(world.bob, alerts(world)[0], "Join")
    assert world.bob.id in (await world.game()).user_ids


async def test_a_table_costs_nothing_where_nobody_has_asked(world):
    await ask(world, world.bob, world.guild.create_text_channel("other"))
    await world.seat(1)
    assert world.sql("SELECT * FROM jobs WHERE kind = 'table-alert'") == []
    assert ASK not in buttons_of((await world.bob.user.slash("crazy8 games")).response).values()


async def test_a_person_hears_once_a_day_whatever_the_channel(world):
    other, third = (world.guild.create_text_channel(name) for name in ("other", "third"))
    for channel in (world.channel, other, third):
        await ask(world, world.bob, channel)
    await open_table(world)
    await world.wait(DAY - HOUR)
    await open_table(world, other)
    await world.wait(HOUR)
    await open_table(world, third)
    assert [mentioned(world, c) for c in (world.channel, other, third)] == [
        [["Bob"]],
        [],
        [["Bob"]],
    ]


async def test_one_tap_turns_off_only_the_tappers_own_alert(world):
    await ask(world, world.bob)
    await ask(world, world.carol)
    await open_table(world)
    for member in (world.bob, world.bob, world.dave):
        assert "won't tell you" in said(
            await world.press(member, alerts(world)[0], "Stop table alerts")
        )
    assert world.sql("SELECT user_id FROM table_alerts") == [(world.carol.id,)]
    assert ASK in buttons_of((await world.run(world.bob, "games")).response).values()


async def test_quiet_hours_put_it_off_for_as_long_as_the_table_has_room(world):
    for member, hours in ((world.bob, "23-7"), (world.carol, "23-9")):
        await world.run(member, "settings", quiet_hours=hours, time_zone="UTC")
        await ask(world, member)
    await open_table(world)
    assert mentioned(world) == []
    await world.wait(7 * HOUR)
    await world.run(world.bob, "join")
    await world.run(world.alice, "deal")
    await world.wait(3 * HOUR)
    assert mentioned(world) == [["Bob"]]


async def test_nobody_hears_of_a_game_that_they_could_not_join(world):
    await ask(world, world.carol)
    await world.forge(world.dave, "c8:alone:usual")
    await world.deal(2)
    await world.wait(HOUR)
    assert mentioned(world) == []
    assert world.sql("SELECT alerted_at FROM table_alerts") == [(0,)]


async def test_a_holiday_is_left_in_peace_and_someone_who_left_is_forgotten(world):
    for member in (world.bob, world.carol, world.dave):
        await ask(world, member)
    await world.bot.services.preferences.update_person(world.bob.id, away_until=world.now + DAY)
    world.guild.remove_member(world.carol)
    await open_table(world)
    assert mentioned(world) == [["Dave"]]
    assert (world.carol.id,) not in world.sql("SELECT user_id FROM table_alerts")


async def test_a_failed_message_is_sent_again_with_the_same_nonce(world):
    await ask(world, world.bob)
    await world.seat(1)
    mark, path = world.mark(), f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=503, times=1)
    await world.wait(2 * MINUTE)
    first, second = (call.json["nonce"] for call in world.calls(mark) if call.path == path)
    assert first == second
    assert mentioned(world) == [["Bob"]]


async def test_a_crowd_takes_turns(world, monkeypatch):
    monkeypatch.setattr(service, "MOST_MENTIONS", 2)
    for member in world.people[1:4]:
        await ask(world, member)
    await open_table(world)
    await world.run(world.alice, "leave")
    await world.wait(DAY)
    await open_table(world)
    assert mentioned(world) == [["Bob", "Carol"], ["Bob", "Dave"]]


async def test_a_table_in_a_thread_counts_as_its_channels(world):
    await ask(world, world.bob)
    thread = await thread_in(world, world.channel)
    await open_table(world, thread)
    await world.press(world.bob, alerts(world, thread)[0], "Stop table alerts")
    assert world.sql("SELECT * FROM table_alerts") == []


async def test_it_is_exported_and_deleted(world):
    await ask(world, world.bob)
    (row,) = json.loads(await export(world, world.bob))["table_alerts"]
    assert (row["guild_id"], row["channel_id"]) == (world.guild.id, world.channel.id)
    await erase(world, world.bob)
    assert traces(world, world.bob.id, "Bob") == set()
