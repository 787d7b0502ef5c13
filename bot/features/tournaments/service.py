"""The service behind a tournament's command and buttons, and its hooks into the core."""

from contextlib import suppress
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot import clock
from bot.delivery.api import DiscordApi
from bot.features.tournaments import public_screens, queries, scoring, sign_up, stages
from bot.features.tournaments.director import Director
from bot.features.tournaments.model import Terms, Tournament
from bot.features.tournaments.notifier import Notifier
from bot.features.tournaments.placings import Placings
from bot.features.tournaments.publisher import Publisher
from bot.features.tournaments.queries import Stored
from bot.features.tournaments.refusals import NoSuchTournament, ThreadKept
from bot.features.tournaments.store import CONTEST, TournamentStore
from bot.games import departures
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.refusals import GameOver, NotInThisGame
from bot.render.context import RenderContext
from bot.service.contests import Contest, Podium
from bot.service.core import Core


class TournamentService:
    """What people can do to a tournament. Once one is opened, its jobs run it."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._database, self._games = core.database, core.games
        self._store, self.placings = TournamentStore(core), Placings(core.database)
        Director(core, api, self._store)
        Publisher(core, api, self._store)
        Notifier(core, api, self._store)
        core.restores.steps.append(self._store.show_all_again)
        core.games.openings.append(self._keep_threads)
        core.games.endings.append(self._score_table)
        core.contests.describe(CONTEST, self._podium)
        core.people.before_erasure.append(self._forget)

    async def open(self, terms: Terms, place: Place, organiser_id: int) -> Tournament:
        """Post a sign-up in a channel."""
        tournament = sign_up.open_sign_up(terms, place, organiser_id, clock.now())
        await self._store.add(tournament)
        return tournament

    async def get(self, tournament_id: int) -> Tournament:
        """A tournament as last committed."""
        return (await self._store.get(tournament_id)).tournament

    async def open_in(self, guild_id: int) -> list[Stored]:
        """A server's tournaments that have yet to end."""
        async with self._database.read(report=True) as connection:
            return await queries.open_in(connection, guild_id)

    async def enter(self, tournament_id: int, player: Player) -> Tournament:
        """Add a person to the entrants."""
        playing = await self.match_of(tournament_id, player.id) is not None
        return await self._store.change(
            tournament_id, lambda one: sign_up.enter(one, player, in_a_match=playing)
        )

    async def withdraw(self, tournament_id: int, user_id: int) -> Tournament:
        """Take a person out. A match of theirs that has been dealt goes on."""
        return await self._store.change(tournament_id, lambda one: sign_up.withdraw(one, user_id))

    async def begin(self, tournament_id: int, user_id: int, *, moderator: bool) -> Tournament:
        """Close the sign-up, and have the first stage dealt."""
        away = await self._store.on_holiday(await self.get(tournament_id))
        return await self._store.change(
            tournament_id,
            lambda one: sign_up.begin(one, user_id, clock.now(), away, moderator=moderator),
        )

    async def cancel(self, tournament_id: int, user_id: int, *, moderator: bool) -> Tournament:
        """End a tournament and its games with no result. The caller forfeits their own match."""
        sign_up.require_organiser(await self.get(tournament_id), user_id, moderator=moderator)
        if game := await self.match_of(tournament_id, user_id):
            await self._games.change(game.id, partial(_forfeit, user_id))
        return await self._store.change(
            tournament_id,
            lambda one: sign_up.cancel(one, user_id, clock.now(), moderator=moderator),
        )

    async def remove(self, tournament_id: int, moderator_id: int, user_id: int) -> None:
        """Take a person out for good, as a moderator, and out of any match that they are in."""
        await self._store.change(
            tournament_id, lambda one: sign_up.remove(one, moderator_id, user_id)
        )
        if game := await self.match_of(tournament_id, user_id):
            with suppress(GameOver, NotInThisGame):
                await self._games.change(
                    game.id, lambda one: departures.remove(one, moderator_id, user_id, clock.now())
                )

    async def match_of(self, tournament_id: int, user_id: int) -> Game | None:
        """The match that a person is playing in a tournament now."""
        games = await self._games.of_person(user_id)
        wanted = Kind.TOURNAMENT, tournament_id
        return next((game for game in games if (game.kind, game.part_of) == wanted), None)

    async def _keep_threads(self, connection: AsyncConnection, game: Game) -> None:
        """Refuse another game in a table's thread, since Discord allows few new ones."""
        place = game.place
        if game.kind is not Kind.TABLE or not (place.guild_id and place.parent_id):
            return
        for stored in await queries.open_in(connection, place.guild_id):
            tables = stored.tournament.tables if stored.tournament.takes_entries else ()
            if any(table.thread_id == place.channel_id for table in tables):
                raise ThreadKept

    async def _score_table(self, connection: AsyncConnection, game: Game) -> Game | None:
        if game.kind is not Kind.TOURNAMENT:
            return None
        scored = game.copy()
        with suppress(NoSuchTournament):
            await self._store.change_within(
                connection, game.part_of, lambda one: stages.score(one, scored)
            )
        return scored

    async def _podium(self, contest: Contest, say: RenderContext) -> Podium | None:
        try:
            tournament = await self.get(contest.number)
        except NoSuchTournament:
            return None
        winners = [row.entrant.user_id for row in scoring.podium(tournament) if row.place == 1]
        screen = public_screens.podium(say, tournament)
        return Podium(screen, tuple(filter(None, winners)), tournament.place.channel_id)

    async def _forget(self, user_id: int) -> None:
        async with self._database.read() as connection:
            tournament_ids = await queries.ids_of_person(connection, user_id)
        for tournament_id in tournament_ids:
            try:
                await self._store.change(tournament_id, lambda one: sign_up.forget(one, user_id))
            except NoSuchTournament:
                # A person can't be taken out of a state that can't be read.
                async with self._database.write() as connection:
                    await queries.blank(connection, tournament_id)


def _forfeit(moderator_id: int, game: Game) -> None:
    if not game.status.over and departures.moderating_forfeits(game, moderator_id):
        game.update_seat(game.seat_of(moderator_id), moderated=True)
