"""The people who play, and how each likes to."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.quiet_hours import QuietHours


@dataclass(frozen=True)
class Player:
    """Who is acting, under the name that their server shows."""

    id: int
    name: str
    username: str = ""
    """Unique across Discord, so it tells apart two people of one name."""


@dataclass(frozen=True)
class Person:
    """One person's settings, and what is known about reaching them."""

    id: int
    dm_notices: bool = True
    pictures: bool = True
    four_colour: bool = False
    play_forced: bool = False
    play_obvious: bool = False
    """Whether to play turns that only choose within a suit, while they are not at the table."""
    global_board: bool = False
    quiet_start_minute: int | None = None
    quiet_end_minute: int | None = None
    time_zone: str | None = None
    language: str | None = None
    """Chosen in settings; None follows `discord_locale`."""
    discord_locale: str = ""
    dm_channel_id: int | None = None
    dm_refused_at: float | None = None
    dm_explained: bool = False
    quiet_offered: bool = False
    """Whether they have been offered quiet hours, which happens once."""
    away_until: float | None = None
    """The end of their latest holiday, which also covers matches that are dealt before then."""

    @property
    def quiet(self) -> QuietHours | None:
        """The person's quiet hours, if any."""
        if self.quiet_start_minute is None or self.quiet_end_minute is None or not self.time_zone:
            return None
        return QuietHours(self.quiet_start_minute, self.quiet_end_minute, self.time_zone)

    def takes_dms(self, match_dealt_at: float) -> bool:
        """Whether to try a DM. Closed DMs are tried again once, at the next match."""
        return self.dm_notices and (
            self.dm_refused_at is None or self.dm_refused_at < match_dealt_at
        )


People = Mapping[int, Person]
