"""A daily DM for those who ask for one, which stops by itself when it is ignored."""

from sqlalchemy import delete, select, update

from bot import clock
from bot.delivery.api import DiscordApi
from bot.delivery.payload import nonce
from bot.features.daily import model, queries, reminder_screens
from bot.features.daily.schema import reminders
from bot.games.people import Person
from bot.games.setup import DAY
from bot.render.context import RenderContext
from bot.service.core import Core

JOB = "daily-reminder"
"""Its key is the reminder's own id, so that no job names a person."""


class Reminders:
    """Each comes at the time of day when it was asked for, unless that deal has been opened."""

    def __init__(self, core: Core, api: DiscordApi) -> None:
        self._core, self._database, self._api = core, core.database, api
        core.jobs.handle(JOB, self._serve)

    async def is_on(self, user_id: int) -> bool:
        """Whether a person gets reminders."""
        async with self._database.read() as connection:
            query = select(reminders.c.id).where(reminders.c.user_id == user_id)
            return await connection.scalar(query) is not None

    async def turn_on(self, user_id: int, now: float) -> None:
        """Remind a person at this time of day, from tomorrow on."""
        fresh = {"due_at": now + DAY, "ignored": 0}
        new = self._database.insert(reminders).values(user_id=user_id, **fresh)
        stored = new.on_conflict_do_update(index_elements=[reminders.c.user_id], set_=fresh)
        async with self._database.write() as connection:
            reminder_id = (await connection.execute(stored.returning(reminders.c.id))).scalar_one()
            await self._core.jobs.schedule(connection, JOB, reminder_id, now + DAY)
        self._api.dms.open_ahead(user_id)

    async def turn_off(self, user_id: int) -> None:
        """Stop a person's reminders. The job finds nothing to do, and ends."""
        async with self._database.write() as connection:
            await connection.execute(delete(reminders).where(reminders.c.user_id == user_id))

    async def _serve(self, reminder_id: int) -> float | None:
        now, this = clock.now(), reminders.c.id == reminder_id
        async with self._database.read() as connection:
            row = (await connection.execute(select(reminders).where(this))).first()
            if row is None:
                return None
            has_played = await queries.attempt(connection, row.user_id, model.day_at(now))
        due_at: float = row.due_at
        if now < due_at:
            return due_at
        if row.ignored >= model.MOST_IGNORED_REMINDERS:
            await self.turn_off(row.user_id)
            return None
        person = await self._core.people.get(row.user_id)
        is_wanted = not has_played and now >= (person.away_until or 0)
        if is_wanted:
            if wake_time := person.quiet and person.quiet.end_after(now):
                return wake_time
            await self._send(person, due_at, row.ignored)
        next_at = due_at + ((now - due_at) // DAY + 1) * DAY
        counted = {"due_at": next_at, "ignored": reminders.c.ignored + int(is_wanted)}
        async with self._database.write() as connection:
            unchanged = this, reminders.c.due_at == due_at
            await connection.execute(update(reminders).where(*unchanged).values(counted))
        return next_at

    async def _send(self, person: Person, due_at: float, ignored: int) -> None:
        """One that can't be delivered counts as ignored, since it has no channel to go to."""
        is_last = ignored + 1 == model.MOST_IGNORED_REMINDERS
        screen = reminder_screens.reminder(RenderContext().for_person(person), is_last=is_last)
        await self._api.dms.send(person.id, screen, nonce(JOB, person.id, due_at))
