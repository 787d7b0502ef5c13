"""Dealing each day's cards, and keeping each person's attempt."""

from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.daily import model, queries, streaks, yardstick
from bot.features.daily.model import Attempt, Record, Result
from bot.features.daily.refusals import AttemptUsed
from bot.features.daily.reminders import Reminders
from bot.features.daily.streaks import Finish
from bot.games import lobby
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.status import Ending
from bot.service.core import Core

JOB = "daily"
"""The job that scores a day's deal for `hard`, and clears up when the day is over."""
LATEST_SCORES = 7


class DailyService:
    """Creating it has the core score every attempt that is played to its end."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._core, self._database = core, core.database
        self.reminders = Reminders(core, api)
        core.games.endings.append(self._game_ended)
        core.jobs.handle(JOB, self._serve_day)

    async def open(self, place: Place, player: Player, day: int) -> int:
        """The id of the person's game for a day, which is dealt if they have yet to have it."""
        attempt = await self._attempt(player.id, day) or await self._deal(place, player, day)
        await self._enter(player.id, day, place.guild_id)
        return attempt.game_id

    async def result(self, user_id: int, day: int, guild_id: int | None) -> Result | None:
        """How a person did, if they finished, with their place in a server while the day lasts."""
        async with self._database.read() as connection:
            latest = await queries.milestones(connection, user_id, day, most=1)
        if not latest or latest[0].finish.day != day:
            return None
        finish, totals = latest[0]
        rank, entered = None, await self._enter(user_id, day, guild_id)
        async with self._database.read(report=True) as connection:
            if entered and guild_id:
                rank = await queries.rank(connection, day, guild_id, finish.score)
            hard_score = await queries.hard_score(connection, day)
        return Result(day, finish.score, hard_score, rank, totals.streak)

    async def record(self, user_id: int) -> Record | None:
        """A person's scores and streaks, if they have ever finished a deal."""
        today = Finish(model.day_at(now := clock.now()), now)
        async with self._database.read(report=True) as connection:
            latest = await queries.milestones(connection, user_id, today.day, most=LATEST_SCORES)
        if not latest:
            return None
        (finish, totals), zone = latest[0], (await self._core.people.get(user_id)).time_zone
        if not streaks.follows(finish, today, zone):
            totals = totals._replace(streak=0)
        return Record(totals, tuple(one.finish.score for one in latest))

    async def last_game_before(self, user_id: int, day: int) -> Game | None:
        """The latest deal that a person finished before this day's, if it is still stored."""
        async with self._database.read() as connection:
            game_id = await queries.last_game_before(connection, user_id, day)
        with suppress(NoSuchGame, GameUnreadable):
            return await self._core.games.get(game_id) if game_id else None
        return None

    async def _attempt(self, user_id: int, day: int) -> Attempt | None:
        async with self._database.read() as connection:
            return await queries.attempt(connection, user_id, day)

    async def _deal(self, place: Place, player: Player, day: int) -> Attempt:
        seed = await self._seed(day)

        async def use_attempt(connection: AsyncConnection, game: Game) -> None:
            mark = model.mark_of(seed, player.id)
            if not await queries.add_mark(self._database, connection, day, mark):
                raise AttemptUsed(model.end_of(day))
            await queries.add_attempt(connection, player.id, day, game.id)

        game = model.deal(place, player, day, seed, clock.now())
        try:
            return Attempt(day, (await self._core.games.add(game, also=use_attempt)).game.id, None)
        except AttemptUsed:
            # Another of their commands may have dealt it just now.
            if attempt := await self._attempt(player.id, day):
                return attempt
            raise

    async def _seed(self, day: int) -> str:
        while not (seed := await self._stored_seed(day)):
            async with self._database.write() as connection:
                if await queries.add_deal(self._database, connection, day, lobby.new_seed()):
                    await self._core.jobs.schedule(connection, JOB, day, clock.now())
        return seed

    async def _stored_seed(self, day: int) -> str | None:
        async with self._database.read() as connection:
            return await queries.seed(connection, day)

    async def _enter(self, user_id: int, day: int, guild_id: int | None) -> bool:
        """Count a person's attempt in a server. Returns False in a DM, or if the day is over."""
        if guild_id is None or day != model.day_at(clock.now()):
            return False
        async with self._database.write() as connection:
            await queries.enter(self._database, connection, user_id, day, guild_id)
        return True

    async def _game_ended(self, connection: AsyncConnection, game: Game) -> None:
        user_id = game.place.owner_id
        if game.kind is Kind.DAILY and game.ending is Ending.TARGET and user_id:
            finish = Finish(game.part_of, game.ended_at, model.score_of(game.match))
            await queries.add_finish(connection, user_id, finish)

    async def _serve_day(self, day: int) -> float | None:
        if is_over := clock.now() >= model.end_of(day):
            async with self._database.write() as connection:
                await queries.clear_day(connection, day)
        await self._score_for_hard(day)
        return None if is_over else model.end_of(day)

    async def _score_for_hard(self, day: int) -> None:
        async with self._database.read() as connection:
            if await queries.hard_score(connection, day) is not None:
                return
        score = await yardstick.hard_score(self._core.workers, await self._seed(day))
        async with self._database.write() as connection:
            await queries.set_hard_score(connection, day, score)
