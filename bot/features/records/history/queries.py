"""Finding past and running matches, and their rounds."""

from contextlib import suppress

from sqlalchemy import bindparam, exists, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.records.history.score_sheet import RoundScore, score_sheet
from bot.features.records.results.outcomes import OpponentKind
from bot.features.records.results.tallies import NO_SERVER
from bot.features.records.schema import results
from bot.games.game import Game
from bot.games.refusals import GameUnreadable
from bot.games.status import Status
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.schema import games, rounds, seats

_OF_GAME = rounds.c.game_id == bindparam("game")
_TOTALS = select(rounds.c.number, rounds.c.totals).where(_OF_GAME)
_LOGS = select(rounds.c.log).where(_OF_GAME).order_by(rounds.c.number)
_SEAT = seats.alias()
_HAS_ROUND = exists().where(rounds.c.game_id == games.c.id)
# Naming every column of the results' key lets the database look each one up directly.
_HAS_RESULT = exists().where(
    _SEAT.c.game_id == games.c.id,
    results.c.user_id == _SEAT.c.user_id,
    results.c.guild_id == func.coalesce(games.c.guild_id, NO_SERVER),
    results.c.league.in_(tuple(OpponentKind)),
    results.c.game_id == games.c.id,
)
_WORTH_LISTING = or_(
    games.c.status.not_in((Status.LOBBY, Status.CLOSED, rows.UNREADABLE)),
    (games.c.status == Status.CLOSED) & (_HAS_ROUND | _HAS_RESULT),
)


async def recent(
    database: Database,
    guild_id: int | None,
    user_id: int | None,
    skip: int,
    most: int,
    *,
    with_private: bool = False,
) -> list[Game]:
    """A server's matches, a person's, or theirs in that server, newest first.

    Lobbies are left out, and so are matches that closed with no round scored and nobody's loss.
    """
    if user_id:
        # The seats' own columns let one index give a person's games, already in order.
        newest, server, private = seats.c.game_id, seats.c.server_id, seats.c.private
        query = select(games).join(seats).where(seats.c.user_id == user_id)
    else:
        newest, server, private = games.c.id, games.c.guild_id, games.c.private
        query = select(games)
    if guild_id:
        query = query.where(server == guild_id)
    if not with_private:
        query = query.where(~private)
    query = query.where(_WORTH_LISTING).order_by(newest.desc()).offset(skip).limit(most)
    async with database.read(report=True) as connection:
        found = (await connection.execute(query)).all()
    return rows.readable(found)


async def match(database: Database, game_id: int) -> Game | None:
    """A game that has been dealt, if there is one that can be read."""
    async with database.read(report=True) as connection:
        row = (await connection.execute(select(games).where(games.c.id == game_id))).first()
    with suppress(GameUnreadable):
        if row and (game := rows.decode(row).game).checkpoint:
            return game
    return None


async def round_scores(connection: AsyncConnection, game: Game) -> list[RoundScore]:
    """The scores of a game's finished rounds, including any that are not yet stored."""
    stored = await connection.execute(_TOTALS, {"game": game.id})
    totals = {
        row.number: tuple(map(int, row.totals.split()))
        for row in stored
        if row.number < game.match.checkpoint.round_number
    }
    totals |= {summary.number: summary.totals for summary in game.match.summaries}
    return score_sheet(
        [totals[number] for number in sorted(totals)], len(game.seats), game.match.checkpoint.rules
    )


async def logs(database: Database, game_id: int) -> list[list[str]]:
    """The log of each finished round."""
    async with database.read(report=True) as connection:
        return [log.split() for log in await connection.scalars(_LOGS, {"game": game_id})]
