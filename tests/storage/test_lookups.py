import math

import pytest
from sqlalchemy import update

from bot import clock
from bot.games import departures
from bot.outbox import record
from bot.outbox.outcomes import RETRIES
from bot.outbox.record import MessageKind, PendingMessage
from bot.outbox.routing import LEASE_SECONDS
from bot.storage import due_work, lookups
from bot.storage.rows import Urgency
from bot.storage.schema import games
from tests.storage.club import ALICE, BOB, CHANNEL, GUILD


async def games_due_at(club, *times):
    ids = [(await club.lobby(CHANNEL + n)).id for n in range(len(times))]
    for game_id, due_at in zip(ids, times, strict=True):
        await club.execute(
            update(games).where(games.c.id == game_id).values(due_at=due_at, urgency=Urgency.SLOW)
        )
    return ids


async def test_open_games_are_found_by_channel_server_and_person(club):
    ended, running = await club.deal(), await club.deal(CHANNEL + 1)
    elsewhere = await club.lobby(CHANNEL + 2, guild=GUILD + 1)
    await club.games.change(ended.id, lambda game: departures.leave(game, BOB, clock.now()))
    database = club.database
    found = [await lookups.open_in_channel(database, CHANNEL + n) for n in range(4)]
    assert found == [None, running.id, elsewhere.id, None]
    assert await lookups.open_in_server(database, GUILD) == [running.id]
    assert await lookups.open_for_person(database, BOB) == [running]
    hers = await lookups.open_for_person(database, ALICE)
    assert sorted(game.id for game in hers) == [running.id, elsewhere.id]


async def test_due_games_are_leased_oldest_first_and_come_due_again(club):
    new, old, *_ = await games_due_at(club, 999, 990, 5000, None)
    database, lease_end = club.database, 1000 + LEASE_SECONDS
    assert await due_work.claim_due(database, 1000, 9, Urgency.LIVE) == ([], math.inf)
    assert await due_work.claim_due(database, 1000, 1, Urgency.SLOW) == ([old], 999)
    assert await due_work.claim_due(database, 1000, 9, Urgency.SLOW) == ([new], lease_end)
    assert await due_work.claim_due(database, lease_end - 0.01, 9, Urgency.SLOW) == ([], lease_end)
    again, _ = await due_work.claim_due(database, lease_end, 9, Urgency.SLOW)
    assert sorted(again) == [new, old]


@pytest.mark.parametrize(("failures", "urgency"), [(0, Urgency.WATCHED), (RETRIES, Urgency.SLOW)])
async def test_a_message_in_doubt_goes_ahead_of_due_turns_until_it_has_failed_often(
    club, failures, urgency
):
    def owe(game, outbox):
        outbox.watched = False
        message = PendingMessage(MessageKind.REPOST, 1, due_at=9e9, failures=failures)
        outbox.pending = {record.CHANNEL: message}

    game = await club.lobby()
    await club.games.record_delivery(game.id, owe)
    assert await club.rows(games.c.urgency) == [(urgency,)]


async def test_voiding_leases_frees_claimed_games_and_leaves_later_deadlines(club):
    claimed, _ = await games_due_at(club, 999, 1500)
    await due_work.claim_due(club.database, 1000, 9, Urgency.SLOW)
    await due_work.void_leases(club.database, 1001)
    assert (await due_work.claim_due(club.database, 1001, 9, Urgency.SLOW))[0] == [claimed]
    assert (1500,) in await club.rows(games.c.due_at)
