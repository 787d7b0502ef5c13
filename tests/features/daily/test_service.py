"""The daily deal's storage on both databases, and what `hard` scores."""

import asyncio
from contextlib import AsyncExitStack
from unittest.mock import Mock

import pytest

from bot import clock
from bot.features.daily import model, yardstick
from bot.features.daily.schema import attempts, deals, entries, marks
from bot.features.daily.service import JOB, DailyService
from bot.games import moves
from bot.games.people import Player
from bot.games.place import Place
from bot.service.computers import ComputerPlayers
from bot.service.jobs import PASSING_FAULT_SECONDS
from bot.service.workers import Workers, WorkersUnavailable
from bot.storage.due_work import Job
from bot.storage.schema import games, jobs
from engine.match import Match
from engine.opponents import Level, choose
from tests.storage.club import ALICE, BOB, CHANNEL, GUILD, NAME, open_club

DAY_NUMBER = 20_000


@pytest.fixture(autouse=True)
def noon(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: model.end_of(DAY_NUMBER) - 12 * 3600)


def opening(service, user_id):
    place = Place(GUILD, CHANNEL, NAME, "games", "en", user_id)
    return service.open(place, Player(user_id, NAME), DAY_NUMBER)


async def run_job(club):
    ((due_at,),) = await club.rows(jobs.c.due_at)
    await club.jobs.run(Job(JOB, DAY_NUMBER, due_at))


async def test_commands_at_once_share_one_seed_and_deal_one_game_each(club, url):
    async with AsyncExitStack() as stack:
        other = club if club.database.exclusive else await stack.enter_async_context(open_club(url))
        services = [DailyService(one, api=None) for one in (club, other)]
        ids = await asyncio.gather(*(opening(s, who) for who in (ALICE, BOB) for s in services))
    assert ids[0] == ids[1] != ids[2] == ids[3]
    assert len(await club.rows(games.c.id)) == 2
    ((seed,),) = await club.rows(deals.c.seed)
    assert {(await club.games.get(game_id)).checkpoint.seed for game_id in ids} == {seed}


async def test_a_day_from_its_deal_to_its_clearing(club, monkeypatch, quick_yardstick):
    service = DailyService(club, api=None)
    game = await club.games.get(await opening(service, ALICE))
    await opening(service, BOB)
    while not game.status.over:
        if game.waiting_on:
            game = await club.move(game)
        else:
            step, planned = game.match.step, await ComputerPlayers(club.workers).plan(game)
            answer = lambda g: moves.play_computers(g, step, planned, clock.now())  # noqa: B023, E731
            game = (await club.games.change(game.id, answer)).game
    score = game.match.totals[0] - game.match.totals[1]
    waiting = model.Result(DAY_NUMBER, score, None, model.Rank(1, 1), 1)
    assert await service.result(ALICE, DAY_NUMBER, GUILD) == waiting
    assert await service.result(BOB, DAY_NUMBER, GUILD) is None
    await run_job(club)
    assert (await service.result(ALICE, DAY_NUMBER, None)).hard_score == 31
    await club.records.privacy.erase(BOB)
    assert await club.rows(attempts.c.user_id) == await club.rows(entries.c.user_id) == [(ALICE,)]
    monkeypatch.setattr(clock, "now", lambda: model.end_of(DAY_NUMBER))
    await run_job(club)
    assert [await club.rows(table) for table in (entries, marks, jobs)] == [[], [], []]
    assert len(quick_yardstick) == 1


async def test_broken_workers_mean_a_later_try_and_never_a_weaker_score(club, monkeypatch):
    async def fail(job):
        raise WorkersUnavailable

    monkeypatch.setattr(club.workers, "run_in_background", fail)
    await opening(DailyService(club, api=None), ALICE)
    await run_job(club)
    assert await club.rows(deals.c.hard_score) == [(None,)]
    assert await club.rows(jobs.c.due_at) == [(clock.now() + PASSING_FAULT_SECONDS[0],)]


async def test_hard_plays_the_players_cards_in_the_workers():
    match = model.deal(Place.dm(1, 1, "en"), Player(1, "A"), DAY_NUMBER, "seed", 0).match.copy()
    while not match.over:
        seat = match.round.turn
        level = (Level.HARD, Level.NORMAL)[seat]
        match.apply(seat, choose(match.view(seat), level, f"hard/{match.step}"))
    workers = Workers()
    try:
        assert await yardstick.hard_score(workers, "seed") == match.totals[0] - match.totals[1]
    finally:
        workers.close()


def test_the_opponents_move_depends_on_the_position_alone():
    for number in range(20):
        match = Match.start(model.SETUP.rules, 2, str(number))
        while not match.over:
            view = match.view(match.round.turn)
            (move,) = {choose(view, model.OPPONENT, f"game {n}") for n in range(3)}
            match.apply(view.seat, move)


async def test_asking_twice_for_a_reminder_stores_one(club):
    reminders = DailyService(club, api=Mock()).reminders
    for now in (1000, 2000):
        await reminders.turn_on(ALICE, now)
    assert await club.rows(jobs.c.due_at) == [(2000 + 24 * 3600,)]
    assert (await reminders.is_on(ALICE), await reminders.is_on(BOB)) == (True, False)
