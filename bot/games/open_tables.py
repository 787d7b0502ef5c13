"""A server's open games, as someone who might want a seat sees them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.game import Game
from bot.games.place import Place
from bot.games.setup import Setup
from bot.games.status import Status
from engine.rules import MAX_PLAYERS


@dataclass(frozen=True)
class OpenTable:
    """One line of a server's list of games."""

    place: Place
    status: Status
    setup: Setup
    players: int
    invitation_only: bool
    most_players: int = MAX_PLAYERS

    @property
    def has_room(self) -> bool:
        """Whether anyone can sit down at once."""
        free_seat = self.status is Status.LOBBY and self.players < self.most_players
        return free_seat and not self.invitation_only


def open_tables(games: Iterable[Game], user_id: int) -> list[OpenTable]:
    """The games that a person isn't in: lobbies with room first, then the newest."""
    tables = [
        OpenTable(
            game.place,
            game.status,
            game.setup,
            len(game.seats),
            game.guests.is_closed,
            MAX_PLAYERS if game.traits.takes_joiners else len(game.seats),
        )
        for game in sorted(games, key=lambda game: -game.id)
        if user_id not in game.staying_ids
    ]
    return sorted(tables, key=lambda table: (not table.has_room, table.status is Status.ASLEEP))
