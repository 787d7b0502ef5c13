import asyncio
import itertools
import time
from functools import partial

import pytest

from bot.games.game import Game
from bot.games.place import Place
from bot.games.seats import Seat
from bot.games.setup import Setup
from bot.games.status import Status
from bot.service import computers, workers
from engine.match import Match
from engine.opponents import Level, choose
from engine.rules import RULE_SETS
from tests.world import text_of


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_one_person_plays_a_match_against_computers(world, rules):
    await world.seat(1, rules=rules, rounds=1, computers=1, level="easy")
    panel = await world.press(world.alice, world.table, "More")
    await world.press(world.alice, panel.response, "Add computer")
    assert "🤖 Pip · Easy\n🤖 Deuce · Normal" in text_of(world.table)
    await world.run(world.alice, "deal")
    assert (await world.finish()).status is Status.FINISHED


async def test_a_run_of_computer_moves_survives_a_restart_and_is_one_update(world):
    world.computer_delay = 50
    await world.restart()
    await world.deal_rigged("2H 2S", "3H 3S", "4H 4S", "6H 6S", top="5H", computers=3)
    await world.tap_move()
    assert "The computer is playing" in text_of(world.table)
    await world.restart()
    mark = world.mark()
    await world.wait(50)
    assert (await world.game()).log == ("2H", "3H", "4H", "6H")
    assert sorted(request.method for request in world.calls(mark)) == ["PATCH", "POST"]


async def test_hard_plays_through_the_bot(world):
    await world.deal_rigged("2H 2S 9D", "3H 4H 2C", top="5H", computers=1, level="hard")
    await world.tap_move()
    game = await world.game()
    assert (len(game.log), game.waiting_on) == (2, world.alice.id)


def hard_table():
    """A game in which a hard computer is on turn with a choice to make."""
    seats = (Seat("Pip", level=Level.HARD), Seat("Alice", 1))
    game = Game(Place(1, 1, "", "", "en"), Setup(), seats, 0)
    matches = (Match.start(RULE_SETS["classic"], 2, str(seed)) for seed in itertools.count())
    game.match = next(m for m in matches if len(m.view(0).choices) > 2)
    return game


async def test_a_dead_worker_means_a_normal_move_and_then_a_new_worker(caplog):
    game, pool = hard_table(), workers.Workers()
    players = computers.ComputerPlayers(pool)
    view = game.match.view(0)
    hard, normal = (choose(view, level, "0/0") for level in (Level.HARD, Level.NORMAL))
    try:
        assert await players.plan(game) == [hard]
        for worker in list(pool._pool._processes.values()):
            worker.kill()
        assert await players.plan(game) == [normal]
        assert "A search failed" in caplog.text
        assert await players.plan(game) == [hard]
    finally:
        pool.close()


async def test_under_load_hard_plays_as_normal_without_a_search(monkeypatch):
    monkeypatch.setattr(workers, "MOST_SEARCHES", 0)
    game, pool = hard_table(), workers.Workers()
    players = computers.ComputerPlayers(pool)
    assert await players.plan(game) == [choose(game.match.view(0), Level.NORMAL, "0/0")]
    assert pool._pool is None


async def test_background_work_waits_for_urgent_work_even_if_that_came_later(monkeypatch):
    monkeypatch.setattr(workers, "WORKERS", 1)
    pool, order = workers.Workers(), []

    async def do(run, name):
        await run(partial(time.sleep, 0))
        order.append(name)

    try:
        await asyncio.gather(
            do(pool.run, "move"), do(pool.run_in_background, "review"), do(pool.run, "later move")
        )
    finally:
        pool.close()
    assert order == ["move", "later move", "review"]
