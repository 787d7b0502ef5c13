"""Reports on a million results, through the real process: `python -m benchmarks.boards`."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import cycle, product
from statistics import mean, median, quantiles

from sqlalchemy import URL

from bot.features.records.leaderboards.model import PAGE_ROWS, Board, Measure, Scope
from bot.features.records.results.tallies import ANY_RULES, WIN_RATE_MATCHES, Period, period_numbers
from bot.games import lobby, moves
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import Setup
from bot.outbox.record import Outbox
from bot.storage import rows
from bot.storage.database import Database
from engine.match import Match
from engine.rules import RULE_SETS
from tests.loopback import Loopback

PLAYERS = 50_000
RESULTS = 1_000_000
READERS = 200
"""Enough that none meets the limits on reports and lobbies."""
MOVES = 600

# Four people to a match, but every fifth result is against computers. One match in twenty is not
# classic. All ended this week, so that every period's board is full. Player 0 is in 2,000 matches.
FILL = f"""
CREATE TEMP TABLE played AS
WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted LIMIT {RESULTS})
SELECT 1 + n / 5 * 2 + (n % 5 = 4) AS game_id, n % 5 % 4 AS seat,
  iif(n % 5 = 4, 'computers', 'people') AS league,
  iif(n % 500 = 0, 0, 1 + n * 7919 % {PLAYERS - 1}) AS player,
  coalesce((SELECT name FROM rule_sets WHERE rowid = 1 + n / 5 % 97), 'classic') AS rule_set,
  1 + abs(random()) % 4 AS place
FROM counted;
INSERT INTO servers (id) VALUES (:guild);
INSERT INTO games (id, guild_id, open_channel_id, status, version, ended_at, format, state)
  SELECT game_id, :guild, NULL, 'finished', 0, :now, {rows.FORMAT}, :state
  FROM played WHERE seat = 0;
INSERT INTO seats SELECT game_id, seat, id, 0, 0, :guild, 0 FROM played JOIN ids USING (player);
INSERT INTO results
    (user_id, guild_id, league, game_id, ended_at, rule_set, place, points, best_round,
    rating, level)
  SELECT id, :guild, league, game_id, :now - 1.0 / game_id, rule_set, place,
    220 / place, 90 / place, iif(league = 'people', 1100 - 20 * place + game_id / 2000, NULL),
    iif(league = 'computers', 'normal', NULL)
  FROM played JOIN ids USING (player) ORDER BY id, league, game_id;
INSERT INTO players SELECT id, :guild, 'player ' || player, :now, '' FROM ids;
INSERT INTO people
    (id, dm_notices, pictures, four_colour, play_forced, global_board, discord_locale, dm_explained)
  SELECT id, 1, 1, 0, 0, 1, 'en-US', 0 FROM ids;
CREATE TEMP TABLE sums AS
  SELECT user_id, league, rule_set, count(*) AS n, sum(place = 1) AS wins, sum(points) AS points
  FROM results GROUP BY 1, 2, 3;
INSERT INTO sums SELECT user_id, league, '{ANY_RULES}', sum(n), sum(wins), sum(points)
  FROM sums GROUP BY 1, 2;
INSERT INTO tallies SELECT user_id, guild_id, league, rule_set, period, number, n, wins, points,
    iif(rated, 15 + 0.1 * points / n, NULL), iif(rated, 5, NULL),
    iif(rated, 1000 + round(2.0 * points / n), NULL),
    iif(n >= {WIN_RATE_MATCHES}, 1.0 * wins / n, NULL)
  FROM sums JOIN boards USING (league) ORDER BY 1, 2, 3, 4, 5
"""


def finished_match(guild, host):
    """A real match of four, whose state stands for every stored one."""
    place = Place(guild.id, 1, "Card Club", "games", "en")
    game = lobby.open_lobby(place, Player(host.id, host.name), Setup(), [], time.time())
    for number in range(1, 4):
        lobby.join(game, Player(number, f"guest {number}"))
    lobby.deal(game, host.id, time.time())
    game.set_match(Match.start(game.setup.rules, len(game.seats), "boards"))
    while not game.status.over:
        moves.play(game, game.match.view(game.match.round.turn).choices[0], time.time())
    return game


async def build(path, guild, members):
    """Fill a new database by SQL alone. Everyone has opted in to the global board."""
    database = Database(URL.create("sqlite", database=str(path)))
    await database.open()
    await database.close()
    ids = [member.id for member in members]
    periods = period_numbers(1, time.time()).items()
    boards = [("people", guild.id, *period, True) for period in periods]
    boards += [("computers", guild.id, *period, False) for period in periods]
    boards += [("people", 0, *period, False) for period in periods if period[0] != Period.SEASON]
    game = finished_match(guild, members[0])
    values = {
        "guild": guild.id,
        "now": time.time(),
        "state": rows.encode(game, Outbox(), 0).texts[0],
    }
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000;"
            "PRAGMA temp_store=MEMORY; CREATE TEMP TABLE rule_sets (name);"
            "CREATE TEMP TABLE ids (player INTEGER PRIMARY KEY, id);"
            "CREATE TEMP TABLE boards (league, guild_id, period, number, rated)"
        )
        sql.executemany("INSERT INTO ids VALUES (?, ?)", enumerate(ids))
        sql.executemany("INSERT INTO rule_sets VALUES (?)", [(name,) for name in RULE_SETS])
        sql.executemany("INSERT INTO boards VALUES (?, ?, ?, ?, ?)", boards)
        indexes = sql.execute("SELECT name, sql FROM sqlite_master WHERE name LIKE 'ix_%'")
        indexes = indexes.fetchall()
        for name, _ in indexes:
            sql.execute(f"DROP INDEX {name}")
        for statement in (*FILL.split(";"), *(create for _, create in indexes)):
            sql.execute(statement, values)
        sql.executemany(
            f"INSERT INTO rounds SELECT game_id, ?, ?, ? FROM seats WHERE user_id = {ids[0]}",
            [
                (s.number, " ".join(s.log), " ".join(map(str, s.totals)))
                for s in game.match.summaries
            ],
        )
        sql.commit()
        tables = ("results", "players", "tallies")
        return {name: sql.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def board_requests(scope):
    """The first, middle and last page of every board that a scope has."""
    for measure, rules, period in product(Measure, (ANY_RULES, *RULE_SETS), Period):
        board = Board(scope, measure, rules, period)
        for page in (1, PLAYERS // PAGE_ROWS // 2, PLAYERS) if board == board.nearest() else ():
            options = {"by": measure.value, "rules": rules, "period": period.value}
            yield "leaderboard", options | {"board": scope.value, "page": page}


async def ask(reader, channel, command, options):
    """The seconds that a report took to arrive."""
    start = time.monotonic()
    answer = await reader.slash(channel, f"crazy8 {command}", **options).answer()
    assert answer.embeds or answer.attachments, answer
    return time.monotonic() - start


async def play(channel, people, enough):
    """Play short matches, and return the seconds taken by ordinary moves and by last ones."""
    ordinary, last = [], []
    while not enough(len(ordinary)):
        pair = next(people), next(people)
        await pair[0].slash(channel, "crazy8 start", target=25)
        await pair[1].slash(channel, "crazy8 join")
        await pair[0].slash(channel, "crazy8 deal")
        over = False
        while not over:
            for player in pair:
                hand = await player.slash(channel, "crazy8 hand").answer()
                assert hand.embeds, hand
                while buttons := hand.buttons("c8:move:"):
                    click = await player.click(hand, custom_id=buttons[0]["custom_id"])
                    over = "The match goes to" in hand.text
                    (last if over else ordinary).append(click.seconds)
                if over:
                    break
    return ordinary, last


def show(name, seconds, cpu_seconds=()):
    """Print one row."""
    p99 = quantiles(seconds, n=100, method="inclusive")[-1] if seconds[1:] else seconds[0]
    cpu = f"{1000 * mean(cpu_seconds):10.1f}{1000 * max(cpu_seconds):11.0f}" if cpu_seconds else ""
    figures = "".join(f"{1000 * figure:8.1f}" for figure in (median(seconds), p99, max(seconds)))
    print(f"{name:44}{len(seconds):6}{figures}{cpu}", flush=True)


async def main():
    """Build the database, time every report, then time moves with and without reports."""
    async with Loopback(rate_limits=False, check_schema=False, keep_files=False) as loopback:
        guild = loopback.add_guild()
        channel = guild.add_channel()
        members = [guild.add_member(f"player {number}") for number in range(PLAYERS)]
        veteran, readers = members[0], cycle(members[1 : 1 + READERS])
        bot = await loopback.process("bot")
        start, cpu = time.monotonic(), time.process_time()
        counts = await build(bot.database, guild, members)
        took = f"{time.monotonic() - start:.0f} s ({time.process_time() - cpu:.0f} s of CPU)"
        print(f"Built {counts} in {took}, {bot.database.stat().st_size / 1e6:.0f} MB")
        await bot.start()

        scopes = Scope.SERVER, Scope.COMPUTERS, Scope.GLOBAL
        reports = {f"leaderboard, {scope}": list(board_requests(scope)) for scope in scopes} | {
            "stats": [("stats", {})] * 100,
            "stats, 2,000 matches": [("stats", {"player": veteran})] * 100,
            "history, 2,000 matches": [("history", {"player": veteran})] * 100,
            "history, everyone": [("history", {"everyone": True})] * 100,
            "score sheet": [("history", {"match": 1})] * 100,
            "transcript": [("history", {"match": 1, "transcript": True})] * 100,
        }
        print(f"{'milliseconds':44}  runs  median     p99   worst  mean CPU  worst CPU")
        for name, requests in reports.items():
            seconds, cpu_seconds = [], []
            for request in requests:
                cpu = bot.cpu_seconds
                seconds.append(await ask(next(readers), channel, *request))
                cpu_seconds.append(bot.cpu_seconds - cpu)
            show(name, seconds, cpu_seconds)

        async def read_on(requests):
            for request in cycle(requests):
                await ask(next(readers), channel, *request)

        async def export_and_delete():
            await veteran.slash(channel, "crazy8 privacy", action="export").answer(120)
            question = await veteran.slash(channel, "crazy8 privacy", action="delete").answer()
            answer = await veteran.click(question, "Delete everything").answer(120)
            assert "is deleted" in answer.text

        ordinary, last = await play(channel, readers, lambda made: made >= MOVES)
        show("move", ordinary)
        show("last move of a match", last)
        for name in ("leaderboard, server", "leaderboard, global", "stats, 2,000 matches"):
            reading = asyncio.create_task(read_on(reports[name]))
            show(f"move beside {name}", (await play(channel, readers, lambda n: n >= MOVES))[0])
            assert reading.cancel(), reading.exception()
        deleting = asyncio.create_task(export_and_delete())
        ordinary, _ = await play(channel, readers, lambda made: deleting.done())
        await deleting
        show("move beside an export and a deletion", ordinary)
        assert "ERROR" not in bot.log


if __name__ == "__main__":
    asyncio.run(main())
