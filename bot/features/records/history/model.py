"""Lists of matches: who is reading, which list they have open, and a page of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.records.history.score_sheet import MatchView
from bot.games.game import Game

PAGE_MATCHES = 5
EVERYONE = 0
"""The user id that asks for all of a server's matches."""


@dataclass(frozen=True)
class Reader:
    """Who is asking about matches, and from where."""

    user_id: int
    guild_id: int | None
    """None in a DM."""

    def may_see(self, game: Game) -> bool:
        """In a DM, one's own matches. In a server, its matches, except others' private ones."""
        if self.guild_id is None:
            return self.user_id in game.user_ids
        return game.place.guild_id == self.guild_id and game.place.owner_id in (None, self.user_id)


@dataclass(frozen=True)
class HistoryCursor:
    """Whose list of matches is open, and at what page."""

    user_id: int
    page: int = 0


@dataclass(frozen=True)
class HistoryPage:
    """A page of matches, newest first."""

    cursor: HistoryCursor
    matches: Sequence[MatchView]
    more: bool
    """Whether there is a next page."""
