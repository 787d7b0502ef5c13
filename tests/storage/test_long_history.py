"""Finding games takes SQLite no more steps with a long history, and old games take little room."""

from dataclasses import replace

import pytest
from sqlalchemy import event, make_url

from benchmarks import stored_history
from benchmarks.stored_games import store
from bot import clock
from bot.features.daily import queries as daily
from bot.features.records.history import queries as history
from bot.features.records.privacy.export import game_ids
from bot.features.records.stats import queries as stats
from bot.features.records.stats.model import CHARTED_MATCHES
from bot.features.tournaments import queries as tournaments
from bot.features.tournaments.placings import Placings
from bot.games import departures, solo
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import Setup
from bot.storage import due_work, lookups, packing, rows
from bot.storage.schema import games
from engine.opponents import Level
from tests.quick import copy_migrated
from tests.storage.club import ALICE, BOB, CHANNEL, GUILD, open_club, sql

LOOK_UPS = {
    "open in server": lambda database: lookups.open_in_server(database, GUILD),
    "games in server": lambda database: lookups.games_in_server(database, GUILD),
    "sharing": lambda database: lookups.sharing_channel(database, GUILD, CHANNEL),
    "open for person": lambda database: lookups.open_for_person(database, ALICE),
    "naming": lambda database: lookups.active_naming(database, 7),
    "a newcomer's games": lambda database: game_ids(database, 7),
    "watched": due_work.watched_games,
    "due": lambda database: due_work.claim_due(database, 0, 10, rows.Urgency.SLOW),
    "server's history": lambda database: history.recent(database, GUILD, None, 0, 6),
    "own history": lambda database: history.recent(database, GUILD, BOB, 0, 6, with_private=True),
    "history by DM": lambda database: history.recent(database, None, BOB, 0, 6, with_private=True),
}


async def steps_taken(path, look_ups=LOOK_UPS):
    async with open_club(f"sqlite:///{path}") as club:
        steps, taken = [], {}
        for engine in (club.database._gameplay, club.database._reports):
            event.listen(
                engine.sync_engine,
                "checkout",
                lambda connection, *_: connection.run_async(
                    lambda raw: raw.set_progress_handler(lambda: steps.append(1), 1)
                ),
            )
        for name, look_up in look_ups.items():
            await look_up(club.database)
            steps.clear()
            await look_up(club.database)
            taken[name] = len(steps)
    return taken


async def test_no_look_up_reads_old_games(tmp_path):
    copy_migrated(path := tmp_path / "crazy8.db")
    async with open_club(f"sqlite:///{path}") as club:
        table = await club.finish(await club.deal())
        await club.deal()
    private = replace(table, place=replace(table.place, owner_id=BOB))
    await store(path, [table] * 7 + [private] * 7)
    few = await steps_taken(path)
    await store(path, [table] * 70 + [private] * 70)
    assert await steps_taken(path) == pytest.approx(few, rel=0.2)


async def reading(query, database, *arguments, **options):
    async with database.read() as connection:
        return await query(connection, *arguments, **options)


OWN_RECORD = {
    "stats": lambda database: stats.of_player(database, GUILD, ALICE, BOB),
    "stats by DM": lambda database: stats.of_player(database, None, ALICE, ALICE),
    "daily": lambda database: reading(daily.milestones, database, ALICE, 10**6, most=7),
    "open tournaments": lambda database: reading(tournaments.open_ids, database, GUILD),
    "any tournament": lambda database: Placings(database).exist(ALICE, GUILD),
}


@pytest.mark.slow
async def test_no_report_reads_all_of_a_persons_own_record(tmp_path, monkeypatch):
    monkeypatch.setattr(stored_history, "MATCHES_A_DAY", 1)
    taken = []
    for days in (CHARTED_MATCHES + 1, 10 * CHARTED_MATCHES):
        url = make_url(f"sqlite+aiosqlite:///{tmp_path / str(days)}")
        await stored_history.store_history(url, GUILD, [ALICE, BOB, BOB + 1, BOB + 2], days)
        taken.append(await steps_taken(url.database, OWN_RECORD))
    assert taken[1] == pytest.approx(taken[0], rel=0.2)


async def test_a_game_is_packed_once_it_owes_nothing_and_reads_back_the_same(club):
    game = await club.finish(await club.deal())
    assert await club.rows(games.c.packed) == [(None,)]

    def all_sent(game, outbox):
        outbox.owed, outbox.pending, outbox.held_until, outbox.summaries = {}, {}, None, ()

    await club.games.record_delivery(game.id, all_sent)
    ((state, packed),) = await club.rows(games.c.state, games.c.packed)
    stored = await club.games.stored(game.id)
    assert (state, stored.game) == ("", game)
    assert len(packed) < len("".join(stored.texts)) / 3


def test_what_has_been_packed_always_unpacks():
    packed = bytes.fromhex("78bb8eb9da8b23b62aaf450eb65a00079312f5")
    assert packing.unpack(packed) == ('{"place":{"guild_id":null,"channel_id":1}}', '{"owed":{}}')
    for damaged in (b"", packed[:-1], packed[:8] + b"?" + packed[9:]):
        with pytest.raises(ValueError):  # noqa: PT011
            packing.unpack(damaged)


def pages_used(path):
    return sql(path, "PRAGMA page_count")[0][0] - sql(path, "PRAGMA freelist_count")[0][0]


async def test_finished_games_share_their_pages(tmp_path):
    copy_migrated(path := tmp_path / "crazy8.db")
    async with open_club(f"sqlite:///{path}") as club:
        pages, now = pages_used(path), clock.now()
        place = Place.dm(ALICE, CHANNEL, "en")
        dealt = solo.deal(place, Player(ALICE, "Alice"), Setup(), [Level.EASY], "seed", now)
        for added in [await club.games.add(dealt.copy()) for _ in range(40)]:
            await club.games.change(added.game.id, lambda game: departures.leave(game, ALICE, now))
    assert sql(path, "SELECT count(packed) FROM games") == [(40,)]
    assert pages_used(path) - pages <= 12
