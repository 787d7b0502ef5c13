"""What a game owes after a restore, when Discord shows moves that the database no longer has."""

from bot.games.clock import Clock
from bot.games.game import Game
from bot.outbox.record import MessageKind, Outbox


def after_restore(game: Game, outbox: Outbox, now: float) -> None:
    """Owe a new table and everyone's hand, and give the person on turn a whole new turn.

    A private game needs none of that. It has no clock, and any tap shows it as it is.
    """
    # Discord would drop a message that repeated the number, and so the nonce, of a lost one.
    outbox.last_number = max(outbox.last_number, int(now))
    if game.status.over or game.place.is_private:
        return
    outbox.owe_table(repost=True)
    for seat in game.dealt_seats:
        if seat.user_id and seat.staying:
            outbox.owe(seat.user_id, MessageKind.RESTORED)
    if game.waiting_on:
        game.clock = Clock()
