"""The kinds of game, and what each may do. Nothing else decides that."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Traits:
    """What a kind of game may do. The defaults are those of an ordinary table."""

    in_channel: bool = True
    """It is shown in a channel, or was until its only person took it private."""
    can_wait: bool = True
    """It may pause, sleep, wait for a holiday, end by agreement and give up its channel."""
    takes_joiners: bool = True
    auto_plays: bool = True
    hints: bool = True
    """Only ever for one person who plays against computers."""
    recorded: bool = True
    rematches: bool = True
    """Its players can offer each other a rematch, and have a running score."""


class Kind(StrEnum):
    """How a game came about. It never changes."""

    TABLE = "table"
    SOLO = "solo"
    """A private game, of which a person has one at a time."""
    DAILY = "daily"
    TOURNAMENT = "tournament"

    @property
    def traits(self) -> Traits:
        """What a game of this kind may do."""
        return _TRAITS[self]


_TRAITS = {
    Kind.TABLE: Traits(),
    Kind.SOLO: Traits(in_channel=False, takes_joiners=False),
    # Everyone plays the same cards, so nobody gets help.
    Kind.DAILY: Traits(
        in_channel=False, takes_joiners=False, auto_plays=False, hints=False, recorded=False
    ),
    # Other tables are waiting for it.
    Kind.TOURNAMENT: Traits(can_wait=False, takes_joiners=False, hints=False, rematches=False),
}
