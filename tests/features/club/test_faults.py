"""What simcord can't show: nonces, lost replies, archived threads and a kill, on a real process."""

import asyncio

import pytest

from tests.loopback import GIVE_ROLE, SEND, START_THREAD, Loopback, until


@pytest.fixture
async def loopback():
    async with Loopback(rate_limits=False) as loopback:
        yield loopback
        assert loopback.violations == []


async def play_a_round(channel, *users):
    await users[0].slash(channel, "crazy8 start", rounds=1, hand_size=2, auto_play="off").answer()
    await users[1].slash(channel, "crazy8 join").answer()
    await users[0].slash(channel, "crazy8 deal").answer()
    while not any(message.buttons("c8:rematch") for message in channel.messages):
        for user in users:
            hand = await user.slash(channel, "crazy8 hand").answer()
            if moves := hand.buttons("c8:move:"):
                await user.click(hand, custom_id=moves[0]["custom_id"]).answer()


async def test_a_kill_before_discord_answers_doubles_no_result_and_loses_no_crown(loopback, url):
    """On PostgreSQL, the process that takes over runs the other shard and has nothing cached."""
    loopback.shards = 1 if url.startswith("sqlite") else 2
    guild = loopback.add_guild(shard=0)
    guild.grant_bot(manage_roles=True)
    channel, results = guild.add_channel(), guild.add_channel("results")
    alice = guild.add_member("alice", manage_guild=True, manage_roles=True)
    bob, role = guild.add_member("bob"), guild.add_role()

    def start(shard):
        shards = {"shard_count": loopback.shards, "shard_ids": [shard % loopback.shards]}
        return loopback.start("tests.postgres.brisk", "run", env={"DATABASE_URL": url}, **shards)

    bot = await start(0)
    await alice.slash(channel, "crazy8-admin club", results=results, champion=role).answer()
    with loopback.inject("hang", SEND, channel=results, applied=True) as unanswered:
        await play_a_round(channel, alice, bob)
        await until(lambda: unanswered.hits)
        asked = await alice.slash(channel, "crazy8-admin season").answer()
        await alice.click(asked, "Close the season").answer()
        await bot.kill()
    loopback.inject("lost_reply", GIVE_ROLE, times=1)
    await start(1)
    await until(lambda: loopback.count(GIVE_ROLE) >= 2, 20)
    line, podium = results.messages
    assert ("Match #1" in line.text, "Season 1" in podium.text) == (True, True)
    assert len(loopback.requests(SEND, channel=results)) > 2
    assert [role in guild.members[user.id] for user in (alice, bob)] == [
        f"🥇\u00a0**{user.name}**" in line.text for user in (alice, bob)
    ]


async def test_lost_replies_and_double_taps_make_one_thread_and_share_once(loopback):
    guild = loopback.add_guild()
    channel = guild.add_channel()
    alice, bob, carol = map(guild.add_member, ("alice", "bob", "carol"))
    await loopback.start("bot", "run")
    await play_a_round(channel, alice, bob)
    board = await alice.slash(channel, "crazy8 leaderboard").answer()
    loopback.inject("lost_reply", SEND, channel=channel, times=1)
    for _ in range(2):
        await alice.click(board, "Share").answer()
    assert sum("Shared by" in message.text for message in channel.messages) == 1

    await alice.slash(channel, "crazy8 start").answer()
    offer = await carol.slash(channel, "crazy8 start").answer()
    loopback.inject("lost_reply", START_THREAD, times=1)
    assert "Try again" in await carol.click(offer, "New table in a thread").words()
    await asyncio.gather(*(carol.click(offer, "New table in a thread").answer() for _ in range(2)))
    (thread,) = channel.threads
    await thread.messages.wait_for(lambda message: message.buttons("c8:join"))

    await carol.slash(thread, "crazy8 leave").answer()
    closing = await thread.messages.wait_for(lambda message: message.buttons("c8:rematch"))
    thread.archive()
    await bob.click(closing, custom_id=closing.buttons("c8:rematch")[0]["custom_id"]).answer()
    await thread.messages.wait_for(lambda message: message.buttons("c8:join"))
    assert not thread.archived
