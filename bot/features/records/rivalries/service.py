"""Looking up a person's rivalries."""

from functools import partial

from bot.features.records.rivalries import queries
from bot.features.records.rivalries.model import Rivalry
from bot.service.core import Core


class RivalryService:
    """Creating it gives offers their score, and has a deletion take the person's groups too."""

    def __init__(self, core: Core) -> None:
        self._database = core.database
        core.games.openings.append(queries.add_to_offer)
        core.people.before_erasure.append(partial(queries.forget_groups_of, core.database))

    async def latest(self, user_id: int) -> list[Rivalry]:
        """The groups that a person has played in most lately."""
        return await queries.latest(self._database, user_id)
