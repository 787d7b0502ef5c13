"""Processes that share a database stay within Discord's limit together."""

import asyncio
import time

import pytest

from tests.loopback import SEND, Loopback
from tests.postgres.cluster import fetch
from tests.postgres.conftest import cluster, url

__all__ = ["cluster", "url"]
LIMIT = 10
TIMER_TICK = 0.002
RECORD_TURNS = (
    "CREATE TABLE turns (ends_at double precision)",
    "CREATE FUNCTION record_turn() RETURNS trigger LANGUAGE plpgsql AS "
    "'BEGIN INSERT INTO turns VALUES (NEW.next_call_at); RETURN NULL; END'",
    "CREATE TRIGGER booked AFTER UPDATE OF next_call_at ON installation "
    "FOR EACH ROW EXECUTE FUNCTION record_turn()",
)


@pytest.mark.slow
async def test_two_busy_processes_take_turns_within_the_global_limit(url):
    """No second holds too many turns, and no call comes before its turn.

    Refusals are not counted: a call that a busy machine delays can crowd the next second.
    """
    async with Loopback(shards=2) as loopback:
        loopback.rate_limits.per_channel = {}
        env = {"DATABASE_URL": url, "CRAZY8_REQUESTS_PER_SECOND": str(LIMIT)}
        bots = await asyncio.gather(
            *(
                loopback.start("tests.postgres.brisk", shard_ids=[n], shard_count=2, env=env)
                for n in (0, 1)
            )
        )
        for statement in RECORD_TURNS:
            await fetch(url, statement)
        loopback.rate_limits.overall = (LIMIT, 1)
        channels = [loopback.add_guild(shard=n % 2).add_channel() for n in range(40)]
        await asyncio.gather(
            *(c.guild.add_member("host").slash(c, "crazy8 start").answer(30) for c in channels)
        )
        for channel in channels:
            await channel.messages.wait_for(seconds=60)
        sends, clock_offset = loopback.requests(SEND), loopback.now() - time.time()
        assert {send.host for send in sends} == {bot.host for bot in bots}

        ends = [end + clock_offset for (end,) in await fetch(url, "TABLE turns ORDER BY 1")]
        assert len(ends) >= len(sends) >= len(channels)
        assert min(last - first for first, last in zip(ends, ends[LIMIT:], strict=False)) > 1
        for previous_turn_ends, send in zip(ends, sends[1:], strict=False):
            assert send.arrived_at > previous_turn_ends - TIMER_TICK
