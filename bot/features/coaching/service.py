"""What the Hint and Review buttons call."""

from functools import partial

from bot import clock
from bot.commands.interaction.usage_limits import Limit
from bot.features.coaching import hints
from bot.features.coaching.own_decisions import seat_to_review
from bot.features.coaching.refusals import NotYourMatch
from bot.features.coaching.reviews import ReviewJob, Reviews
from bot.features.records.history import queries as history
from bot.games.setup import MINUTE
from bot.games.views import TableView, table_view
from bot.service.core import Core
from engine.coaching.hints import Hint
from engine.views import SeatView

NEW_REVIEWS = 30
"""How many reviews one person may start in ten minutes."""


class CoachingService:
    """Hints and reviews. Neither is stored: a game keeps only whether it had a hint."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._reviews = Reviews(core)
        self._new_reviews = Limit(NEW_REVIEWS, 10 * MINUTE)

    async def hint(self, game_id: int, view: SeatView) -> Hint:
        """Work out a hint. It may be shown only after `hints.take_hint` has been committed."""
        return await hints.find_hint(self._core.workers, game_id, view)

    async def review(self, game_id: int, user_id: int) -> tuple[TableView, ReviewJob]:
        """A match, and the person's review of it, which may still be under way."""
        game = await history.match(self._core.database, game_id)
        if game is None:
            raise NotYourMatch
        seat = seat_to_review(game, user_id, clock.now())
        job = self._reviews.of(game, seat, partial(self._new_reviews.spend, user_id))
        return table_view(game, seat), job
