"""Per-person limits, set well above real use. No legal move ever meets one."""

import functools
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import TTLCache

from bot import clock
from bot.games.refusals import TooFast
from bot.games.setup import DAY, HOUR, MINUTE

PEOPLE_TRACKED = 10_000


@dataclass
class _Window:
    ends_at: float
    uses: int = 0


class Limit:
    """So many uses in so many seconds, for each key. A key is usually a person's id."""

    def __init__(self, uses: int, seconds: float) -> None:
        self._uses, self._seconds = uses, seconds
        self._windows: TTLCache[Hashable, _Window] = TTLCache(
            PEOPLE_TRACKED, seconds, timer=clock.steady
        )

    def spend(self, key: Hashable) -> None:
        """Count one use, or refuse it."""
        window = self._windows.setdefault(key, _Window(clock.steady() + self._seconds))
        if window.uses >= self._uses:
            raise TooFast(clock.now() + window.ends_at - clock.steady())
        window.uses += 1

    @contextmanager
    def attempt(self, key: Hashable) -> Iterator[None]:
        """As `spend`, but the use is given back if the block fails."""
        self.spend(key)
        window = self._windows.get(key)
        try:
            yield
        except Exception:
            if window:
                window.uses -= 1
                if not window.uses:
                    self._windows.pop(key, None)
            raise


class Limits:
    """Every limit."""

    def __init__(self) -> None:
        self.refusals = Limit(40, MINUTE)
        self.reports = Limit(60, MINUTE)
        self.shares = Limit(5, 10 * MINUTE)
        self.threads = Limit(10, HOUR)
        self.slowmode = functools.cache(functools.partial(Limit, 1))
        """For each length of slowmode. The key is a person and a channel."""
        self.announcements = Limit(30, 10 * MINUTE)
        """Commands that send other people a message: invitations, proposals and the like."""
        self.offers = Limit(3, DAY)
        """Challenges to one person, or rematches of one match."""
        self.lobbies = Limit(30, 10 * MINUTE)
        self.solo_games = Limit(60, 10 * MINUTE)
