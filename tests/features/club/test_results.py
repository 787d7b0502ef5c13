"""The results channel."""

import pytest

from bot.games.setup import DAY
from tests.features.club import organiser
from tests.features.club.organiser import (
    close_season,
    quick_match,
    results_channel,
    score,
    set_club,
)
from tests.world import text_of


def lines_in(world, channel):
    return [text_of(message).replace("\u00a0", " ") for message in world.public(channel)]


async def test_a_match_between_people_gets_one_line(world):
    results = await results_channel(world)
    game = await quick_match(world)
    await world.restart()
    await world.wait(60)
    assert lines_in(world, results) == [
        f"🥇 **Alice** 10 · Bob 0 · <#{world.channel.id}> · Match #{game.id}"
    ]
    assert world.sql("SELECT * FROM club_duties") == world.sql("SELECT * FROM jobs") == []


async def test_a_first_place_that_is_no_win_gets_no_medal(world):
    results = await results_channel(world)
    await world.deal_rigged("5H 6H", "KH KS", top="4H")
    await world.type_move()
    await world.type_move()
    await world.press(world.bob, (await world.run(world.bob, "leave")).response, "Leave the match")
    await world.wait(0)
    (line,) = lines_in(world, results)
    assert line.startswith("Alice 0 · Bob (left)")


async def test_names_stay_text_and_nobody_is_pinged(world):
    world.people[0] = world.alice = world.guild.add_member(
        world.env.create_user("al"), nick="**@everyone** <@1>"
    )
    results = await results_channel(world)
    await quick_match(world)
    (sent,) = [r for r in world.calls() if r.path == f"/channels/{results.id}/messages"]
    assert sent.json["allowed_mentions"] == {"parse": []}
    assert "\\*\\*\\@\u200beveryone\\*\\* \\<" in sent.json["content"]


async def test_a_match_against_computers_or_with_no_result_gets_none(world):
    results = await results_channel(world)
    await quick_match(world, computers=1)
    await world.deal()
    await world.admin("end")
    await world.wait(60)
    assert lines_in(world, results) == []


@pytest.mark.parametrize("cached", [True, False], ids=["cached", "on another shard"])
@pytest.mark.parametrize(
    ("place", "announced"),
    [
        ("channel", True),
        ("thread", True),
        ("private thread", False),
        ("hidden channel", False),
        ("thread of a hidden channel", False),
        ("hidden from one role", False),
    ],
)
async def test_only_what_everyone_could_see_is_announced(world, place, announced, cached):
    results, channel, players = await results_channel(world), world.channel, world.people[:2]
    if "hidden channel" in place:
        channel = organiser.hidden_channel(world, seen_by=players)
    if "one role" in place:
        channel = organiser.hidden_channel(world, from_=world.guild.create_role("Guests"))
    if "thread" in place:
        private = "private" in place
        channel = await organiser.thread_in(world, channel, private=private, members=players)
    await organiser.deal_quick_match(world, channel)
    if not cached:
        world.monkeypatch.setattr(world.bot, "get_guild", lambda guild_id: None)
    await organiser.play_out(world, channel)
    assert len(lines_in(world, results)) == announced


async def test_lines_wait_out_a_failure_and_a_restart_and_keep_their_order(world):
    results = await results_channel(world)
    path = f"/channels/{results.id}/messages"
    world.env.inject_error("POST", path, status=503, times=2)
    first, second = await quick_match(world), await quick_match(world)
    assert lines_in(world, results) == []
    await world.restart()
    await world.wait(300)
    assert [line.split("#")[-1] for line in lines_in(world, results)] == [
        str(first.id),
        str(second.id),
    ]
    nonces = [r.json["nonce"] for r in world.calls() if r.path == path]
    assert nonces == [nonces[0]] * 3 + [nonces[-1]] != [nonces[0]] * 4


async def test_a_line_that_cannot_be_sent_for_a_day_is_dropped(world):
    results = await results_channel(world)
    world.env.inject_error("POST", f"/channels/{results.id}/messages", status=503, times=None)
    await quick_match(world)
    await world.restart(DAY)
    await world.wait(1)
    assert world.sql("SELECT * FROM club_duties") == []


async def test_a_deleted_results_channel_turns_results_off(world):
    results = await results_channel(world)
    await world.bot.get_channel(results.id).delete()
    await quick_match(world)
    assert "**Results channel** · Off" in await set_club(world)


async def test_a_moderator_is_told_when_the_bot_can_no_longer_post(world):
    results = await results_channel(world)
    me = world.bot.get_guild(world.guild.id).me
    await world.bot.get_channel(results.id).set_permissions(me, send_messages=False)
    await quick_match(world)
    assert world.sql("SELECT * FROM club_duties") == []
    assert "I can't post results until I have **Send Messages**" in await set_club(world)


async def test_a_channel_is_refused_unless_both_the_moderator_and_the_bot_can_post(world):
    theirs = organiser.channel_denying(world, world.moderator, "send_messages")
    ours = organiser.channel_denying(world, organiser.bot_role(world), "send_messages")
    assert "You can't post in that channel" in await set_club(world, results=theirs)
    assert "**Send Messages**" in await set_club(world, results=ours)
    assert world.sql("SELECT * FROM clubs") == []


async def test_turning_results_off(world):
    results = await results_channel(world)
    assert "just one" in await set_club(world, results=results, turn_off="results")
    await set_club(world, turn_off="results")
    await quick_match(world)
    assert lines_in(world, results) == []


async def test_a_seasons_podium_is_posted_in_the_servers_language(world):
    results = await results_channel(world)
    await score(world, {world.alice: 100, world.bob: 20})
    await world.admin("defaults", language="de")
    await close_season(world)
    (podium,) = lines_in(world, results)
    assert "Saison 1" in podium
    assert podium.index("🥇 **Alice**") < podium.index("🥈 **Bob**")


async def test_a_season_closed_in_the_results_channel_is_announced_there_once(world):
    results = await results_channel(world)
    await close_season(world, results)
    assert len(lines_in(world, results)) == 1


async def test_only_moderators_have_the_command(world):
    assert "crazy8-admin club" in world.moderator.available_commands(world.channel)
    assert "crazy8-admin club" not in world.alice.available_commands(world.channel)


async def test_club_names_each_channel_whose_results_are_left_out_and_why(world):
    guests = world.guild.create_role("Guests")
    games = organiser.hidden_channel(world, "cards", from_=guests)
    staff = organiser.hidden_channel(world, seen_by=[world.moderator])
    unseen = organiser.hidden_channel(world, "owners")
    assert "No results" not in await set_club(world)
    await results_channel(world)
    shown = await set_club(world)
    assert f"<#{games.id}>: **View Channel** is off there for <@&{guests.id}>." in shown
    assert f"<#{staff.id}>: **View Channel** is off there for @everyone." in shown
    assert str(unseen.id) not in shown
    assert f"No results from <#{world.channel.id}>" not in shown
