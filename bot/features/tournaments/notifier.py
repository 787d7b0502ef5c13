"""The job that tells a tournament's entrants of its start, its end and their removal."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

import discord

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.payload import nonce
from bot.features.tournaments import notice_screens, queries
from bot.features.tournaments.model import Notice
from bot.features.tournaments.notice_screens import Subject
from bot.features.tournaments.queries import OwedNotice
from bot.features.tournaments.refusals import NoSuchTournament
from bot.features.tournaments.store import NOTICE_JOB, TournamentStore
from bot.games.people import Person
from bot.games.setup import DAY, MINUTE
from bot.render.context import RenderContext
from bot.service.core import Core
from bot.service.failures import CALL_FAILED, is_transient

AT_ONCE = 15
"""So many people's results fit one message, if all must be mentioned."""
SHARE_OF_LIMIT = 0.4
"""The rest of Discord's limit is left for the games in play."""
DM_PATIENCE_SECONDS = 2 * MINUTE
"""After this long, a DM that fails becomes a mention."""
STALE_SECONDS = DAY


class Notifier:
    """Sends a few notices at each run. A notice keeps its nonce, so a retry sends nothing twice."""

    def __init__(self, core: Core, api: DiscordApi, store: TournamentStore) -> None:
        self._database, self._people, self._api, self._store = (
            core.database,
            core.people,
            api,
            store,
        )
        self._per_second = core.settings.requests_per_second * core.settings.shard_share
        core.jobs.handle(NOTICE_JOB, partial(store.run_job, self._run))

    async def _run(self, tournament_id: int) -> float | None:
        async with self._database.read() as connection:
            queue = await queries.first_notices(connection, tournament_id, AT_ONCE)
        if not queue:
            return None
        subject, began_at = await self._subject(tournament_id), clock.now()
        batch = list(takewhile(lambda owed: owed.notice is queue[0].notice, queue))
        tries = (self._send_dm(subject, owed) for owed in batch)
        results = list(
            zip(batch, await asyncio.gather(*tries, return_exceptions=True), strict=True)
        )
        await self._finish([owed for owed, told in results if told is True])
        if unreached := [owed for owed, told in results if told is False]:
            await self._mention(subject, unreached)
            await self._finish(unreached)
        for _, result in results:
            if isinstance(result, BaseException):
                raise result
        return began_at + len(batch) / (self._per_second * SHARE_OF_LIMIT)

    async def _subject(self, tournament_id: int) -> Subject:
        stored, following = await self._store.get(tournament_id), None
        if next_id := stored.tournament.next_id:
            with suppress(NoSuchTournament):
                following = (await self._store.get(next_id)).tournament
        following = following if following and following.signing_up else None
        return Subject(stored.tournament, stored.posted.message_id, following)

    async def _send_dm(self, subject: Subject, owed: OwedNotice) -> bool:
        """False if the person must be mentioned instead."""
        if notice_screens.is_outdated(subject, owed.notice, owed.user_id):
            return True
        person = await self._people.get(owed.user_id)
        say = RenderContext().for_person(person)
        screen = notice_screens.by_dm(say, subject, owed.notice, person.id)
        notify = _rings(subject, owed.notice, person)
        try:
            return await self._api.dms.send(person.id, screen, nonce(*owed), notify=notify)
        except CALL_FAILED as error:
            if is_transient(error) and clock.now() < owed.queued_at + DM_PATIENCE_SECONDS:
                raise
            return False

    async def _mention(self, subject: Subject, owed: Sequence[OwedNotice]) -> None:
        place, notice = subject.tournament.place, owed[0].notice
        people = [await self._people.get(one.user_id) for one in owed]
        user_ids = tuple(person.id for person in people)
        screen = notice_screens.by_mention(RenderContext(place.language), subject, notice, user_ids)
        rung = tuple(person.id for person in people if _rings(subject, notice, person))
        key = nonce("mention", *owed[0], user_ids)
        try:
            await self._api.send(
                place.channel_id, screen, key, notify=bool(rung), ping=rung or user_ids
            )
        except discord.HTTPException as error:
            if is_transient(error) and clock.now() < owed[0].queued_at + STALE_SECONDS:
                raise

    async def _finish(self, sent: Sequence[OwedNotice]) -> None:
        if sent:
            async with self._database.write() as connection:
                await queries.finish_notices(connection, sent)


def _rings(subject: Subject, notice: Notice, person: Person) -> bool:
    # As with turns, quiet hours don't hold back a start that is minutes away.
    urgent = notice is Notice.REMINDER and not subject.tournament.terms.setup.pace.spans_nights
    quiet = person.quiet and person.quiet.end_after(clock.now())
    return notice_screens.needs_a_decision(subject, notice) and (urgent or not quiet)
