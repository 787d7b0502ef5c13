"""Spending alerts, on both databases."""

import asyncio

from bot.features.alerts import queries
from tests.storage.club import ALICE, BOB, CHANNEL, GUILD
from tests.storage.conftest import club, url

__all__ = ["club", "url"]
CHANNELS = (CHANNEL, CHANNEL + 1)


async def test_two_tables_at_once_spend_each_persons_alert_only_once(club):
    database = club.database
    async with database.write() as connection:
        for channel in CHANNELS:
            for user_id in (ALICE, BOB, BOB):
                await queries.add(database, connection, GUILD, channel, user_id)

    async def told_of(game_id, channel):
        async with database.write() as connection:
            await queries.claim(connection, channel, [ALICE, BOB], game_id, since=100, now=200)
            return list(await queries.pending(connection, channel, game_id))

    told = await asyncio.gather(*map(told_of, (1, 2), CHANNELS))
    assert sorted(told) == [[], sorted((ALICE, BOB))]
    async with database.read() as connection:
        assert not await queries.unalerted(connection, CHANNEL, since=100)
        assert len(await queries.unalerted(connection, CHANNEL, since=200)) == 2
