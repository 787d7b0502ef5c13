"""A game's stored form: its own row, and the rows that let plain SQL read its totals."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import delete, insert, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games import holidays, results
from bot.games.clock import Alarm
from bot.games.game import Game
from bot.games.refusals import GameUnreadable
from bot.games.setup import Pace
from bot.outbox.outcomes import RETRIES
from bot.outbox.record import Outbox
from bot.storage import packing
from bot.storage.schema import games, rounds, seats
from engine.refusals import Refusal

log = logging.getLogger(__name__)

FORMAT = 3
"""The version of the JSON in `games.state` and `games.outbox`."""
UNREADABLE = "unreadable"
"""The status of a row that has been set aside."""

_GAME = TypeAdapter(Game)
_OUTBOX = TypeAdapter(Outbox)


class Urgency(IntEnum):
    """The order in which due games are served."""

    WATCHED = 0
    """Someone is looking and waiting for it, or a message is on its way."""
    LIVE = 1
    SLOW = 2


@dataclass(frozen=True)
class StoredGame:
    """A game and its outbox as their row holds them."""

    game: Game
    outbox: Outbox
    version: int
    texts: tuple[str, str]
    """The JSON of the game, and of the outbox."""

    @property
    def due_at(self) -> float | None:
        """When the game's clock, a holiday or a message next needs attention."""
        clock, holiday_at = self.game.clock, holidays.next_change(self.game)
        times = (clock.rings_at, clock.notice_at, holiday_at, self.outbox.due_at)
        return min((at for at in times if at is not None), default=None)

    @property
    def is_done_with(self) -> bool:
        """Whether the game is over and owes no message."""
        return self.game.status.over and self.due_at is None

    @property
    def urgency(self) -> Urgency:
        """How urgent the due work is. A reminder or timeout alone never counts as watched."""
        clock = self.game.clock
        # A message that waited behind other work could outlast its nonce, and be sent twice.
        if any(message.failures < RETRIES for message in self.outbox.pending.values()):
            return Urgency.WATCHED
        if self.outbox.watched and (clock.alarm is Alarm.COMPUTER or self.due_at != clock.rings_at):
            return Urgency.WATCHED
        return Urgency.LIVE if self.game.setup.pace is Pace.LIVE else Urgency.SLOW


def encode(game: Game, outbox: Outbox, version: int) -> StoredGame:
    """A game and its outbox, ready to be written."""
    texts = _GAME.dump_json(game).decode(), _OUTBOX.dump_json(outbox).decode()
    return StoredGame(game, outbox, version, texts)


def decode(row: Any, *, replay: bool = True) -> StoredGame:
    """Read a `games` row. With `replay`, also check that its round can be replayed."""
    if row.format != FORMAT or row.status == UNREADABLE:
        raise GameUnreadable
    try:
        texts = (row.state, row.outbox) if row.state else packing.unpack(row.packed or b"")
        game, outbox = _GAME.validate_json(texts[0]), _OUTBOX.validate_json(texts[1])
        game.id = row.id
        played = replay and game.checkpoint
        if played and (game.match.seats, game.match.step) != (len(game.seats), len(game.authors)):
            raise GameUnreadable
    except (ValueError, LookupError, ArithmeticError, Refusal):
        # The cause is dropped because it would quote the state, and so the seed.
        raise GameUnreadable from None
    return StoredGame(game, outbox, row.version, texts)


def readable(found: Iterable[Any], *, replay: bool = True) -> list[Game]:
    """The games in some rows, leaving out any that can't be read."""
    decoded = []
    for row in found:
        with suppress(GameUnreadable):
            decoded.append(decode(row, replay=replay).game)
    return decoded


async def set_aside(connection: AsyncConnection, row: Any) -> None:
    """Report an unreadable game once, and free its channel. Its state is kept for repair."""
    if row.status == UNREADABLE:
        return
    log.error("Game %d can't be read and has been set aside. Other games play on.", row.id)
    aside = update(games).values(status=UNREADABLE, open_channel_id=None, due_at=None, ended_at=0)
    await connection.execute(aside.where(games.c.id == row.id))
    await connection.execute(update(seats).where(seats.c.game_id == row.id).values(playing=False))


def columns(stored: StoredGame) -> dict[str, Any]:
    """The columns of `games` that can change."""
    game, (state, outbox) = stored.game, stored.texts
    holds_channel = not (game.status.over or game.place.is_private or game.shares_channel)
    packed = packing.pack(state, outbox) if stored.is_done_with else None
    return {
        "open_channel_id": game.place.channel_id if holds_channel else None,
        "private": game.place.is_private,
        "status": game.status.value,
        "version": stored.version,
        "due_at": stored.due_at,
        "urgency": stored.urgency.value,
        "format": FORMAT,
        "ended_at": game.ended_at if game.status.over else None,
        "state": "" if packed else state,
        "outbox": "" if packed else outbox,
        "packed": packed,
    }


async def write_details(connection: AsyncConnection, before: Game | None, game: Game) -> None:
    """Bring a game's `seats` and `rounds` rows up to date."""
    seating = seat_rows(game)
    if before is None or seat_rows(before) != seating:
        await connection.execute(delete(seats).where(seats.c.game_id == game.id))
        if seating:
            await connection.execute(insert(seats), seating)
    known = len(before.match.summaries) if before and before.checkpoint else 0
    if finished := round_rows(game, known):
        await connection.execute(insert(rounds), finished)


def seat_rows(game: Game) -> list[dict[str, Any]]:
    """A game's rows in `seats`."""
    is_open, place = not game.status.over, game.place
    return [
        {
            "game_id": game.id,
            "seat": number,
            "user_id": seat.user_id,
            "total": total,
            "playing": is_open and seat.staying,
            "server_id": place.guild_id,
            "private": place.is_private,
        }
        for number, (seat, total) in enumerate(zip(game.seats, results.totals(game), strict=True))
    ]


def round_rows(game: Game, skip: int = 0) -> list[dict[str, Any]]:
    """The rows in `rounds` for those that have ended since the game was loaded."""
    return [
        {
            "game_id": game.id,
            "number": summary.number,
            "log": " ".join(summary.log),
            "totals": " ".join(map(str, summary.totals)),
        }
        for summary in (game.match.summaries[skip:] if game.checkpoint else ())
    ]
