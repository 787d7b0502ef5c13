"""What a tournament's two jobs share: how long a run may take, and what a failure leads to."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot import clock
from bot.delivery.api import ATTEMPT_SECONDS
from bot.features.tournaments import stages
from bot.features.tournaments.model import Outcome
from bot.features.tournaments.refusals import NoSuchTournament
from bot.features.tournaments.store import TournamentStore
from bot.service import failures
from engine.refusals import Refusal

log = logging.getLogger(__name__)

RETRY_SECONDS = 5


class Attempt:
    """One run of a job."""

    def __init__(self) -> None:
        self._ends_at = asyncio.get_running_loop().time() + ATTEMPT_SECONDS

    @property
    def seconds_left(self) -> float:
        """How much longer it may call Discord."""
        return self._ends_at - asyncio.get_running_loop().time()

    def calling(self) -> asyncio.Timeout:
        """Bounds calls to Discord. Keep transactions outside it, so that none is cut short."""
        return asyncio.timeout_at(self._ends_at)


async def run_job(
    store: TournamentStore,
    work: Callable[[int, Attempt], Awaitable[float | None]],
    refused_retry_seconds: float,
    tournament_id: int,
) -> float | None:
    """Run a job, and say when it is next due. Only a deleted channel ends the tournament."""
    try:
        return await work(tournament_id, Attempt())
    except NoSuchTournament:
        return None
    except (*failures.CALL_FAILED, Refusal) as error:
        if failures.is_gone(error):
            await store.change(
                tournament_id, lambda one: stages.end(one, Outcome.CHANNEL_GONE, clock.now())
            )
            return clock.now()
        log.warning("Tournament %d will be retried (%s)", tournament_id, failures.describe(error))
        transient = failures.is_transient(error)
        return clock.now() + (RETRY_SECONDS if transient else refused_retry_seconds)
