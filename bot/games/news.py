"""Things that concern the people at a table, apart from their turns."""

from dataclasses import dataclass
from enum import StrEnum

from bot.games.status import Vote


class NewsKind(StrEnum):
    """What happened."""

    LEFT = "left"
    TAKEN_OFF = "taken_off"
    """The host or a moderator has removed someone. It is for the other players."""
    INVITED = "invited"
    UNSEATED = "unseated"
    REMOVED = "removed"
    SETUP_CHANGED = "setup_changed"
    READY_TO_DEAL = "ready_to_deal"
    ABOUT_TO_LAPSE = "about_to_lapse"
    ASKED_TO_JOIN = "asked_to_join"
    ADMITTED = "admitted"
    DECLINED = "declined"
    UNANSWERED = "unanswered"
    PRIVATE_UNANSWERED = "private_unanswered"
    PAUSE_PROPOSED = "pause_proposed"
    END_PROPOSED = "end_proposed"
    LIVE_PROPOSED = "live_proposed"
    SLOW_PROPOSED = "slow_proposed"
    LAST_ROUND_PROPOSED = "last_round_proposed"
    WENT_LIVE = "went_live"
    WENT_SLOW = "went_slow"
    LAST_ROUND = "last_round"
    ON_HOLIDAY = "on_holiday"
    RETURNED = "returned"
    WITHDRAWN = "withdrawn"
    REMATCH = "rematch"
    WENT_PRIVATE = "went_private"


PROPOSALS = {
    Vote.PAUSE: NewsKind.PAUSE_PROPOSED,
    Vote.END: NewsKind.END_PROPOSED,
    Vote.LIVE: NewsKind.LIVE_PROPOSED,
    Vote.SLOW: NewsKind.SLOW_PROPOSED,
    Vote.LAST_ROUND: NewsKind.LAST_ROUND_PROPOSED,
}


@dataclass(frozen=True)
class News:
    """One item. It is stored until it has been sent, or the person it is about is forgotten."""

    kind: NewsKind
    about: int | None = None
    """The person who did it, or to whom it happened."""
    name: str = ""
    """That person's name."""
    mentions: tuple[int, ...] = ()
    """If set, the item goes to the channel and pings these people, and nobody is sent a DM."""
