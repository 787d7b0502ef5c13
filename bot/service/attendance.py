"""Who is at which table. It is kept in memory, like the tokens that update their hands."""

from cachetools import TTLCache

from bot import clock

MOST_PEOPLE = 4096


class Attendance:
    """A person is at a table for a few minutes after they last did anything there."""

    def __init__(self, seconds: float) -> None:
        self._present: TTLCache[tuple[int, int], None] = TTLCache(
            MOST_PEOPLE, seconds, timer=clock.steady
        )

    def arrive(self, game_id: int, user_id: int) -> None:
        """Note that a person has a hand open."""
        self._present[game_id, user_id] = None

    def leave(self, game_id: int, user_id: int) -> None:
        """Note that a person is no longer looking."""
        self._present.pop((game_id, user_id), None)

    def at(self, game_id: int, user_ids: list[int]) -> set[int]:
        """Those of these people who are at a table."""
        return {user_id for user_id in user_ids if (game_id, user_id) in self._present}
