"""Giving each planned table its dealt game exactly once, in a thread that it keeps throughout."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.commands.threads.own_threads import OwnThreads, thread_name
from bot.delivery.api import DiscordApi
from bot.features.tournaments import stages, wording
from bot.features.tournaments.model import Table, Tournament
from bot.features.tournaments.store import TournamentStore
from bot.games import lobby
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.refusals import ChannelTaken
from bot.games.seats import Seat
from bot.render.context import RenderContext
from bot.service import leases
from bot.service.core import Core
from bot.service.failures import ThreadsLimited

CALLS_PER_TABLE = 10
"""One for its thread, one for its message, and for each of four people a look-up and a hand."""
SHARE_OF_LIMIT = 0.6
"""The rest of Discord's limit is left for the games in play."""


class _PlanChanged(Exception):
    """The table was dealt by another process, lost a player or was called off meanwhile."""


class TableDealer:
    """Deals a stage's tables, in a way that is safe to repeat after a crash.

    A new game is stored in the same transaction that gives its table the game's id. A thread that
    an earlier attempt made is found by its name.
    """

    def __init__(self, core: Core, api: DiscordApi, store: TournamentStore) -> None:
        self._games, self._api, self._store = core.games, api, store
        calls_per_second = core.settings.requests_per_second * core.settings.shard_share
        self._seconds_per_table = CALLS_PER_TABLE / (calls_per_second * SHARE_OF_LIMIT)

    async def deal_stage(self, tournament: Tournament) -> None:
        """Deal the tables that are still to be dealt, for as long as the attempt has time."""
        threads, loop = await self._threads(tournament), asyncio.get_running_loop()
        spare_seconds, threads_at = leases.seconds_left() / 5, None
        for table in [table for table in tournament.stage_tables if table.undealt]:
            next_at = loop.time() + self._seconds_per_table
            try:
                await self._deal(tournament, table, threads)
            except _PlanChanged:
                threads_at = None
                break
            except ThreadsLimited as limited:
                # Tables that already have a thread need not wait for this one.
                threads_at = threads_at or clock.now() + limited.seconds
                continue
            if leases.seconds_left() < spare_seconds:
                threads_at = None
                break
            await asyncio.sleep(next_at - loop.time())
        if threads_at != tournament.threads_at:
            await self._store.change(tournament.id, partial(_wait_for_threads, threads_at))

    async def archive_spares(self, tournament: Tournament) -> None:
        """Archive any thread that was made but has no table."""
        tables, threads = tournament.tables, await self._threads(tournament)
        await threads.archive_spares(
            [name_of_thread(tournament, table) for table in tables],
            {table.thread_id for table in tables if table.thread_id},
        )

    async def _threads(self, tournament: Tournament) -> OwnThreads:
        place = tournament.place
        return await OwnThreads.fetch(self._api, place.guild_id or 0, place.channel_id)

    async def _deal(self, tournament: Tournament, table: Table, threads: OwnThreads) -> None:
        async def record_game(connection: AsyncConnection, game: Game) -> None:
            await self._store.change_within(
                connection, tournament.id, lambda current: _record_game(current, table, game)
            )

        name = name_of_thread(tournament, table)
        thread_id = await self._kept_thread(tournament, table) or await threads.find_or_start(name)
        await self._withdraw_those_who_left(tournament, table)
        while True:
            with suppress(ChannelTaken):
                await self._games.add(_new_game(tournament, table, thread_id), also=record_game)
                return
            _still_planned((await self._store.get(tournament.id)).tournament, table)
            # Someone opened a table of their own in the thread before it was dealt.
            threads.pass_over(thread_id)
            thread_id = await threads.find_or_start(name)

    async def _kept_thread(self, tournament: Tournament, table: Table) -> int | None:
        """The thread that this table had in an earlier stage, unless it is gone or locked."""
        earlier = [
            t.thread_id for t in tournament.tables if t.number == table.number and t.thread_id
        ]
        if not earlier:
            return None
        with suppress(discord.NotFound):
            thread = await self._api.channel(earlier[-1])
            if isinstance(thread, discord.Thread) and not thread.locked:
                return thread.id
        return None

    async def _withdraw_those_who_left(self, tournament: Tournament, table: Table) -> None:
        """Raises `_PlanChanged` if any of a table's people is no longer in the server."""
        guild_id = tournament.place.guild_id or 0
        user_ids = [tournament.entrants[index].user_id or 0 for index in table.entrants]
        found = await asyncio.gather(*(self._api.is_member(guild_id, one) for one in user_ids))
        gone = [index for index, here in zip(table.entrants, found, strict=True) if not here]

        def withdraw(current: Tournament) -> None:
            _still_planned(current, table)
            stages.withdraw(current, *gone)

        if gone:
            await self._store.change(tournament.id, withdraw)
            raise _PlanChanged


def name_of_thread(tournament: Tournament, table: Table) -> str:
    """A name that only the tables of this number, in this tournament, have."""
    where = wording.table_label(RenderContext(tournament.place.language), table)
    return thread_name(f"{where} · {tournament.terms.name} #{tournament.id}")


def _wait_for_threads(until: float | None, tournament: Tournament) -> None:
    if not tournament.outcome:
        tournament.threads_at = until


def _new_game(tournament: Tournament, table: Table, thread_id: int) -> Game:
    name = name_of_thread(tournament, table)
    place = replace(
        tournament.place,
        channel_id=thread_id,
        channel_name=name,
        parent_id=tournament.place.channel_id,
        own_thread=True,
    )
    players = [player for n in table.entrants if (player := tournament.entrants[n].player)]
    seats, now = tuple(Seat(p.name, p.id, username=p.username) for p in players), clock.now()
    game = Game(
        place, tournament.terms.setup, seats, now, kind=Kind.TOURNAMENT, part_of=tournament.id
    )
    lobby.deal(game, players[0].id, now)
    return game


def _still_planned(tournament: Tournament, planned: Table) -> Table:
    if tournament.outcome or planned not in tournament.tables:
        raise _PlanChanged
    return tournament.tables[tournament.tables.index(planned)]


def _record_game(tournament: Tournament, planned: Table, game: Game) -> None:
    table = _still_planned(tournament, planned)
    table.thread_id, table.game_id = game.place.channel_id, game.id
    tournament.dealt_at, tournament.blocked_since = game.dealt_at, None
