"""A club's settings, and its duties: the posts and role changes that are still to be made."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from bot.locales import ENGLISH

MATCH = "match"
"""The subject of a duty that is about a match. Any other subject is a kind of contest."""
PLAYERS = "players"
"""The subject of a sweep, whose number is how many players have been looked at."""


@dataclass(frozen=True)
class Club:
    """What a server has chosen with `/crazy8-admin club`. None means that a part is off."""

    guild_id: int
    discord_language: str = ENGLISH
    """The language of its posts, unless the server's defaults name one."""
    results_channel_id: int | None = None
    season_ends_at: float | None = None
    role_id: int | None = None
    """The champion's role."""
    role_chosen_by: int | None = None
    """The moderator on whose authority that role is given."""
    role_confirmed: bool = False
    """Whether they vouched for the role in the channels that are hidden from the bot."""
    restored: bool = False
    """Whether the database has been restored since the last champion was crowned."""


class Action(StrEnum):
    """What a duty asks for."""

    ANNOUNCE = "announce"
    CROWN = "crown"
    SWEEP = "sweep"
    """After a restore, make the role's holders agree with the records again."""


@dataclass(frozen=True)
class Duty:
    """Something to do at Discord about a match, a season, a tournament or a restore."""

    id: int
    guild_id: int
    action: str
    subject: str
    number: int
    queued_at: float


def next_month(now: float) -> float:
    """When the next month begins in UTC, as it does for the monthly boards."""
    today = datetime.fromtimestamp(now, UTC)
    later = datetime(today.year, today.month, 1, tzinfo=UTC) + timedelta(days=31)
    return later.replace(day=1).timestamp()
