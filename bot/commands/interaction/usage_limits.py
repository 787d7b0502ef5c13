"""Per-person limits, set well above real use. No legal move ever meets one."""

import functools

from cachetools import TTLCache
from discord.app_commands import Cooldown

from bot import clock
from bot.games.refusals import TooFast
from bot.games.setup import DAY, HOUR, MINUTE

PEOPLE_TRACKED = 10_000


class Limit:
    """So many uses by one person in so many seconds."""

    def __init__(self, uses: int, seconds: float) -> None:
        self._uses, self._seconds = uses, seconds
        self._used: TTLCache[int, Cooldown] = TTLCache(PEOPLE_TRACKED, seconds, timer=clock.steady)

    def spend(self, user_id: int) -> None:
        """Count one use, or refuse it."""
        cooldown = self._used.setdefault(user_id, Cooldown(self._uses, self._seconds))
        if wait := cooldown.update_rate_limit(clock.steady()):
            raise TooFast(clock.now() + wait)


class Limits:
    """Every limit."""

    def __init__(self) -> None:
        self.refusals = Limit(40, MINUTE)
        self.reports = Limit(60, MINUTE)
        self.shares = Limit(5, 10 * MINUTE)
        self.threads = Limit(10, HOUR)
        self.slowmode = functools.cache(functools.partial(Limit, 1))
        self.announcements = Limit(30, 10 * MINUTE)
        """Commands that send other people a message: invitations, proposals and the like."""
        self.offers = Limit(3, DAY)
        """Challenges to one person, or rematches of one match."""
        self.lobbies = Limit(30, 10 * MINUTE)
        self.solo_games = Limit(60, 10 * MINUTE)
