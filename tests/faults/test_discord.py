"""What simcord can't show: the real process against a Discord that misbehaves."""

from itertools import pairwise

from tests.crowd import Crowd
from tests.faults.audit import stored_games
from tests.faults.tables import deal, loopback, move, pass_the_turn
from tests.loopback import CALLBACK, EDIT, SEND, Loopback, until

__all__ = ["loopback"]


async def test_broken_channels_delay_no_other_and_are_retried_only_if_that_can_help(loopback):
    bot = await loopback.start("tests.faults.fixed_deal")
    hung, failing, refusing = [await deal(loopback) for _ in range(3)]
    loopback.inject("hang", channel=hung[0])
    loopback.inject(503, channel=failing[0])
    loopback.inject(200000, EDIT, channel=refusing[0])
    for _, leader, _ in (hung, failing, refusing):
        await pass_the_turn(leader)
    for _ in range(4):
        await move(*hung[1:])

    def tries():
        return loopback.requests(EDIT, channel=failing[0], status=503)

    await until(lambda: len(tries()) >= 4)
    gaps = [b.arrived_at - a.arrived_at for a, b in pairwise(tries())]
    assert gaps[2] > gaps[0]
    assert sum(r.code == 200000 for r in loopback.requests(channel=refusing[0])) == 1
    loopback.clear_faults()
    for channel, *_ in (hung, failing):
        await channel.messages.wait_for(lambda m: "played" in m.text or "drew" in m.text)
    assert bot.log.count("ERROR") == 1


async def test_archived_and_locked_threads(loopback):
    await loopback.start("tests.faults.hasty")
    thread, *users = await deal(loopback, loopback.add_guild().add_channel().add_thread())
    (old,) = thread.messages
    thread.archive()
    await pass_the_turn(users[0])
    await until(lambda: old.deleted)
    assert (thread.archived, len(thread.messages)) == (False, 1)
    thread.archive(locked=True)
    for _ in range(6):
        await move(*users)
    assert "Manage Threads" in await users[0].slash(users[0].dm, "crazy8 hand").words()
    assert len(loopback.requests(SEND, channel=thread, status=400)) <= 1


async def test_sigterm_finishes_the_move_in_hand_and_exits_though_discord_hangs(loopback):
    bot = await loopback.start("tests.faults.fixed_deal")
    channel, leader, other = await deal(loopback)
    loopback.inject("hang", channel=channel, route="* /channels/*")
    slow = loopback.inject("latency", CALLBACK, seconds=0.5)
    hand = leader.dm.messages[-1]
    click = leader.click(hand, custom_id=hand.buttons("c8:move:")[0]["custom_id"])
    await until(lambda: slow.hits)
    assert await bot.terminate(10) == 0
    assert click.acknowledged
    assert "ERROR" not in bot.log
    loopback.clear_faults()
    await bot.start()
    await channel.messages.wait_for(lambda m: "played" in m.text or "drew" in m.text)
    await move(leader, other)
    assert len(stored_games(bot.database)[0].log) == 2


async def test_play_keeps_within_discords_rate_limits():
    async with Loopback() as loopback:
        await loopback.start("bot", "run")
        async with Crowd(loopback, 1) as crowd:
            await crowd.make_moves(14)
        assert (loopback.rate_limits.refused, loopback.violations) == (0, [])
