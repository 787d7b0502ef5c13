"""People's settings and servers' defaults, and their effect on running games."""

from dataclasses import replace
from typing import Any

from bot.games.game import Game
from bot.games.people import Person
from bot.games.setup import Defaults
from bot.service.games import GameService
from bot.storage.people import PeopleStore
from bot.storage.servers import ServerStore

_AFFECT_A_WAITING_TURN = {"play_forced", "play_obvious", "quiet_start_minute", "time_zone"}


class PreferenceService:
    """Reads and changes settings."""

    def __init__(self, games: GameService, people: PeopleStore, servers: ServerStore) -> None:
        self._games, self._people, self._servers = games, people, servers

    async def person(self, user_id: int) -> Person:
        """A person's settings, or the default ones."""
        return await self._people.get(user_id)

    async def update_person(self, user_id: int, **changes: Any) -> Person:
        """Change a person's settings. A forced turn or a held notice may then go ahead."""
        person = await self._people.update(user_id, **changes)
        if changes.keys() & _AFFECT_A_WAITING_TURN:
            theirs = await self._games.of_person(user_id)
            waiting = [game.id for game in theirs if game.waiting_on == user_id]
            await self._games.change_each(waiting, lambda game: None)
        return person

    async def amend_person(self, user_id: int, **changes: Any) -> None:
        """Note something about a person who is stored, and store nobody who is not."""
        await self._people.amend(user_id, **changes)

    async def server_defaults(self, guild_id: int) -> Defaults:
        """A server's usual setup and language."""
        return await self._servers.defaults(guild_id)

    async def set_server_defaults(self, guild_id: int, new: Defaults, table_language: str) -> None:
        """Change a server's defaults. If its language changes, so does that of its open tables."""

        def translate(game: Game) -> None:
            game.place = replace(game.place, language=table_language)

        old = await self._servers.defaults(guild_id)
        if new != old:
            await self._servers.set_defaults(guild_id, new)
        if new.language != old.language:
            await self._games.change_each(await self._games.ids_in_server(guild_id), translate)
