"""What follows the end of a match, a season or a tournament in a club."""

from contextlib import suppress

import discord
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.delivery.api import DiscordApi
from bot.delivery.payload import nonce, without_embeds
from bot.features.club import audience, queries, screens
from bot.features.club.champion import Champions
from bot.features.club.duties import Duties
from bot.features.club.model import MATCH, PLAYERS, Action, Club, Duty
from bot.features.club.refusals import BadRole, RoleNeedsTwoFactor
from bot.features.records.results.outcomes import OpponentKind, outcome
from bot.games.game import Game
from bot.games.refusals import GameUnreadable, NoSuchGame
from bot.games.status import Status
from bot.games.views import table_view
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.service.contests import Contest
from bot.service.core import Core
from bot.service.failures import Code

SWEPT = 20
"""How many players one duty looks up, at a call each."""


class Results:
    """Queues a duty when something ends. Its text is written later, so no name is stored."""

    def __init__(self, core: Core, api: DiscordApi, champions: Champions) -> None:
        self._core, self._api, self._champions = core, api, champions
        self._duties = Duties(core, self._perform)
        core.games.endings.append(self._game_ended)
        core.contests.listeners.append(self._contest_ended)
        core.restores.steps.append(self._restored)

    async def _game_ended(self, connection: AsyncConnection, game: Game) -> None:
        guild_id = game.place.guild_id
        if guild_id is None or game.place.is_private or game.status is not Status.FINISHED:
            return
        opponents, _ = outcome(game, rounds=())
        if opponents is not OpponentKind.PEOPLE:
            return
        if (await queries.club(connection, guild_id)).results_channel_id:
            await self._duties.add(connection, guild_id, Action.ANNOUNCE, MATCH, game.id)

    async def _contest_ended(self, connection: AsyncConnection, contest: Contest) -> None:
        club, about = (
            await queries.club(connection, contest.guild_id),
            (contest.kind, contest.number),
        )
        if club.results_channel_id not in (None, contest.shown_in):
            await self._duties.add(connection, club.guild_id, Action.ANNOUNCE, *about)
        if club.role_id:
            await self._duties.add(connection, club.guild_id, Action.CROWN, *about)
        if club.role_id and club.restored:
            # A champion whom the backup didn't know may have played again since.
            await self._duties.add(connection, club.guild_id, Action.SWEEP, PLAYERS, 0)
            await queries.set_restored(connection, club.guild_id, restored=False)

    async def _restored(self, connection: AsyncConnection) -> None:
        for guild_id in await queries.servers_with_a_role(connection):
            await self._duties.add(connection, guild_id, Action.SWEEP, PLAYERS, 0)
            await queries.set_restored(connection, guild_id, restored=True)

    async def _sweep(self, club: Club, skipped: int) -> None:
        """Correct the role of some of the server's players, and queue a duty for the rest."""
        user_ids = await queries.player_ids(self._core.database, club.guild_id, skipped, SWEPT)
        try:
            await self._champions.correct(club, user_ids)
        except BadRole:
            # The next win starts it again.
            async with self._core.database.write() as connection:
                await queries.set_restored(connection, club.guild_id, restored=True)
            return
        if len(user_ids) == SWEPT:
            async with self._core.database.write() as connection:
                await self._duties.add(
                    connection, club.guild_id, Action.SWEEP, PLAYERS, skipped + SWEPT
                )

    async def _perform(self, duty: Duty) -> None:
        async with self._core.database.read() as connection:
            club = await queries.club(connection, duty.guild_id)
        if duty.action == Action.SWEEP:
            await self._sweep(club, duty.number)
            return
        defaults = await self._core.servers.defaults(duty.guild_id)
        say = RenderContext(defaults.language or club.discord_language, pictures=False)
        if duty.subject == MATCH:
            with suppress(NoSuchGame, GameUnreadable):
                table = table_view(await self._core.games.get(duty.number))
                await self._post(
                    club, duty, screens.result_line(say, table), table.place.channel_id
                )
            return
        contest = Contest(duty.subject, duty.guild_id, duty.number)
        if (podium := await self._core.contests.podium(contest, say)) is None:
            return
        if duty.action == Action.ANNOUNCE:
            await self._post(club, duty, podium.screen, podium.held_in)
            return
        try:
            await self._champions.crown(club, podium.winner_ids)
        except RoleNeedsTwoFactor as cause:
            await self._post(club, duty, screens.role_not_passed(say, cause))
        except (BadRole, discord.Forbidden):
            await self._post(club, duty, screens.role_not_passed(say))

    async def _post(self, club: Club, duty: Duty, screen: Screen, about: int | None = None) -> None:
        """Post in the results channel, unless it is `about` a channel that is hidden from some."""
        if (channel_id := club.results_channel_id) is None:
            return
        if about and not await audience.everyone_can_see(self._api, club.guild_id, about):
            return
        key = nonce("club", duty.id, duty.queued_at)
        try:
            await self._api.send(channel_id, without_embeds(screen), key, notify=False)
        except discord.NotFound as error:
            if error.code == Code.UNKNOWN_CHANNEL:
                await queries.forget_results_channel(self._core.database, club.guild_id, channel_id)
