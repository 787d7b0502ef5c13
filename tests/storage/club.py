"""One process's storage, with short ways to put games into it."""

import sqlite3
from contextlib import asynccontextmanager, closing

from sqlalchemy import select

from bot import clock
from bot.features.records.service import RecordService
from bot.games import moves
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import HouseRules, Setup
from bot.service.core import Core
from bot.settings import Settings
from bot.storage.database import Database
from bot.tasks import Tasks
from engine.auto_play import AutoPlay
from engine.opponents import Level, choose

# As large as Discord's own, which overflow a 32-bit column and lose digits in a float.
GUILD, CHANNEL, ALICE, BOB = (1_456_074_443_980_800_001 + 1000 * n for n in range(4))
NAME = "Zoë 🃏 '); DROP TABLE games; -- %s :x \\"


class Club(Core):
    def __init__(self, *parts):
        super().__init__(*parts)
        self.records = RecordService(self)

    async def lobby(self, channel=CHANNEL, guild=GUILD):
        place = Place(guild, channel, NAME, "games", "en")
        setup = Setup(house=HouseRules(target=25), auto_play=AutoPlay.OFF)
        return await self.games.open(place, Player(ALICE, NAME), setup)

    async def deal(self, channel=CHANNEL):
        game = await self.lobby(channel)
        await self.games.seat(game.id, Player(BOB, "Bob"))
        return (await self.games.deal(game.id, ALICE)).game

    async def move(self, game):
        """Make a move in the position given, as a button offered in it would."""
        move = choose(game.match.view(game.match.round.turn), Level.NORMAL, "test")

        def play(current):
            moves.check_turn(current, game.waiting_on, game.match.step)
            moves.play(current, move, clock.now())

        return (await self.games.change(game.id, play)).game

    async def finish(self, game):
        while not game.status.over:
            game = await self.move(game)
        return game

    async def rows(self, *columns):
        async with self.database.read() as connection:
            return [tuple(row) for row in await connection.execute(select(*columns))]

    async def execute(self, statement):
        async with self.database.write() as connection:
            await connection.execute(statement)


def database_at(url):
    return Database(Settings(database_url=url).database_url)


@asynccontextmanager
async def open_club(url):
    database, tasks = database_at(url), Tasks()
    try:
        await database.open()
        yield Club(database, tasks, Settings(database_url=url))
    finally:
        await tasks.drain(5)
        await database.close()


def sql(path, query):
    """The rows of one statement on a SQLite file."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


def mode_of(path):
    return path.stat().st_mode & 0o777
