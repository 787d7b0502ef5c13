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
        game, outbox = _GAME.validate_json(row.state), _OUTBOX.validate_json(row.outbox)
        game.id = row.id
        played = replay and game.checkpoint
        if played and (game.match.seats, game.match.step) != (len(game.seats), len(game.authors)):
            raise GameUnreadable
    except (ValueError, LookupError, ArithmeticError, Refusal):
        # The cause is dropped because it would quote the state, and so the seed.
        raise GameUnreadable from None
    return StoredGame(game, outbox, row.version, (row.state, row.outbox))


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
    aside = update(games).values(status=UNREADABLE, open_channel_id=None, due_at=None)
    await connection.execute(aside.where(games.c.id == row.id))
    await connection.execute(update(seats).where(seats.c.game_id == row.id).values(playing=False))


def columns(stored: StoredGame) -> dict[str, Any]:
    """The columns of `games` that can change."""
    game, (state, outbox) = stored.game, stored.texts
    holds_channel = not (game.status.over or game.place.is_private or game.shares_channel)
    return {
        "open_channel_id": game.place.channel_id if holds_channel else None,
        "private": game.place.is_private,
        "status": game.status.value,
        "version": stored.version,
        "due_at": stored.due_at,
        "urgency": stored.urgency.value,
        "format": FORMAT,
        "state": state,
        "outbox": outbox,
    }


async def write_details(connection: AsyncConnection, before: Game | None, game: Game) -> None:
    """Bring a game's `seats` and `rounds` rows up to date."""
    if before is None or _seating(before) != _seating(game):
        await connection.execute(delete(seats).where(seats.c.game_id == game.id))
        if seating := _seating(game):
            names = ("game_id", "seat", "user_id", "total", "playing")
            values = [dict(zip(names, (game.id, *seat), strict=True)) for seat in seating]
            await connection.execute(insert(seats), values)
    known = len(before.match.summaries) if before and before.checkpoint else 0
    for summary in game.match.summaries[known:] if game.checkpoint else ():
        await connection.execute(
            insert(rounds),
            {
                "game_id": game.id,
                "number": summary.number,
                "log": " ".join(summary.log),
                "totals": " ".join(map(str, summary.totals)),
            },
        )


def _seating(game: Game) -> list[tuple[int, int | None, int, bool]]:
    is_open = not game.status.over
    return [
        (number, seat.user_id, total, is_open and seat.staying)
        for number, (seat, total) in enumerate(zip(game.seats, results.totals(game), strict=True))
    ]
