"""Faults that could leave one person never told, or told the wrong remedy."""

import asyncio
import time

import pytest

from bot.outbox.record import CHANNEL
from bot.storage import rows
from tests.faults.audit import query, stored_games
from tests.faults.hasty import TURN_SECONDS
from tests.faults.tables import deal, loopback, pass_the_turn, seat
from tests.loopback import CALLBACK, EDIT, EDIT_REPLY, OPEN_DM, SEND, until

__all__ = ["loopback"]
HASTY = "tests.faults.hasty"


def last_heartbeat(bot):
    return query(bot.database, "SELECT alive_at FROM shards")[0].alive_at


def outbox(bot):
    return rows.decode(query(bot.database, "SELECT * FROM games")[0]).outbox


async def test_a_mention_stays_owed_while_the_bot_may_not_post_and_the_clock_waits(loopback):
    bot = await loopback.start(HASTY, env={"SHORT_TURNS": "1"})
    channel, leader, other = await deal(loopback, pace="live")
    other.dms_open = False
    channel.set_bot_permissions(send_messages=False)
    await pass_the_turn(leader)
    stopped_at = await until(lambda: stored_games(bot.database)[0].clock.stopped_at)
    await until(lambda: last_heartbeat(bot) > stopped_at + TURN_SECONDS)
    assert len(loopback.requests(SEND, channel=channel, status=403)) <= 1
    channel.set_bot_permissions(send_messages=None)
    await channel.messages.wait_for(lambda message: other.id in message.pinged)
    game = await until(lambda: (g := stored_games(bot.database)[0]).clock.rings_at and g)
    assert (game.waiting_on, "t" in game.authors) == (other.id, False)
    assert game.deadline - time.time() > TURN_SECONDS / 2


async def test_a_mention_stays_owed_while_discord_refuses_the_table(loopback):
    bot = await loopback.start(HASTY)
    channel, leader, other = await deal(loopback)
    other.dms_open = False
    with loopback.inject(200000, SEND, channel=channel):
        await pass_the_turn(leader)
        await until(lambda: stored_games(bot.database)[0].clock.stopped_at)
    await channel.messages.wait_for(lambda message: other.id in message.pinged)


async def test_a_proposal_stays_owed_while_the_bot_may_not_post(loopback):
    bot = await loopback.start(HASTY)
    channel, leader, other = await deal(loopback)
    other.dms_open = False
    channel.set_bot_permissions(send_messages=False)
    await leader.slash(channel, "crazy8 pause").answer()
    await until(lambda: loopback.requests(SEND, channel=other.dm, status=403))
    await until(lambda: outbox(bot).blocked_since)
    channel.set_bot_permissions(send_messages=None)
    told = await channel.messages.wait_for(lambda message: other.id in message.pinged)
    assert told.buttons("c8:pause")


async def test_an_ending_reaches_a_channel_that_was_hidden_from_the_bot_at_the_time(loopback):
    bot = await loopback.start(HASTY)
    channel, leader, other = await deal(loopback)
    channel.set_bot_permissions(view_channel=False)
    for player in (leader, other):
        await player.slash(channel, "crazy8 end").answer()
    await until(lambda: stored_games(bot.database)[0].status.over and outbox(bot).blocked_since)
    channel.set_bot_permissions(view_channel=None)
    await channel.messages.wait_for(lambda message: message.buttons("c8:rematch:"))


async def test_where_uploads_are_limited_everything_comes_as_text(loopback):
    await loopback.start(HASTY)
    channel, host, guest = await seat(loopback)
    channel.guild.uploads_limited = True
    hand = await host.slash(channel, "crazy8 deal").answer()
    table = await channel.messages.wait_for(lambda message: message.buttons("c8:hand"))
    again = await guest.slash(channel, "crazy8 hand").answer()
    for message in (hand, table, again):
        assert (message.attachments, "Top card" in message.text) == ([], True)
    await until(lambda: not channel.messages.latest(lambda message: message.buttons("c8:join")))
    export = await host.slash(channel, "crazy8 privacy", action="export").answer()
    assert "in a DM" in export.text
    assert (await host.slash(host.dm, "crazy8 privacy", action="export").answer()).attachments


async def test_an_answer_that_is_refused_for_its_content_becomes_an_apology(loopback):
    await loopback.start(HASTY)
    channel = loopback.add_guild().add_channel()
    loopback.inject(200000, CALLBACK, times=1)
    answer = await channel.guild.add_member("alice").slash(channel, "crazy8 rules").answer()
    assert "Sorry" in answer.text


@pytest.mark.parametrize("fault", ["embed removed", "too old to edit"])
async def test_a_table_that_an_edit_cannot_mend_is_posted_again(loopback, fault):
    await loopback.start(HASTY)
    channel, leader, _ = await deal(loopback)
    await until(lambda: len(channel.messages) == 1)
    (old,) = channel.messages
    if fault == "embed removed":
        old.remove_embeds()
    else:
        loopback.inject(30046, EDIT)
    await pass_the_turn(leader)
    await until(lambda: old.deleted)
    (new,) = channel.messages
    assert "played" in new.text
    assert len(loopback.requests(EDIT, status=429)) <= 1


@pytest.mark.parametrize("meanwhile", ["edits work again", "the bot may not post"])
async def test_a_new_table_whose_reply_is_lost_is_not_left_behind(loopback, meanwhile):
    bot = await loopback.start(HASTY)
    channel, leader, _ = await deal(loopback)
    await until(lambda: len(channel.messages) == 1)
    (old,) = channel.messages
    loopback.inject(30046, EDIT, times=1)
    loopback.inject(503, SEND, channel=channel, times=1, applied=True)
    passing = asyncio.create_task(pass_the_turn(leader))
    new = await channel.messages.wait_for(lambda message: message is not old)
    if meanwhile == "the bot may not post":
        channel.set_bot_permissions(send_messages=False)
        await until(lambda: getattr(outbox(bot).pending.get(CHANNEL), "failures", 0) > 1)
        channel.set_bot_permissions(send_messages=None)
    await passing
    await until(lambda: old.deleted)
    assert list(channel.messages) == [new]


@pytest.mark.parametrize("code", [40004, 20026])
async def test_a_block_on_the_bot_is_logged_and_not_blamed_on_a_player(loopback, code):
    bot = await loopback.start(HASTY)
    channel, leader, other = await deal(loopback)
    with loopback.inject(code, SEND, channel=other.dm):
        await pass_the_turn(leader)
        await channel.messages.wait_for(lambda message: other.id in message.pinged)
    assert bot.log.count("has blocked this bot") == 1
    assert "Privacy Settings" not in await other.slash(channel, "crazy8 hand").words()
    assert query(bot.database, "SELECT * FROM people WHERE dm_refused_at IS NOT NULL") == []


async def test_a_closed_dm_is_opened_once_however_many_matches_try_it(loopback):
    await loopback.start(HASTY)
    first, host, guest = await seat(loopback)
    guest.dms_open = False
    for number, channel in enumerate((first, first.guild.add_channel()), 1):
        await host.slash(channel, "crazy8 start").answer()
        await guest.slash(channel, "crazy8 join").answer()
        await host.slash(channel, "crazy8 deal").answer()
        await until(lambda: len(loopback.requests(SEND, channel=guest.dm)) >= number)  # noqa: B023
    assert sum(int(r.body["recipient_id"]) == guest.id for r in loopback.requests(OPEN_DM)) == 1


async def test_a_token_that_discord_refuses_is_not_used_again(loopback):
    await loopback.start(HASTY)
    channel, leader, other = await deal(loopback)
    opened = other.slash(channel, "crazy8 hand")
    await opened.answer()
    loopback.inject(50027, EDIT_REPLY)
    await pass_the_turn(leader)
    await other.dm.messages.wait_for(lambda message: message.buttons("c8:move:"))
    for command in ("pause", "resume", "pause"):
        await leader.slash(channel, f"crazy8 {command}").answer()
    await channel.messages.wait_for(lambda message: message.buttons("c8:pause"))
    uses = [r for r in loopback.requests(EDIT_REPLY) if r.params["webhook_token"] == opened.token]
    assert len(uses) == 1


async def test_commands_installed_without_the_bot_say_so_and_give_the_invite_link(loopback):
    await loopback.start(HASTY)
    channel = loopback.add_guild().add_channel()
    alice = channel.guild.add_member("alice")
    channel.guild.remove_bot()
    answer = await alice.slash(channel, "crazy8 start").answer()
    assert "View Channel" not in answer.text
    assert f"oauth2/authorize?client_id={loopback.bot.id}" in answer.text
