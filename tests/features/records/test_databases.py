"""The same queries on SQLite and PostgreSQL."""

import asyncio
import random

from sqlalchemy import func

from bot.features.records.history import queries as history
from bot.features.records.leaderboards import queries as boards
from bot.features.records.leaderboards.model import Board, Measure, Scope
from bot.features.records.results.tallies import LeaderboardKey, Period
from bot.features.records.schema import results, tallies
from bot.features.records.stats import queries as stats
from bot.features.records.stats.model import Rivalry
from bot.games.people import Player
from bot.storage.schema import metadata
from tests.features.records.scoring import HARD, dealt, finish
from tests.postgres.cluster import cluster_for
from tests.storage.club import ALICE, BOB, GUILD, NAME, open_club


async def test_every_report_and_deletion(club):
    database, alice, bob = club.database, Player(ALICE, NAME), Player(BOB, "Bob")
    for _ in range(5):
        await finish(club, await dealt(club, GUILD, {alice: 100, bob: 1}))
    for measure in Measure:
        page = await boards.page(database, LeaderboardKey(GUILD), measure, 0, BOB)
        assert [(line.rank, line.name) for line in page.rows] == [(1, NAME), (2, "Bob")]
    assert (await stats.of_player(database, GUILD, ALICE, BOB)).rivalry == Rivalry(0, 5, 0)
    assert [game.id for game in await history.recent(database, GUILD, BOB, 1, 2)] == [4, 3]
    assert [bool(await club.records.seasons.close(GUILD, 1)) for _ in "12"] == [True, False]
    assert len((await club.records.privacy.export(ALICE))["results"]) == 5
    await club.records.privacy.erase(ALICE)
    assert {user_id for (user_id,) in await club.rows(tallies.c.user_id) if user_id > 0} == {BOB}
    await club.servers.mark_removed(GUILD, 1)
    await club.records.privacy.purge_removed_servers()
    assert await club.rows(tallies) == await club.rows(results) == []


CAROL, OTHER_GUILD = BOB + 1, GUILD + 1
PEOPLE = Player(ALICE, "Alice"), Player(BOB, "Bob"), Player(CAROL, "Carol")


async def play_in_two_servers(club):
    """Alice wins a closed season in each. She and Bob are on the global board."""
    alice, bob, carol = PEOPLE
    for person in (alice, bob):
        await club.people.update(person.id, global_board=True)
    for guild, totals in [
        (GUILD, {alice: 100, bob: 10, carol: 1}),
        (OTHER_GUILD, {alice: 200, bob: 20}),
        (OTHER_GUILD, {alice: 400, HARD: 0}),
        (None, {alice: 800, HARD: 0}),
    ]:
        await finish(club, await dealt(club, guild, totals))
    for guild in (GUILD, OTHER_GUILD):
        await club.records.seasons.close(guild, 1)


async def listed(club, guild, **board):
    view = await club.records.leaderboards.open(
        guild, Board(measure=Measure.POINTS, **board), 0, PEOPLE[2]
    )
    return [(row.rank, row.name, row.tally.points) for row in view.page.rows]


async def tables_holding(club, number):
    return {t.name for t in metadata.sorted_tables if str(number) in repr(await club.rows(t))}


async def test_a_deletion_reaches_every_server_and_the_global_board(club):
    await play_in_two_servers(club)
    await club.records.leaderboards.remove(OTHER_GUILD, ALICE)
    assert await listed(club, None, scope=Scope.GLOBAL) == [(1, "Alice", 300), (2, "Bob", 30)]
    assert await tables_holding(club, ALICE) >= {"games", "results", "tallies", "unlisted"}
    await club.records.privacy.erase(ALICE)
    assert await tables_holding(club, ALICE) == await tables_holding(club, "Alice") == set()
    assert await listed(club, None, scope=Scope.GLOBAL) == [(1, "Bob", 30)]
    assert await listed(club, GUILD) == [(1, "Bob", 10), (2, "Carol", 1)]
    assert await listed(club, OTHER_GUILD, scope=Scope.HARD) == []
    closed = {"period": Period.SEASON, "season": 1}
    assert await listed(club, GUILD, **closed) == [(1, "", 100), (2, "Bob", 10), (3, "Carol", 1)]
    assert await listed(club, OTHER_GUILD, **closed) == [(1, "", 200), (2, "Bob", 20)]
    placeholders = {row for row in await club.rows(tallies.c.user_id) if row[0] < 0}
    assert len(placeholders) == 2


async def test_a_removed_server_leaves_the_global_board_and_the_other_server_whole(club):
    await play_in_two_servers(club)
    await club.records.privacy.erase(CAROL)
    await club.records.leaderboards.remove(GUILD, BOB)
    await club.servers.mark_removed(GUILD, 1)
    await club.records.privacy.purge_removed_servers()
    assert await tables_holding(club, GUILD) == set()
    assert await listed(club, None, scope=Scope.GLOBAL) == [(1, "Alice", 200), (2, "Bob", 20)]
    assert await listed(club, OTHER_GUILD) == [(1, "Alice", 200), (2, "Bob", 20)]
    everywhere = await club.records.stats.of_player(None, ALICE, PEOPLE[0])
    assert (everywhere.people.tally.points, everywhere.computers.tally.points) == (200, 1200)


async def test_two_processes_finishing_the_same_peoples_matches_lose_no_result(request):
    url = await cluster_for(request.config).empty_database()
    rng, crowd = random.Random(8), [Player(ALICE + n, f"guest {n}") for n in range(3)]

    async def play(club):
        for _ in range(5):
            tables = [dict.fromkeys(rng.sample(crowd, 3), 10) for _ in range(2)]
            games = [await dealt(club, GUILD, totals) for totals in tables]
            await asyncio.gather(*(finish(club, game) for game in games))

    async with open_club(url) as first, open_club(url) as second:
        await asyncio.gather(play(first), play(second))
        assert await first.rows(func.count(results.c.game_id)) == [(60,)]
        assert set(await first.rows(tallies.c.matches, tallies.c.points)) == {(20, 200)}
