"""Storing a finished match's results, and adding them to the leaderboards."""

from collections.abc import Mapping, Sequence

from sqlalchemy import and_, delete, insert, or_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.history.queries import round_scores
from bot.features.records.leaderboards.listing import relist
from bot.features.records.leaderboards.model import Unlisted
from bot.features.records.results.global_tallies import opted_in
from bot.features.records.results.outcomes import OpponentKind, Result, is_for_the_boards, outcome
from bot.features.records.results.queries import lock_records, read_tallies, upsert, write_tallies
from bot.features.records.results.ratings import FIRST_RATING
from bot.features.records.results.tallies import (
    ANY_RULES,
    EVERY_SERVER,
    NO_SERVER,
    LeaderboardKey,
    Period,
    Tallies,
    Tally,
    add_match,
    keys_for_match,
    period_numbers,
)
from bot.features.records.rivalries import queries as rivalries
from bot.features.records.schema import players, results, tallies
from bot.features.records.seasons.queries import running_season
from bot.features.records.stats import careers, meetings
from bot.games.game import Game
from bot.games.status import Status
from bot.storage.database import Database
from engine.opponents import Level


async def record(database: Database, connection: AsyncConnection, game: Game) -> Game | None:
    """Record a match that has just ended, and return it with the new ratings on its seats."""
    if game.checkpoint is None or not game.traits.recorded:
        return None
    opponents, finishers = outcome(game, await round_scores(connection, game))
    # A first place that earned nothing is stored too, so that no streak of losses runs past it.
    finished = game.status is Status.FINISHED
    stored = [result for result in finishers if result.user_id and (result.counts or finished)]
    if not stored:
        return None
    game, counted = game.copy(), [result for result in stored if result.counts]
    await lock_records(connection)
    if (guild_id := game.place.guild_id) is not None:
        await _note_players(database, connection, game, guild_id, finishers)
        await meetings.add_match(database, connection, guild_id, counted)
        if counted and is_for_the_boards(game.setup, game.seats):
            await _add_to_leaderboards(database, connection, game, guild_id, opponents, finishers)
        if counted and opponents is OpponentKind.PEOPLE and game.traits.rematches:
            await rivalries.add_match(database, connection, game, finishers)
    rows = [_row(game, opponents, result) for result in stored]
    await connection.execute(insert(results), rows)
    await careers.add_match(database, connection, rows)
    return game


async def _add_to_leaderboards(
    database: Database,
    connection: AsyncConnection,
    game: Game,
    guild_id: int,
    opponents: OpponentKind,
    finishers: Sequence[Result],
) -> None:
    """Update the players' tallies, and put each change of rating on its seat."""
    known = {result.user_id: result for result in finishers if result.user_id}
    numbers = period_numbers(await running_season(connection, guild_id), game.ended_at)
    before = await _current_tallies(connection, game, list(known), numbers)
    listed = [known[user_id] for user_id in await opted_in(connection, known)]
    after: dict[tuple[LeaderboardKey, int], Tally] = {}
    for key in keys_for_match(
        guild_id, opponents, _level(game, opponents), game.setup.rule_set, numbers
    ):
        after |= add_match(key, listed if key.guild_id == EVERY_SERVER else finishers, before)
    await write_tallies(database, connection, after)

    main = LeaderboardKey(guild_id, opponents)
    for user_id, result in ((user_id, r) for user_id, r in known.items() if r.counts):
        # Someone who is deleting their data has no name by now, and their rating is not shown.
        if (new := after[main, user_id].rating) is not None and game.seats[result.seat].name:
            old = before.get((main, user_id), Tally()).rating
            game.update_seat(result.seat, rating=(FIRST_RATING if old is None else old, new))


async def _note_players(
    database: Database,
    connection: AsyncConnection,
    game: Game,
    guild_id: int,
    finishers: Sequence[Result],
) -> None:
    """Store the players' names, and list again any who had left the server and have played on."""
    seats = [game.seats[result.seat] for result in finishers if result.user_id]
    seen = {"guild_id": guild_id, "played_at": game.ended_at}
    names = [
        seen | {"user_id": s.user_id, "name": s.nickname, "username": s.username} for s in seats
    ]
    await upsert(database, connection, players, names)
    await relist(connection, guild_id, game.staying_ids, Unlisted.LEFT)


async def _current_tallies(
    connection: AsyncConnection, game: Game, user_ids: list[int], numbers: Mapping[Period, int]
) -> Tallies:
    """The tallies that a match may add to. Those of past weeks and months are deleted first."""
    theirs = and_(
        tallies.c.user_id.in_(user_ids), tallies.c.guild_id.in_((game.place.guild_id, EVERY_SERVER))
    )
    past = [
        and_(tallies.c.period == period, tallies.c.number < numbers[period])
        for period in (Period.MONTH, Period.WEEK)
    ]
    await connection.execute(delete(tallies).where(theirs, or_(*past)))
    return await read_tallies(
        connection,
        theirs,
        tallies.c.rule_set.in_((ANY_RULES, game.setup.rule_set)),
        tallies.c.number.in_(numbers.values()),
    )


def _level(game: Game, opponents: OpponentKind) -> Level | None:
    """The level that a match against computers counts under: the strongest at the table."""
    if opponents is not OpponentKind.COMPUTERS:
        return None
    return max((seat.level for seat in game.seats if seat.level), key=[*Level].index, default=None)


def _row(game: Game, opponents: OpponentKind, result: Result) -> dict[str, object]:
    rating = game.seats[result.seat].rating
    return {
        "user_id": result.user_id,
        "guild_id": game.place.guild_id or NO_SERVER,
        "league": opponents,
        "game_id": game.id,
        "ended_at": game.ended_at,
        "rule_set": game.setup.rule_set,
        "place": result.place,
        "counted": result.counts,
        "points": result.points,
        "best_round": result.best_round,
        "rating": rating and rating[1],
        "level": _level(game, opponents),
    }
