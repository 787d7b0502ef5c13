"""The job that runs a tournament: it starts each stage, and sees that every table finishes."""

from contextlib import suppress
from functools import partial

import discord

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.tournaments import mishaps, stages, timetable
from bot.features.tournaments.dealing import TableDealer
from bot.features.tournaments.model import Table, Tournament
from bot.features.tournaments.store import STAGE_JOB, TournamentStore
from bot.games import results, timing
from bot.games.game import Game
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.setup import MINUTE
from bot.games.status import Ending
from bot.service.core import Core
from bot.service.failures import CALL_FAILED, is_gone, is_transient

SHORTEST_CHECK_SECONDS = 10 * MINUTE


class Director:
    """Runs tournaments. Each run reads the stored tournament to see what remains to be done."""

    def __init__(self, core: Core, api: DiscordApi, store: TournamentStore) -> None:
        self._games, self._store = core.games, store
        self._dealer = TableDealer(core, api, store)
        core.jobs.handle(STAGE_JOB, partial(store.run_job, self._run))

    async def _run(self, tournament_id: int) -> float | None:
        on_holiday = await self._store.on_holiday((await self._store.get(tournament_id)).tournament)
        tournament = await self._store.change(tournament_id, partial(self._advance, on_holiday))
        if tournament.signing_up:
            return timetable.due_at(tournament)
        if tournament.outcome:
            for table in tournament.stage_tables:
                await self._close(table)
            await self._tidy(tournament)
            return None
        if any(table.undealt for table in tournament.stage_tables):
            await self._deal(tournament)
        else:
            for table in tournament.stage_tables:
                await self._check(tournament, table)
        tournament, now = (await self._store.get(tournament_id)).tournament, clock.now()
        if stages.has_work(tournament, now):
            return max(now, tournament.threads_at or now, tournament.draws_at)
        await self._tidy(tournament)
        return now + max(SHORTEST_CHECK_SECONDS, tournament.terms.setup.pace.turn_seconds)

    def _advance(self, on_holiday: set[int], tournament: Tournament) -> None:
        now = clock.now()
        timetable.advance(tournament, now, on_holiday)
        stages.advance(tournament, now, on_holiday)
        downtime = self._games.downtime.total(tournament.place.guild_id, now)
        mishaps.note_downtime(tournament, downtime, now)

    async def _deal(self, tournament: Tournament) -> None:
        try:
            await self._dealer.deal_stage(tournament)
        except discord.HTTPException as error:
            if not (is_transient(error) or is_gone(error)):
                await self._store.change(
                    tournament.id, lambda tournament: mishaps.note_blocked(tournament, clock.now())
                )
            raise

    async def _tidy(self, tournament: Tournament) -> None:
        # A spare thread is only clutter, so a failure here must not hold the tournament up.
        with suppress(*CALL_FAILED):
            if tournament.tables:
                await self._dealer.archive_spares(tournament)

    async def _close(self, table: Table) -> None:
        """End a game that is still open although its tournament is over."""

        def close(game: Game) -> None:
            if not game.status.over:
                results.end(game, Ending.CALLED_OFF, clock.now())

        if table.game_id and table.playing:
            with suppress(GameUnreadable, NoSuchGame):
                await self._games.change(table.game_id, close)

    async def _check(self, tournament: Tournament, table: Table) -> None:
        """Score a damaged game as a tie, and time out a turn whose clock has stopped for long."""
        if not ((game_id := table.game_id) and table.playing):
            return
        try:
            game = await self._games.get(game_id)
        except (GameUnreadable, NoSuchGame):
            await self._store.change(tournament.id, lambda one: mishaps.score_as_tie(one, game_id))
            return
        step = None if game.clock.stopped_at is None else game.match.step
        if step != table.stalled_at_step:
            await self._store.change(
                tournament.id, lambda one: mishaps.note_stall(one, game_id, step)
            )
        elif step is not None:
            await self._games.change(game_id, partial(_time_out, step))


def _time_out(step: int, game: Game) -> None:
    if game.match.step == step:
        timing.time_out(game, clock.now())
