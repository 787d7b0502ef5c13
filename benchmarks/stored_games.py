"""Filling a database with dealt games that owe nothing, far faster than playing them in."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, func, select

from bot.games import lobby, moves, timing
from bot.games.game import Game
from bot.games.people import Person, Player
from bot.games.place import Place
from bot.games.setup import Setup
from bot.outbox.record import Outbox
from bot.storage import rows, schema
from bot.storage.database import Database
from engine.opponents import Level, choose

ROWS_AT_ONCE = 1000
T = TypeVar("T")


def dealt_game(
    guild_id: int, channel_id: int, user_ids: list[int], setup: Setup, at: float
) -> Game:
    """A game whose first turn began at a given time."""
    host, *guests = (Player(user_id, f"Player {n}") for n, user_id in enumerate(user_ids))
    place = Place(guild_id, channel_id, "Card Club", "games", "en")
    game = lobby.open_lobby(place, host, setup, [], at)
    for guest in guests:
        lobby.join(game, guest)
    lobby.deal(game, host.id, at)
    timing.settle(game, timing.Moment(at, {n: Person(n) for n in user_ids}, 0, 0))
    game.events = ()
    return game


def play_out(game: Game, at: float) -> Game:
    """Make every move that a game has left."""
    while not game.status.over:
        view = game.match.view(game.match.round.turn)
        moves.play(game, choose(view, Level.EASY, str(view.public.step)), at)
    return game


async def store(
    path: Path,
    games: Iterable[Game],
    people: Iterable[Person] = (),
    table_ids: Mapping[int, int] = {},
) -> None:
    """Create a SQLite file and put the games and people in it. `table_ids` is by channel."""
    await store_at(URL.create("sqlite", database=str(path)), games, people, table_ids)


async def store_at(
    url: URL,
    games: Iterable[Game],
    people: Iterable[Person] = (),
    table_ids: Mapping[int, int] = {},
) -> None:
    """As `store`, in either kind of database. The games get their ids, after any that it holds."""
    database = Database(url)
    await database.open()
    async with database.write() as connection:
        last_id = await connection.scalar(select(func.max(schema.games.c.id))) or 0
        for batch in _batches(enumerate(games, last_id + 1)):
            new = defaultdict(list)
            for last_id, game in batch:
                game.id, guild_id = last_id, game.place.guild_id
                outbox = Outbox(
                    table_id=table_ids.get(game.place.channel_id), posted_at=time.time()
                )
                columns = rows.columns(rows.encode(game, outbox, version=0))
                new[schema.servers].append({"id": guild_id})
                new[schema.games].append(columns | {"id": game.id, "guild_id": guild_id})
                new[schema.seats] += rows.seat_rows(game)
                new[schema.rounds] += rows.round_rows(game)
            for table, values in new.items():
                if values:
                    insert = database.insert(table)
                    insert = insert.on_conflict_do_nothing() if table is schema.servers else insert
                    await connection.execute(insert, values)
        for batch in _batches(map(asdict, people)):
            await connection.execute(database.insert(schema.people), batch)
        if last_id and not database.path:
            await connection.execute(select(func.setval("games_id_seq", last_id)))
    await database.close()


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, ROWS_AT_ONCE)):
        yield batch
