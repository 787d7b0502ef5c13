"""Opening, finding and changing games. Nothing here needs an interaction."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from bot import clock
from bot.games import departures, lobby, naming, presence
from bot.games.events import LookedAway
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.moment import Moment
from bot.games.people import People, Player
from bot.games.place import Place
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.setup import Setup
from bot.outbox.outcomes import Outcome
from bot.outbox.record import LeaseOwner, Outbox
from bot.service import pipeline
from bot.service.attendance import Attendance
from bot.service.commits import AlsoWrite, Apply, Change, GameWriter
from bot.service.downtime import Downtime
from bot.service.intervals import Intervals
from bot.service.pipeline import Changed
from bot.settings import Settings
from bot.storage import due_work, lookups
from bot.storage.database import Database
from bot.storage.games import GameStore
from bot.storage.people import PeopleStore
from bot.storage.rows import StoredGame
from bot.tasks import Tasks
from engine.opponents import Level

GAMES_PER_COMMIT = 10
"""Few enough that a move never waits long behind a change to many games."""

T = TypeVar("T")


@dataclass(frozen=True)
class Caller:
    """The person who asks for a change, if anyone does."""

    user_id: int | None = None
    watching: bool = False
    """Whether the answer will be their hand, which puts them at the table."""
    tapped_dm: int | None = None


NOBODY = Caller()


class GameService:
    """Every change goes through `bot.service.pipeline`, and is committed before it is returned."""

    def __init__(
        self,
        database: Database,
        people: PeopleStore,
        tasks: Tasks,
        settings: Settings,
        intervals: Intervals,
    ) -> None:
        self._database, self._store = database, GameStore(database)
        self._writer = GameWriter(database, self._store, people, tasks)
        self.holding_messages = self._writer.holding_messages
        self._computer_delay_seconds = settings.computer_delay_seconds
        self.endings, self.listeners = self._writer.endings, self._writer.listeners
        self.openings = self._writer.openings
        self.flush, self.evict = self._writer.flush, self._store.evict
        self.lease_owner = LeaseOwner(secrets.token_hex(4), alone=database.exclusive)
        self._table_edit_seconds = intervals.table_edit_seconds
        self.downtime = Downtime(database, intervals.heartbeat_seconds)
        self.attendance = Attendance(intervals.at_table_seconds)
        self.names_of: Callable[[Place, Kind], tuple[str, str]] = lambda place, kind: ("", "")
        """Gives the current names of a place's server and channel, each empty if unknown."""

    async def open(
        self,
        place: Place,
        host: Player,
        setup: Setup,
        computers: Sequence[Level] = (),
        missing_permissions: tuple[str, ...] = (),
    ) -> Game:
        """Open a lobby."""
        game = lobby.open_lobby(place, host, setup, computers, clock.now())
        return (await self.add(game, missing_permissions)).game

    async def add(
        self,
        game: Game,
        missing_permissions: tuple[str, ...] = (),
        caller: Caller = NOBODY,
        *,
        also: AlsoWrite | None = None,
    ) -> Changed[None]:
        """Store a new game, which may be a lobby or already dealt."""
        game.downtime = self.downtime.total(game.place.guild_id, clock.now())
        outbox = Outbox(missing_permissions=missing_permissions)
        return await self._writer.create(
            game, outbox, self._in_pipeline(lambda game, _: None, caller), also
        )

    async def seat(self, game_id: int, player: Player) -> Changed[None]:
        """Give a person a seat."""
        return await self.change(game_id, lambda game: lobby.join(game, player), Caller(player.id))

    async def deal(self, game_id: int, user_id: int) -> Changed[None]:
        """Deal a lobby's first round, as one of its players."""
        caller = Caller(user_id)
        return await self.change(game_id, lambda g: lobby.deal(g, user_id, clock.now()), caller)

    async def change(
        self,
        game_id: int,
        use_case: Callable[[Game], T],
        caller: Caller = NOBODY,
        *,
        always_write: bool = False,
    ) -> Changed[T]:
        """Apply a use case."""
        apply = self._in_pipeline(lambda game, _: use_case(game), caller)
        return await self._writer.submit(Change(game_id, apply, caller.user_id, always_write))

    async def change_each(
        self, game_ids: Sequence[int], use_case: Callable[[Game], object]
    ) -> None:
        """Apply a use case to many games, several to a commit. A damaged one is passed over."""

        async def change(game_id: int) -> None:
            with suppress(GameUnreadable, NoSuchGame):
                await self.change(game_id, use_case)

        with self.holding_messages(game_ids):
            for at in range(0, len(game_ids), GAMES_PER_COMMIT):
                await asyncio.gather(*map(change, game_ids[at : at + GAMES_PER_COMMIT]))

    async def record_delivery(
        self, game_id: int, outcome: Outcome, patience_seconds: float = 0
    ) -> Changed[object]:
        """Record how a message went, waiting up to `patience_seconds` to share a commit."""
        change = Change(game_id, self._in_pipeline(outcome))
        return await self._writer.submit(change, patience_seconds)

    async def refresh(self, game_id: int) -> Game:
        """Bring a game up to date with outages and with its players' settings."""
        return (await self.change(game_id, lambda game: None)).game

    async def close_for_lost_channel(self, game_ids: Sequence[int]) -> None:
        """Close games whose channel or server is gone."""
        await self.change_each(game_ids, lambda game: departures.lose_channel(game, clock.now()))

    async def resume_after_restart(self) -> None:
        """Pick up the work that the last process left, and tell those whose open hands it lost.

        Where several processes share the database, its leases are left to run out instead.
        """

        def hand_is_gone(game: Game) -> None:
            presence.look_away(game, game.waiting_on)

        if self._database.exclusive:
            watched = await due_work.watched_games(self._database)
            await due_work.void_leases(self._database, clock.now())
            changes = (self.change(game_id, hand_is_gone) for game_id in watched)
            await asyncio.gather(*changes, return_exceptions=True)

    async def get(self, game_id: int) -> Game:
        """A game as last committed."""
        return (await self.stored(game_id)).game

    async def stored(self, game_id: int) -> StoredGame:
        """A game and its outbox as last committed."""
        try:
            return await self._store.get(game_id)
        except GameUnreadable:
            # Trying to change a damaged game is what sets it aside and frees its channel.
            await self.refresh(game_id)
            raise

    async def id_in_channel(self, channel_id: int) -> int | None:
        """The id of a channel's open game."""
        return await lookups.open_in_channel(self._database, channel_id)

    async def ids_in_server(self, guild_id: int) -> list[int]:
        """The ids of the open games in a server's channels."""
        return await lookups.open_in_server(self._database, guild_id)

    async def in_server(self, guild_id: int) -> list[Game]:
        """The open games in a server's channels."""
        return await lookups.games_in_server(self._database, guild_id)

    async def shown_in(self, guild_id: int, channel_id: int) -> list[Game]:
        """A channel's open game, and then those that share the channel with it."""
        game_id = await self.id_in_channel(channel_id)
        holder = [] if game_id is None else [await self.get(game_id)]
        return holder + await lookups.sharing_channel(self._database, guild_id, channel_id)

    async def of_person(self, user_id: int) -> list[Game]:
        """The open games that a person is in."""
        return await lookups.open_for_person(self._database, user_id)

    def _in_pipeline(self, change: Outcome, caller: Caller = NOBODY) -> Apply:
        def with_current_names(game: Game, outbox: Outbox) -> object:
            naming.note_place(game, *self.names_of(game.place, game.kind))
            return change(game, outbox)

        def apply(game: Game, outbox: Outbox, people: People) -> Changed[object]:
            moment = self._moment(game, people, caller)
            changed = pipeline.apply(game, outbox, with_current_names, moment, self.lease_owner)
            for event in changed.events:
                if isinstance(event, LookedAway):
                    self.attendance.leave(game.id, event.user_id)
            return changed

        return apply

    def _moment(self, game: Game, people: People, caller: Caller) -> Moment:
        now, at_table = clock.now(), self.attendance.at(game.id, game.user_ids)
        watcher = caller.user_id if caller.watching else None
        return Moment(
            now,
            people,
            self._computer_delay_seconds,
            self.downtime.total(game.place.guild_id, now),
            watcher=watcher,
            actor=caller.user_id,
            at_table=frozenset(filter(None, (*at_table, watcher))),
            table_edit_seconds=self._table_edit_seconds,
            tapped_dm=caller.tapped_dm if watcher else None,
        )
