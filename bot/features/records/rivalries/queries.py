"""Keeping and reading running scores."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlalchemy import delete, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.results.outcomes import Result
from bot.features.records.results.queries import upsert
from bot.features.records.rivalries.model import Rival, Rivalry, circle_of
from bot.features.records.schema import players, rivalries
from bot.games.game import Game
from bot.games.status import Status
from bot.storage.database import Database

MOST_LISTED = 5


async def add_match(
    database: Database, connection: AsyncConnection, game: Game, finishers: Sequence[Result]
) -> None:
    """Give a win to whoever finished ahead of the other people, and put the score on the seats."""
    people = {result.user_id: result for result in finishers if result.user_id}
    # Someone who is deleting their data has no name by now.
    if len(people) < len(finishers) or not all(game.seats[r.seat].name for r in finishers):
        return
    group = {"guild_id": game.place.guild_id, "circle": circle_of(people)}
    before, rows = await _wins(connection, game, people), []
    for user_id, result in people.items():
        first = all(result.place < other.place for other in finishers if other is not result)
        # An early walkover earns no rating, but leaving must not save this score.
        seat = game.seats[result.seat]
        earned = game.status is Status.FINISHED and seat.present and not seat.mostly_absent
        wins = before.get(user_id, 0) + (first and earned)
        game.update_seat(result.seat, wins=wins)
        rows.append(group | {"user_id": user_id, "wins": wins, "game_id": game.id})
    await upsert(database, connection, rivalries, rows)


async def add_to_offer(connection: AsyncConnection, game: Game) -> None:
    """Put the score of a new offer's people on their seats, including those kept for them."""
    if offer := game.guests.offer:
        wins = await _wins(connection, game, [*game.user_ids, *game.offered_ids])
        game.seats, awaited = (
            tuple(replace(seat, wins=wins.get(seat.user_id or 0)) for seat in seats)
            for seats in (game.seats, offer.awaited)
        )
        game.guests = replace(game.guests, offer=replace(offer, awaited=awaited))


async def latest(database: Database, user_id: int) -> list[Rivalry]:
    """The groups that a person has played in most lately, in any server."""
    own = select(rivalries.c.guild_id, rivalries.c.circle).where(rivalries.c.user_id == user_id)
    own_latest = own.order_by(rivalries.c.game_id.desc()).limit(MOST_LISTED).subquery()
    named = (players.c.user_id == rivalries.c.user_id) & (
        players.c.guild_id == rivalries.c.guild_id
    )
    same = (rivalries.c.guild_id == own_latest.c.guild_id) & (
        rivalries.c.circle == own_latest.c.circle
    )
    query = (
        select(rivalries, players.c.name)
        .join_from(own_latest, rivalries, same)
        .outerjoin(players, named)
        .order_by(rivalries.c.game_id.desc(), rivalries.c.wins.desc(), rivalries.c.user_id)
    )
    found: dict[int, list[Rival]] = {}
    async with database.read(report=True) as connection:
        for row in await connection.execute(query):
            found.setdefault(row.game_id, []).append(Rival(row.user_id, row.name or "", row.wins))
    return [Rivalry(*item) for item in found.items() if len(item[1]) > 1]


async def forget_groups_of(database: Database, user_id: int) -> None:
    """Delete the scores of a person's groups, since each is stored under a digest of their id."""
    group = rivalries.c.guild_id, rivalries.c.circle
    theirs = select(*group).where(rivalries.c.user_id == user_id).correlate(None)
    async with database.write() as connection:
        await connection.execute(delete(rivalries).where(tuple_(*group).in_(theirs)))


async def _wins(connection: AsyncConnection, game: Game, people: Iterable[int]) -> dict[int, int]:
    group = {"guild_id": game.place.guild_id, "circle": circle_of(people)}
    stored = select(rivalries.c.user_id, rivalries.c.wins).filter_by(**group)
    return dict((await connection.execute(stored)).all())
