"""What features rely on: games without an interaction or a server, endings, and jobs."""

import pytest

from bot import clock
from bot.games import departures, holidays, refusals, timing
from bot.games.people import Player
from bot.games.place import Place
from bot.games.seats import Author
from bot.games.setup import Setup
from bot.outbox.record import CHANNEL as THE_TABLE
from bot.outbox.routing import LEASE_SECONDS
from bot.storage import due_work
from bot.storage.schema import games, jobs, servers
from engine.opponents import Level
from tests.storage.club import ALICE, BOB, CHANNEL, open_club


async def test_a_game_in_a_dm_has_no_server_and_no_table_and_holds_no_channel(club):
    place = Place.dm(ALICE, CHANNEL, "en")
    game = await club.games.open(place, Player(ALICE, "Alice"), Setup(), [Level.EASY])
    dealt = await club.games.deal(game.id, ALICE)
    assert (dealt.game.place, THE_TABLE in dealt.outbox.pending) == (place, False)
    assert await club.rows(games.c.guild_id, games.c.open_channel_id) == [(None, None)]
    assert await club.rows(servers) == []
    assert [found.id for found in await club.games.of_person(ALICE)] == [game.id]


async def test_each_moves_author_is_kept_for_the_whole_match(url):
    async with open_club(url) as club:
        game = await club.deal()
        game = (await club.games.change(game.id, lambda g: timing.time_out(g, clock.now()))).game
        timed_out = game.match.step
        game = await club.finish(game)
    async with open_club(url) as club:
        authors = (await club.games.get(game.id)).authors
    assert authors == Author.TIMEOUT * timed_out + Author.PERSON * (game.match.step - timed_out)


async def test_what_follows_a_games_end_runs_once_and_shares_its_commit(club):
    game, ended, broken = await club.deal(), [], [True]

    async def step(connection, game):
        await club.jobs.schedule(connection, "announce", game.id, 5)
        if broken:
            raise ZeroDivisionError(broken.pop())
        ended.append(game.id)

    def leave(game):
        departures.leave(game, BOB, clock.now())

    club.games.endings.append(step)
    with pytest.raises(ZeroDivisionError):
        await club.games.change(game.id, leave)
    assert (await club.rows(jobs), (await club.games.get(game.id)).status.over) == ([], False)
    await club.games.change(game.id, leave)
    await club.games.change(game.id, lambda game: None, always_write=True)
    assert (ended, await club.rows(jobs.c.kind, jobs.c.key)) == ([game.id], [("announce", game.id)])


async def test_a_job_is_leased_runs_again_when_it_asks_and_keeps_a_newer_time(club):
    answers = [2000, None, None]

    async def schedule(at):
        async with club.database.write() as connection:
            await club.jobs.schedule(connection, "test", 7, at)

    async def handler(key):
        if len(answers) == 2:
            await schedule(3000)
        return answers.pop(0)

    club.jobs.handle("test", handler)
    await schedule(1000)
    assert await due_work.claim_jobs(club.database, 999) == ([], 1000)
    for now, left in ((1000, [(2000,)]), (2000, [(3000,)]), (3000, [])):
        (job,), next_at = await due_work.claim_jobs(club.database, now)
        assert next_at == now + LEASE_SECONDS
        assert (await due_work.claim_jobs(club.database, now + 1))[0] == []
        await club.jobs.run(job)
        assert await club.rows(jobs.c.due_at) == left


async def test_a_job_scheduled_while_it_runs_waits_for_that_run_to_end(club):
    async with club.database.write() as connection:
        await club.jobs.schedule(connection, "test", 7, 1000)
    (job,), _ = await due_work.claim_jobs(club.database, 1000)
    async with club.database.write() as connection:
        await club.jobs.schedule(connection, "test", 7, 1001)
    assert await due_work.claim_jobs(club.database, 1002) == ([], 1000 + LEASE_SECONDS)
    assert await due_work.finish_job(club.database, job, again_at=5000) == 1001
    assert len((await due_work.claim_jobs(club.database, 1002))[0]) == 1


async def test_a_restart_resumes_the_jobs_that_were_running_and_brings_no_other_forward(club):
    async with club.database.write() as connection:
        await club.jobs.schedule(connection, "cut short", 1, 1000)
        await club.jobs.schedule(connection, "due soon", 1, 1010)
    await due_work.claim_jobs(club.database, 1000)
    await due_work.void_leases(club.database, 1001)
    claimed, next_at = await due_work.claim_jobs(club.database, 1001)
    assert ([job.kind for job in claimed], next_at) == (["cut short"], 1010)


async def test_a_private_game_takes_no_holiday_since_nothing_would_end_it(club):
    place = Place.dm(ALICE, CHANNEL, "en")
    game = await club.games.open(place, Player(ALICE, "Alice"), Setup(), [Level.EASY])
    await club.games.deal(game.id, ALICE)
    with pytest.raises(refusals.NoClock):
        await club.games.change(game.id, lambda g: holidays.begin(g, ALICE, 1, clock.now()))


async def test_when_the_clock_goes_back_only_jobs_that_were_due_go_with_it(club):
    async with club.database.write() as connection:
        await club.jobs.schedule(connection, "due", 1, 9_990)
        await club.jobs.schedule(connection, "at a set time", 1, 12_000)
    await due_work.bring_forward(club.database, was=10_000, now=6_400)
    assert sorted(await club.rows(jobs.c.kind, jobs.c.due_at)) == [
        ("at a set time", 12_000),
        ("due", 6_390),
    ]
