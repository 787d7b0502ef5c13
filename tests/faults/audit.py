"""Checking a database against what the players were told."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from types import SimpleNamespace

from sqlalchemy import select, text

from bot.games.seats import Author
from bot.settings.database_url import parse_database_url
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.schema import games, rounds, seats
from engine.match import Match


def query(path, sql, *parameters):
    with closing(sqlite3.connect(path, timeout=10)) as connection, connection:
        connection.row_factory = lambda cursor, row: SimpleNamespace(
            **{column[0]: value for column, value in zip(cursor.description, row, strict=True)}
        )
        return connection.execute(sql, parameters).fetchall()


def stored_games(path):
    return [rows.decode(row).game for row in query(path, "SELECT * FROM games")]


async def read_games(url):
    """Every game, with the moves of its finished rounds and its seats' totals."""
    logs, totals = defaultdict(list), defaultdict(list)
    async with Database(parse_database_url(url, {})).inspect() as connection:
        if connection.dialect.name == "sqlite":
            assert await connection.scalar(text("PRAGMA integrity_check")) == "ok"
        stored = [rows.decode(row).game for row in await connection.execute(select(games))]
        for row in await connection.execute(select(rounds).order_by(rounds.c.number)):
            logs[row.game_id] += row.log.split()
        for row in await connection.execute(select(seats).order_by(seats.c.seat)):
            totals[row.game_id].append(row.total)
    return stored, logs, totals


async def audit(url, crowd):
    """Count every broken promise, by kind. The bot must have stopped."""
    stored, logs, totals = await read_games(url)
    dealt = {game.id: game for game in stored if game.checkpoint}
    for game in dealt.values():
        logs[game.id] += () if game.match.over else game.log
    by_people = {
        (game.id, step): move
        for game in dealt.values()
        for step, move in enumerate(logs[game.id])
        if game.authors[step] == Author.PERSON
    }
    tables = [[m for m in table.channel.messages if m.buttons("c8:hand")] for table in crowd.tables]
    return {
        "acknowledged moves lost": sum(
            by_people.get(at) != m[0] for at, m in crowd.acknowledged.items()
        ),
        "moves doubled": sum(len(moves) > 1 for moves in crowd.acknowledged.values())
        + sum(move not in crowd.tapped[at] for at, move in by_people.items()),
        "games unequal to their replay": sum(
            not _replays(game, logs[game.id], totals[game.id]) for game in dealt.values()
        ),
        "notices doubled": sum(count > 1 for count in crowd.turn_notices.values()),
        "reminders doubled": sum(count > 1 for count in crowd.reminders.values()),
        "channels with two tables": sum(len(shown) > 1 for shown in tables),
        "matches dealt twice": _overlaps(dealt.values(), crowd),
        "malformed requests": len(crowd.loopback.violations),
        "quarantines": int(crowd.loopback.dm_limits.quarantined),
    }


def _replays(game, log, totals):
    replay = Match.start(game.checkpoint.rules, len(game.seats), game.checkpoint.seed, log)
    same = (replay.checkpoint, replay.round) == (game.checkpoint, game.match.round)
    return same and list(replay.totals) == totals


def _overlaps(dealt, crowd):
    """Each table plays one match at a time, so a second is a deal that was made twice."""
    channels = {table.channel.id for table in crowd.tables}
    playing = Counter(game.place.channel_id for game in dealt if not game.status.over)
    return sum(playing[channel_id] > 1 for channel_id in channels)
