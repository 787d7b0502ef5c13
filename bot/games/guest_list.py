"""Who may sit down at a game, and who has asked to."""

import hashlib
from dataclasses import dataclass

from bot.games.people import Player
from bot.games.seats import Seat
from bot.games.setup import Setup
from engine.opponents import Level


def mark_of(user_id: int, opened_at: float) -> str:
    """A short hash of a person's id, for the lists of whatever was opened at that time."""
    return hashlib.sha256(f"{opened_at:f}/{user_id}".encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Offer:
    """A challenge or a rematch: a lobby that deals by itself once everyone asked has accepted."""

    is_challenge: bool
    awaited: tuple[Seat, ...]
    """The seats kept for those who have yet to answer."""
    setup: Setup
    computers: tuple[Level, ...]
    """With `setup`, what was offered. If the host changes either, it is an ordinary lobby."""


@dataclass(frozen=True)
class GuestList:
    """It is emptied when the game ends.

    People are listed by `Game.mark_of`, not by id, so that these lists can outlast a deletion of
    data. Otherwise deleting it would undo a removal, and the limit on joining.
    """

    invitation_only: bool = False
    invited: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """Those who were removed, or whose request was declined."""
    arrivals: tuple[str, ...] = ()
    """One entry for each time that someone sat down or asked to."""
    requests: tuple[Player, ...] = ()
    """Those who are waiting to be admitted to the running match."""
    offer: Offer | None = None

    @property
    def is_closed(self) -> bool:
        """Whether only the invited may sit down."""
        return self.invitation_only or self.offer is not None

    def kept_for(self, user_id: int) -> Seat | None:
        """The seat that an offer is keeping for a person."""
        awaited = self.offer.awaited if self.offer else ()
        return next((seat for seat in awaited if seat.user_id == user_id), None)

    def request_of(self, user_id: int | None) -> Player | None:
        """The person, if they are waiting to be admitted."""
        return next((player for player in self.requests if player.id == user_id), None)
