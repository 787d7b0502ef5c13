"""Processes that share a database stay within Discord's limit together."""

import asyncio

import pytest

from tests.loopback import SEND, Loopback
from tests.postgres.conftest import cluster, url

__all__ = ["cluster", "url"]
LIMIT = 10


@pytest.mark.slow
async def test_two_busy_processes_meet_no_global_limit(url):
    async with Loopback(shards=2) as loopback:
        loopback.rate_limits.per_channel = {}
        env = {"DATABASE_URL": url, "CRAZY8_REQUESTS_PER_SECOND": str(LIMIT)}
        bots = await asyncio.gather(
            *(
                loopback.start("tests.postgres.brisk", shard_ids=[n], shard_count=2, env=env)
                for n in (0, 1)
            )
        )
        loopback.rate_limits.overall = (LIMIT, 1)
        channels = [loopback.add_guild(shard=n % 2).add_channel() for n in range(40)]
        await asyncio.gather(
            *(c.guild.add_member("host").slash(c, "crazy8 start").answer(30) for c in channels)
        )
        for channel in channels:
            await channel.messages.wait_for(seconds=60)
        assert {request.host for request in loopback.requests(SEND)} == {bot.host for bot in bots}
        assert loopback.rate_limits.refused == 0
