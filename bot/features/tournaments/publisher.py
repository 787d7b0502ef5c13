"""The job that keeps a tournament's message up to date, and announces its end."""

from dataclasses import replace
from functools import partial

import discord

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.payload import nonce
from bot.features.tournaments import estimates, public_screens, queries
from bot.features.tournaments.model import Posted, Tournament
from bot.features.tournaments.store import MESSAGE_JOB, TournamentStore
from bot.games.setup import DAY
from bot.render.context import RenderContext
from bot.render.screen import Screen
from bot.service.core import Core
from bot.service.failures import Code, is_gone, is_transient

PATIENCE_SECONDS = DAY
"""How long after its end a tournament goes on trying to post where Discord refuses it."""
OUT_OF_DATE = -1


class Publisher:
    """Posts and edits a tournament's messages. Changes in quick succession share one edit."""

    def __init__(self, core: Core, api: DiscordApi, store: TournamentStore) -> None:
        self._database, self._api, self._store = core.database, api, store
        core.jobs.handle(MESSAGE_JOB, partial(store.run_job, self._run))

    async def _run(self, tournament_id: int) -> float | None:
        stored = await self._store.get(tournament_id)
        tournament, posted = stored.tournament, stored.posted
        try:
            posted = await self._publish(tournament, posted, stored.version)
        except discord.HTTPException as error:
            hopeless = is_gone(error) or clock.now() > tournament.ended_at + PATIENCE_SECONDS
            if is_transient(error) or not (tournament.outcome and hopeless):
                raise
            posted = replace(posted, version=stored.version, end_announced=True)
        async with self._database.write() as connection:
            version = (await queries.load(connection, tournament_id, lock=True)).version
            await queries.set_posted(connection, tournament_id, replace(posted, at=clock.now()))
        if posted.version != version:
            return clock.now() + self._store.edit_seconds
        # The message says when the stage should finish, which must not become a time in the past.
        return None if tournament.outcome else estimates.stage_ends_at(tournament, clock.now())

    async def _publish(self, tournament: Tournament, posted: Posted, version: int) -> Posted:
        """Send at most one message, so that it is recorded before Discord forgets its nonce."""
        say = RenderContext(tournament.place.language)
        if tournament.outcome and not posted.end_announced:
            if news := public_screens.ending(say, tournament):
                await self._send(tournament, news, "end", notify=True)
            return replace(posted, version=OUT_OF_DATE, end_announced=True)
        screen = public_screens.main_message(say, tournament, clock.now())
        # Once it is over, a message that a moderator deletes stays deleted.
        if await self._edit(tournament, posted, screen) or tournament.outcome:
            return replace(posted, version=version)
        key = ("message", posted.messages)
        message_id = await self._send(tournament, screen, key, notify=tournament.signing_up)
        # An edit follows, because after a lost reply the message is as it was first sent.
        count = posted.messages + 1
        return replace(posted, message_id=message_id, messages=count, version=OUT_OF_DATE)

    async def _edit(self, tournament: Tournament, posted: Posted, screen: Screen) -> bool:
        if posted.message_id is None:
            return False
        try:
            if await self._api.edit(tournament.place.channel_id, posted.message_id, screen):
                return True
            # A moderator has hidden its embeds, which no edit brings back.
            await self._api.delete(tournament.place.channel_id, posted.message_id)
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
        return False

    async def _send(
        self, tournament: Tournament, screen: Screen, key: object, *, notify: bool
    ) -> int | None:
        """The new message's id, or None if an earlier try made it and someone has deleted it."""
        identity = nonce("tournament", tournament.opened_at, tournament.id, key)
        try:
            return await self._api.send(
                tournament.place.channel_id, screen, identity, notify=notify
            )
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
        return None
