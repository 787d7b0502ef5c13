"""Record two databases as this release writes them.

python -m tests.releases.record NAME

NAME.sql has a game in every phase, and features/NAME.sql has every feature in use. Beside each, a
.json file holds what the players could see. None of them is ever edited.
"""

import asyncio
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot import clock
from bot.features.records.service import RecordService
from bot.games import departures, hosting, joining, lobby, moves, pauses, results
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import Defaults, HouseRules, Pace, Setup
from bot.games.status import Ending, Vote
from bot.service.core import Core
from bot.service.games import Caller
from bot.settings import Settings
from bot.storage.database import Database
from bot.tasks import Tasks
from engine.moves import PlayCard
from engine.opponents import Level, choose

FOLDER = Path(__file__).parent
GUILD = 100
PLAYERS = [Player(1, "Alice"), Player(2, "Bob"), Player(3, "Carol")]


@asynccontextmanager
async def open_core(path=None, *, url=None):
    settings = Settings(database_url=url or f"sqlite:///{path}")
    database = Database(settings.database_url)
    await database.open()
    try:
        core = Core(database, Tasks(), settings)
        RecordService(core)
        yield core
    finally:
        await database.close()


def seen(game):
    """What the players of a game know, in terms that no release changes."""
    facts = {"status": game.status, "players": [s.name for s in game.seats], "by": game.deadline}
    if game.checkpoint:
        view = game.match.public_view()
        facts |= {"totals": view.totals, "step": view.step, "turn": view.turn, "chain": view.chain}
        facts |= {"top": str(view.top), "suit": view.suit.letter, "owed": view.suit_owed}
        facts["hands"] = [str(game.match.view(seat).hand) for seat in range(len(view.totals))]
    return json.loads(json.dumps(facts))


def play_until(done):
    def use_case(game):
        while not done(game):
            view = game.match.view(game.match.round.turn)
            moves.play(game, choose(view, Level.NORMAL, str(game.match.step)), clock.now())

    return use_case


def eights(game):
    view = game.match.view(game.match.round.turn)
    return sorted(set(view.playable) & view.seat_rules.wilds) if len(view.hand) > 1 else []


def everyone(action):
    return lambda game: [action(game, seat) for seat in range(3)]


PHASES = {
    "lobby": ("classic", []),
    "just dealt": ("classic", []),
    "second round": ("hollywood", [play_until(lambda game: game.match.history and game.recaps)]),
    "suit owed": (
        "traditional",
        [play_until(eights), lambda game: moves.play(game, PlayCard(eights(game)[0]), 0)],
    ),
    "chain": ("chaining", [play_until(lambda game: game.match.round.chain)]),
    "drew one": ("action", [play_until(lambda game: game.match.round.drew_one)]),
    "computer on turn": ("party", [play_until(lambda game: game.match.round.turn == 3)]),
    "leaver, joiner and vote": (
        "classic",
        [
            lambda game: departures.leave(game, 2, 0),
            lambda game: lobby.join(game, Player(4, "Dave")),
            lambda game: joining.admit(game, 1, 4),
            lambda game: pauses.vote(game, 1, Vote.END),
        ],
    ),
    "paused": ("classic", [everyone(lambda game, seat: pauses.vote(game, seat + 1, Vote.PAUSE))]),
    "asleep": ("classic", [everyone(lambda game, seat: game.update_seat(seat, timeouts=2))]),
    "finished": ("classic", [play_until(lambda game: game.status.over)]),
    "closed": ("classic", [lambda game: results.end(game, Ending.MODERATOR, clock.now())]),
}


async def fill(path):
    facts = {}
    async with open_core(path) as core:
        quiet = {"quiet_start_minute": 1320, "quiet_end_minute": 420, "time_zone": "Asia/Tokyo"}
        await core.people.update(1, language="de", four_colour=True, global_board=True, **quiet)
        usual = Setup("party", Pace.LIVE, HouseRules(hand_size=6))
        await core.servers.set_defaults(GUILD, Defaults(usual, "fr"))
        for channel, (phase, (rules, steps)) in enumerate(PHASES.items(), 1000):
            place = Place(GUILD, channel, "Card Club", phase, "en")
            setup = Setup(rules, house=HouseRules(target=300))
            game = lobby.open_lobby(place, PLAYERS[0], setup, [], clock.now())
            for player in PLAYERS[1:]:
                lobby.join(game, player)
            hosting.add_computer(game, 1, Level.EASY)
            game = (await core.games.add(game)).game
            deal = [] if phase == "lobby" else [lambda game: lobby.deal(game, 1, clock.now())]
            for step in deal + steps:
                game = (await core.games.change(game.id, step, Caller(4))).game
            facts[game.id] = seen(game)
    return facts


def save(name, path, facts):
    with closing(sqlite3.connect(path)) as connection:
        dump = "\n".join(connection.iterdump())
    (FOLDER / f"{name}.sql").write_text(dump + "\n", encoding="utf-8")
    lines = ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in facts.items())
    (FOLDER / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "crazy8.db")
        save(name, path, asyncio.run(fill(path)))
    os.environ["RELEASE_NAME"] = name
    sys.exit(pytest.main(["-q", str(FOLDER / "record_features.py")]))


if __name__ == "__main__":
    main(sys.argv[1])
