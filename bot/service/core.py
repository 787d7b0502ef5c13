"""The stores and services that work without Discord, put together."""

from collections.abc import Awaitable, Callable

from bot.service.contests import Contests
from bot.service.daily_backups import DailyBackups
from bot.service.games import GameService
from bot.service.intervals import REAL_INTERVALS, Intervals
from bot.service.jobs import Jobs
from bot.service.preferences import PreferenceService
from bot.service.pruning import prune_undealt_lobbies
from bot.service.restores import Restores
from bot.service.workers import Workers
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.people import PeopleStore
from bot.storage.servers import ServerStore
from bot.tasks import Tasks


class Core:
    """What delivery, the scheduler and each feature's service are built on."""

    def __init__(
        self,
        database: Database,
        tasks: Tasks,
        settings: Settings,
        intervals: Intervals = REAL_INTERVALS,
    ) -> None:
        self.database, self.tasks, self.settings = database, tasks, settings
        self.intervals = intervals
        self.people = PeopleStore(database)
        self.servers = ServerStore(database)
        self.games = GameService(database, self.people, tasks, settings, intervals)
        self.preferences = PreferenceService(self.games, self.people, self.servers)
        self.jobs = Jobs(database)
        self.contests = Contests()
        prune_undealt_lobbies(database, self.games, self.jobs)
        self.workers = Workers()
        self.restores = Restores(database, self.games, self.jobs, settings.requests_per_second)
        backups = DailyBackups(database, settings.backup_folder)
        self.chores: list[Callable[[], Awaitable[None]]] = [backups.make_if_due]
        """Housekeeping that the scheduler runs at each heartbeat."""
