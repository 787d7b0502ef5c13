"""The rule sets that people keep under names of their own, and the setup that each last hosted."""

from pydantic import TypeAdapter
from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.saved_rules import MOST_SAVED, Remembered, TooManySaved
from bot.games.setup import Setup
from bot.storage.database import Database
from bot.storage.schema import people, saved_rules

_LAST_HOSTED = ""
_SETUP = TypeAdapter(Setup)


class SavedRules:
    """Reads and writes `saved_rules`. Nothing is written for someone who has no `people` row."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def remembered(self, user_id: int) -> Remembered:
        """All that is kept for a person."""
        async with self._database.read() as connection:
            found = await _setups(connection, user_id)
        last_hosted = found.pop(_LAST_HOSTED, None)
        return Remembered(dict(sorted(found.items())), last_hosted)

    async def last_hosted(self, user_id: int) -> Setup | None:
        """The setup of the last table that was dealt with this person as its host."""
        return (await self.remembered(user_id)).last_hosted

    async def note_hosted(self, user_id: int, setup: Setup) -> None:
        """Remember the setup of a table that has just been dealt."""
        await self.save(user_id, _LAST_HOSTED, setup)

    async def save(self, user_id: int, name: str, setup: Setup) -> None:
        """Keep a setup under a name, in place of any that had it."""
        text = _SETUP.dump_json(setup).decode()
        insert = self._database.insert(saved_rules).values(user_id=user_id, name=name, setup=text)
        # The lock on the person orders this with their other saves, and with their deletion.
        person = select(people.c.id).where(people.c.id == user_id).with_for_update()
        async with self._database.write() as connection:
            if await connection.scalar(person) is None:
                return
            others = (await _setups(connection, user_id)).keys() - {name, _LAST_HOSTED}
            if name != _LAST_HOSTED and len(others) >= MOST_SAVED:
                raise TooManySaved
            await connection.execute(
                insert.on_conflict_do_update(
                    index_elements=["user_id", "name"], set_={"setup": text}
                )
            )

    async def forget(self, user_id: int, name: str) -> None:
        """Delete a saved set, if it is still there."""
        theirs = saved_rules.c.user_id == user_id, saved_rules.c.name == name
        async with self._database.write() as connection:
            await connection.execute(delete(saved_rules).where(*theirs))


async def _setups(connection: AsyncConnection, user_id: int) -> dict[str, Setup]:
    rows = await connection.execute(select(saved_rules).where(saved_rules.c.user_id == user_id))
    return {row.name: _SETUP.validate_json(row.setup) for row in rows}
