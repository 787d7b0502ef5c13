"""One table, few calls, and play that goes on when DMs or permissions fail."""

import discord
import pytest

from bot.games.setup import HOUR, MINUTE
from bot.games.status import Ending, Status
from bot.outbox import outcomes
from bot.service.failures import DiscordPaused
from tests.world import moves_on, said, text_of

HANDS = ("QH 2H 9H 2S", "3H 4H 7H KS")


def tables(world, channel=None):
    return [m for m in world.public(channel) if m.components]


async def deny(world, **permissions):
    channel = world.bot.get_channel(world.channel.id)
    overwrite = discord.PermissionOverwrite(**permissions)
    await channel.set_permissions(channel.guild.me, overwrite=overwrite)
    await world.env.settle()


@pytest.mark.parametrize(("players", "by_dm"), [(2, True), (7, True), (3, False)])
async def test_one_tap_and_at_most_two_calls_a_move(world, players, by_dm):
    for member in world.people[:players]:
        await world.run(member, "settings", notices="dm" if by_dm else "channel")
    game = await world.deal(players, pace="live", target=150)
    start, taps = world.mark(), 0
    while not game.status.over:
        mark, recaps = world.mark(), game.recaps
        await (world.tap_move if by_dm else world.type_move)()
        taps += 1
        game = await world.game()
        assert len(tables(world)) == 1
        assert game.recaps != recaps or len(world.calls(mark)) <= 2
    assert taps == game.match.step
    assert len(world.calls(start)) / taps <= 2.2


async def test_the_table_is_edited_in_place_and_reposted_silently_when_buried(world):
    await world.deal_rigged(*HANDS, top="5H")
    first = world.table
    await world.type_move()
    await world.wait(6 * HOUR)
    await world.tap_move()
    assert world.table.id == first.id
    assert "Bob played 3" in text_of(world.table)
    await world.type_move()
    (second,) = world.public()
    assert second.id != first.id
    assert second.flags.suppress_notifications
    await world.run(world.carol, "table")
    (third,) = world.public()
    assert third.id != second.id


async def test_a_deleted_table_is_posted_again(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.table.delete()
    await world.tap_move()
    assert "Alice played 2" in text_of(world.table)


async def test_closed_dms_get_a_mention_and_a_hand_that_refreshes_itself(world):
    world.close_dms(world.bob)
    await world.deal_rigged(*HANDS, top="5H")
    assert world.table.mentions == []
    hand = (await world.press(world.bob, world.table, "My hand")).response
    assert "Privacy Settings" in hand.content
    assert moves_on(hand) == {}
    mark = world.mark()
    for _ in range(2):
        await world.tap_move()
        assert [user.id for user in world.table.mentions] == [world.bob.id]
        assert not world.table.flags.suppress_notifications
        answer = await world.press(world.bob, hand, custom_id=next(iter(moves_on(hand).values())))
        assert "Privacy Settings" not in said(answer)
    assert len(world.public()) == 1
    assert not [r for r in world.calls(mark) if str(world.bob.user.dm_channel.id) in r.path]


async def test_a_hand_whose_token_has_died_is_left_alone(world):
    await world.run(world.bob, "settings", notices="channel")
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.bob, "hand")
    await world.wait(16 * MINUTE)
    mark = world.mark()
    await world.tap_move()
    assert not [r for r in world.env.http_requests[mark:] if r.path.startswith("/webhooks/")]
    assert [user.id for user in world.table.mentions] == [world.bob.id]


async def test_dms_are_tried_again_when_asked_for(world):
    world.close_dms(world.bob)
    await world.deal_rigged(*HANDS, top="5H")
    world.env.backend.faults.clear()
    await world.run(world.bob, "settings", notices="dm")
    await world.tap_move()
    assert "Your turn" in world.dms(world.bob)[-1].content


async def test_a_whole_match_with_every_dm_closed(world):
    for member in (world.alice, world.bob):
        world.close_dms(member)
    await world.deal(2, target=25)
    assert (await world.finish()).status is Status.FINISHED
    assert {user.id for user in world.table.mentions} == {world.alice.id, world.bob.id}


async def test_what_was_unsent_at_a_restart_is_sent(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.bot.scheduler.stop()
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.type_move()
    assert len(world.dms(world.bob)) == 1
    world.env.backend.faults.clear()
    await world.restart(down_seconds=5)
    assert "Your turn" in world.dms(world.bob)[-1].content
    assert "Alice played 2" in text_of(world.table)


async def test_a_failed_send_is_retried_within_a_second_under_the_same_nonce(world):
    await world.deal_rigged(*HANDS, top="5H")
    path = f"/channels/{world.bob.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503)
    mark, started = world.mark(), world.now
    await world.tap_move()
    first, second = (r.json["nonce"] for r in world.calls(mark) if r.path == path)
    assert first == second
    assert 0 < world.now - started <= 1
    assert len(world.dms(world.bob)) == 2


async def test_a_table_that_could_not_be_deleted_is_deleted_later(world):
    await world.deal_rigged(*HANDS, top="5H")
    world.env.inject_error("DELETE", "/channels/*", status=503)
    await world.run(world.alice, "table")
    assert len(world.public()) == 1


@pytest.mark.parametrize("may_send", [True, False])
async def test_a_table_left_behind_as_the_channel_is_hidden_goes_once_it_is_back(world, may_send):
    await world.deal_rigged(*HANDS, top="5H")
    messages = f"/channels/{world.channel.id}/messages/*"
    world.env.inject_error("*", messages, status=403, code=50001, times=None)
    await world.run(world.alice, "table")
    await world.tap_move()
    await world.wait(MINUTE)
    outbox = (await world.stored()).outbox
    assert (len(tables(world)), outbox.owed, outbox.pending) == (2, {}, {})
    await deny(world, send_messages=may_send)
    world.env.backend.faults.clear()
    await world.tap_move()
    assert len(tables(world)) == 1


@pytest.mark.parametrize(
    ("permission", "name", "embeds"),
    [("attach_files", "Attach Files", 1), ("embed_links", "Embed Links", 0)],
)
async def test_without_a_cosmetic_permission_play_goes_on_in_text(world, permission, name, embeds):
    await world.deal_rigged(*HANDS, top="5H")
    await deny(world, **{permission: False})
    await world.tap_move()
    assert (len(world.table.embeds), world.table.attachments) == (embeds, [])
    assert name in world.table.content
    assert "Top card: 2" in text_of(world.table)
    await deny(world)
    await world.tap_move()
    assert name not in world.table.content
    assert len(world.table.attachments) == 1


async def test_without_send_messages_the_game_goes_on_by_dm_and_says_why(world):
    await world.deal_rigged(*HANDS, top="5H", target=25)
    await deny(world, send_messages=False)
    await world.tap_move()
    await world.tap_move()
    assert "Send Messages" in text_of(world.dms(world.alice)[-1])
    assert "Send Messages" in await world.ask(world.carol, "table")
    mark = world.mark()
    assert (await world.finish(world.tap_move)).status is Status.FINISHED
    here = f"/channels/{world.channel.id}/messages"
    assert not [r for r in world.calls(mark) if (r.method, r.path) == ("POST", here)]


async def test_a_thread_and_a_forum_post_each_hold_their_own_game(world):
    parent = world.bot.get_channel(world.channel.id)
    await parent.create_thread(name="side game", type=discord.ChannelType.public_thread)
    forum = world.guild.create_forum_channel("tables")
    await world.env.settle()
    await world.bot.get_channel(forum.id).create_thread(name="a post", content="hello")
    await world.env.settle()
    for channel in (world.channel, world.channel.threads[0], forum.threads[0]):
        await world.deal(2, channel)
        await world.type_move(channel)
        assert len(tables(world, channel)) == 1
    await parent.delete()
    await world.env.settle()
    assert world.sql("SELECT status FROM games") == [("closed",), ("closed",), ("playing",)]


async def test_a_deleted_channel_closes_its_game_and_players_are_told_once(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.bot.get_channel(world.channel.id).delete()
    await world.env.settle()
    await world.restart()
    await world.wait(100 * HOUR)
    for member in (world.alice, world.bob):
        assert ["channel is gone" in text_of(m) for m in world.dms(member)] == [False, True]


async def test_a_channel_deleted_unseen_is_found_by_the_next_move(world):
    await world.deal_rigged(*HANDS, top="5H")
    world.env.inject_error(
        "*", f"/channels/{world.channel.id}/*", status=404, code=10003, times=None
    )
    await world.tap_move()
    assert (await world.game()).ending is Ending.CHANNEL_GONE


async def test_removal_from_the_server_closes_its_games_but_an_outage_does_not(world):
    await world.deal_rigged(*HANDS, top="5H")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    assert (await world.game()).status is Status.PLAYING
    await world.bot.get_guild(world.guild.id).leave()
    await world.env.settle()
    assert (await world.game()).ending is Ending.CHANNEL_GONE
    assert world.sql("SELECT removed_at FROM servers") == [(world.now,)]


async def test_removal_while_the_bot_was_down_is_found_at_the_next_start(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.bot.close()
    del world.env.backend.guilds[world.guild.id]
    await world.env.restart_bot(world.make_bot())
    assert (await world.game()).ending is Ending.CHANNEL_GONE


async def test_a_hand_in_the_channel_stops_refreshing_once_its_owner_plays_by_dm(world):
    await world.deal_rigged(*HANDS, top="5H")
    *_, deal = (r for r in world.env.http_requests if r.path.endswith("/callback"))
    token, mark = deal.path.split("/")[-2], world.mark()
    for _ in range(4):
        await world.tap_move()
    assert not [r for r in world.env.http_requests[mark:] if token in r.path]


async def test_a_refused_dm_is_not_tried_in_a_loop_even_if_the_refusal_is_not_stored(world):
    await world.seat(2)
    world.sql("DELETE FROM people")
    await world.restart()
    world.close_dms(world.bob)
    await world.run(world.alice, "deal")
    assert len([r for r in world.calls() if str(world.bob.user.dm_channel.id) in r.path]) == 1


async def test_a_dm_refused_when_it_is_opened_becomes_a_mention_and_is_not_tried_again(world):
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=None)
    await world.deal_rigged(*HANDS, top="5H")
    for member in (world.bob, world.alice, world.bob):
        await world.type_move()
        assert [user.id for user in world.table.mentions] == [member.id]
    assert len([r for r in world.calls() if r.path == "/users/@me/channels"]) == 2


async def test_start_in_a_private_thread_without_the_bot_opens_nothing(world):
    await world.bot.get_channel(world.channel.id).create_thread(name="private")
    await world.env.settle()
    (thread,) = world.channel.threads
    guild = world.bot.get_guild(world.guild.id)
    await guild.get_thread(thread.id).add_user(discord.Object(world.alice.id))
    await world.env.settle()
    guild._remove_thread(discord.Object(thread.id))
    assert "Mention me here" in await world.ask(world.alice, "start", thread)
    assert world.sql("SELECT id FROM games") == []


async def test_a_deal_notice_that_is_late_becomes_the_turn_notice(world, monkeypatch):
    monkeypatch.setattr(outcomes, "FIRST_RETRY_SECONDS", 100)
    world.env.inject_error("POST", f"/channels/{world.bob.user.dm_channel.id}/messages", status=503)
    await world.deal_rigged(*HANDS, top="5H")
    await world.tap_move()
    await world.wait(10 * MINUTE)
    (notice,) = world.dms(world.bob)
    assert moves_on(notice)
    assert not notice.flags.suppress_notifications


async def test_in_a_voice_channels_chat_a_missing_connect_is_named(world):
    voice = world.guild.create_voice_channel("lounge")
    await world.env.settle()
    channel = world.bot.get_channel(voice.id)
    await channel.set_permissions(channel.guild.me, connect=False)
    await world.env.settle()
    assert "**Connect**" in await world.ask(world.alice, "start", voice)


async def test_a_damaged_game_does_not_keep_a_removal_from_being_recorded(world, errors_logged):
    await world.deal(2)
    await world.deal(2, world.guild.create_text_channel("more"))
    await world.bot.close()
    world.sql("UPDATE games SET format = 99, urgency = 2 WHERE id = 1")
    await world.restart()
    errors_logged.append("Game 1 can't be read and has been set aside. Other games play on.")
    await world.bot.get_guild(world.guild.id).leave()
    await world.env.settle()
    assert (await world.game()).ending is Ending.CHANNEL_GONE
    assert world.sql("SELECT removed_at FROM servers") == [(world.now,)]


async def test_a_command_whose_own_call_to_discord_fails_is_still_answered(world, monkeypatch):
    async def paused(channel_id):
        raise DiscordPaused

    monkeypatch.setattr(world.bot.core.games, "id_in_channel", paused)
    assert "Sorry" in await world.ask(world.alice, "rules")
