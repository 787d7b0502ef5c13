"""Where a game stands, why it ended, and what its players can vote for."""

from enum import StrEnum


class Status(StrEnum):
    """Where a game stands."""

    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    ASLEEP = "asleep"
    """Every person is away, so nothing is played."""
    FINISHED = "finished"
    """Over, with a result."""
    CLOSED = "closed"
    """Over, with no result."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self in ("finished", "closed")


class Ending(StrEnum):
    """Why a game ended. The first three give a result."""

    TARGET = "target"
    WALKOVER = "walkover"
    CONCEDED = "conceded"
    AGREED = "agreed"
    MODERATOR = "moderator"
    CALLED_OFF = "called_off"
    """The feature that dealt it ended it."""
    ABANDONED = "abandoned"
    CHANNEL_GONE = "channel_gone"
    LAPSED = "lapsed"
    EMPTY = "empty"
    DECLINED = "declined"


class Vote(StrEnum):
    """What the players may agree on."""

    PAUSE = "pause"
    END = "end"
    LIVE = "live"
    SLOW = "slow"
    """To go back to the pace that the table had before it went live."""
    LAST_ROUND = "last_round"
