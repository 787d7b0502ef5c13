"""Share, on a board, a record and a score sheet."""

import pytest

from bot.games.setup import MINUTE
from tests.features.club import organiser
from tests.features.records.scoring import score, second_server
from tests.world import buttons_of, said, text_of


@pytest.fixture
async def match(world):
    return await score(world, {world.alice: 100, world.bob: 20}, times=2)


async def share(world, member, command, channel=None, **options):
    shown = await world.run(member, command, channel, **options)
    return said(await world.press(member, shown.response, "Share"))


@pytest.mark.parametrize("command", ["leaderboard", "stats", "history"])
async def test_the_channel_sees_it_under_the_sharers_name_and_nobody_is_pinged(
    world, match, command
):
    options = {"stats": {"player": world.alice}, "history": {"match": match.id}}.get(command, {})
    assert await share(world, world.carol, command, **options) == "Shared with the channel."
    (post,) = world.public()
    assert post.content == "📣 Shared by **Carol**"
    assert "Alice" in text_of(post)
    assert "You" not in text_of(post)
    assert world.calls()[-1].json["allowed_mentions"] == {"parse": []}
    for custom_id in buttons_of(post):
        assert "Alice" in said(await world.press(world.dave, post, custom_id=custom_id))
    assert [text_of(message) for message in world.public()] == [text_of(post)]


async def test_it_is_in_the_servers_language_whatever_the_sharers(world, match):
    await world.admin("defaults", language="de")
    await share(world, world.alice, "leaderboard", by="wins")
    assert "Bestenliste" in text_of(world.table) or "Rangliste" in text_of(world.table)


async def test_a_long_boards_row_has_room_for_share_and_my_rank(world):
    crowd = [world.guild.add_member(world.env.create_user(f"Player {n}")) for n in range(35)]
    for at in range(0, 35, 7):
        await score(world, {who: at + n for n, who in enumerate(crowd[at : at + 7])})
    shown = await world.run(crowd[0], "leaderboard", by="points", page=2)
    assert {"Share", "My rank", "Previous", "Next"} <= set(buttons_of(shown.response).values())
    await world.press(crowd[0], shown.response, "Share")
    assert "Page 2 of 4" in text_of(world.table)
    assert "**Player 0** · 0 points 👈" in text_of(world.table)


async def test_there_is_no_share_in_a_dm_or_on_an_empty_screen(world):
    shown = [await world.run(world.alice, command) for command in ("leaderboard", "stats")]
    match = await score(world, {world.alice: 100, world.bob: 20})
    shown.append(await world.alice.user.slash("crazy8 history", match=match.id))
    assert not any("Share" in buttons_of(result.response).values() for result in shown)


async def test_someone_who_cannot_post_cannot_share(world, match):
    channel = organiser.channel_denying(world, world.carol, "send_messages")
    assert "You can't post" in await share(world, world.carol, "leaderboard", channel)
    parent = organiser.channel_denying(world, world.carol, "send_messages_in_threads")
    thread = await organiser.thread_in(world, parent)
    assert "You can't post" in await share(world, world.carol, "leaderboard", thread)
    assert world.public(channel) == world.public(thread) == []


async def test_the_bot_names_the_permission_that_it_lacks(world, match):
    channel = organiser.channel_denying(world, organiser.bot_role(world), "send_messages")
    assert "**Send Messages**" in await share(world, world.carol, "leaderboard", channel)


@pytest.mark.parametrize("denied", ["embed_links", "attach_files"])
async def test_it_holds_nothing_that_the_sharer_could_not_post(world, match, denied):
    await share(world, world.alice, "stats")
    assert world.table.attachments or world.table.embeds[0].image.url
    channel = organiser.channel_denying(world, world.alice, denied)
    await share(world, world.alice, "stats", channel)
    (post,) = world.public(channel)
    assert "Rating" in text_of(post)
    assert [embed.image.url for embed in post.embeds] == [None] * (denied == "attach_files")


async def test_sharing_is_limited(world, match):
    answers = [await share(world, world.alice, "leaderboard") for _ in range(6)]
    assert (len(world.public()), "try again" in answers[-1]) == (5, True)
    await world.wait(10 * MINUTE)
    assert await share(world, world.alice, "leaderboard") == answers[0]


async def test_slowmode_applies(world, match):
    await world.bot.get_channel(world.channel.id).edit(slowmode_delay=30)
    await share(world, world.alice, "leaderboard")
    assert "try again" in await share(world, world.alice, "stats")
    await world.wait(30)
    await share(world, world.alice, "stats")
    assert len(world.public()) == 2


async def test_another_servers_match_and_a_mangled_button_share_nothing(world):
    other, *_ = second_server(world)
    match = await score(world, {world.alice: 100, world.bob: 20}, guild=other)
    targets = (f"sheet:{match.id}:0", f"record:{world.alice.id}", "record:x", "board:0:x", "x", "")
    for target in targets:
        assert "Shared" not in said(await world.forge(world.carol, f"c8:share:{target}"))
    assert world.public() == []


async def test_a_share_that_fails_spends_nothing_so_that_it_can_be_tried_again(world, match):
    await world.bot.get_channel(world.channel.id).edit(slowmode_delay=30)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=6)
    for _ in range(6):
        assert "press **Share** again" in await share(world, world.alice, "leaderboard")
    assert await share(world, world.alice, "leaderboard") == "Shared with the channel."


async def test_each_channel_has_its_own_slowmode(world, match):
    channels = [world.channel, world.guild.create_text_channel("chat")]
    await world.env.settle()
    for channel in channels:
        await world.bot.get_channel(channel.id).edit(slowmode_delay=30)
        await share(world, world.alice, "leaderboard", channel)
        assert len(world.public(channel)) == 1
