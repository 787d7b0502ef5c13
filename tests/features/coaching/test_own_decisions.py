import sqlite3
from contextlib import closing

from benchmarks.opponents import PLAYERS, play_match
from bot.features.coaching.own_decisions import Coverage, own_decisions
from bot.features.records.history import queries as history
from bot.games.game import Game
from bot.games.place import Place
from bot.games.seats import Seat
from bot.games.setup import Setup
from bot.games.status import Status
from engine.coaching.review import MOST_DECISIONS
from engine.rules import Rules
from tests.releases.record import FOLDER, open_core, play_until


async def test_of_two_hundred_rounds_only_the_last_decisions_are_reviewed():
    match = play_match(Rules(rounds=200), [PLAYERS["easy"]] * 2, "long")
    seats = (Seat("Alice", 1), Seat("Bob", 2))
    game = Game(Place(1, 1, "", "", "en"), Setup(), seats, 0, status=Status.FINISHED)
    game.set_match(match)
    game.authors = "p" * match.step
    made, coverage = await own_decisions(game, [summary.log for summary in match.summaries], 1)
    steps = [one.view.public.step for one in made]
    assert (len(made), coverage) == (MOST_DECISIONS, Coverage(True, authors_unknown=False))
    assert steps == sorted(steps)
    assert {one.view.seat for one in made} == {1}
    assert made[-1].view.public.round_number >= 199


async def test_matches_begun_under_the_first_release_can_be_reviewed(tmp_path):
    path, warned = tmp_path / "crazy8.db", set()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FOLDER / "1.0.sql").read_text(encoding="utf-8"))
        dealt = connection.execute("SELECT id FROM games WHERE status != 'lobby'").fetchall()
    async with open_core(path) as core:
        for (game_id,) in dealt:
            game = (await core.games.change(game_id, play_until(lambda g: g.status.over))).game
            logs = await history.logs(core.database, game_id) if game.checkpoint else None
            for seat in map(game.find_seat, game.user_ids if logs else ()):
                made, coverage = await own_decisions(game, logs, seat)
                authors = {game.authors[one.view.public.step] for one in made}
                assert authors <= {"p", "?"}
                assert coverage.authors_unknown == ("?" in authors)
                warned.add(coverage.authors_unknown)
    assert True in warned
