"""Making and archiving threads. Discord takes no nonce for a thread, so retries go by name."""

from collections.abc import Collection
from typing import Self

import discord

from bot.delivery.api import DiscordApi
from bot.service.failures import is_transient

NAME_LIMIT = 100


def thread_name(text: str) -> str:
    """The text as Discord will keep it for a thread's name."""
    return " ".join(text.split())[:NAME_LIMIT].rstrip()


async def archive(api: DiscordApi, thread_id: int) -> None:
    """Archive a thread that the bot made. One that is gone, locked or out of reach is left."""
    try:
        await api.archive_thread(thread_id)
    except discord.HTTPException as error:
        if is_transient(error):
            raise


class OwnThreads:
    """The active threads that the bot has made in one channel.

    After a lost reply or a crash, an empty thread with the right name is the only sign that it was
    made. So no two open tables may share a name, and each attempt must `fetch` the list again.
    """

    def __init__(self, api: DiscordApi, channel_id: int, threads: list[discord.Thread]) -> None:
        self._api, self._channel_id = api, channel_id
        self.names = {thread.id: thread.name for thread in threads}
        self._unused = {t.id for t in threads if not (t.last_message_id or t.locked)}

    @classmethod
    async def fetch(cls, api: DiscordApi, guild_id: int, channel_id: int) -> Self:
        """Ask Discord, in one call."""
        guild = await api.server(guild_id)
        async with api.call():
            active = await guild.active_threads()
        wanted = (channel_id, api.client.user and api.client.user.id)
        return cls(api, channel_id, [t for t in active if (t.parent_id, t.owner_id) == wanted])

    async def find_or_start(self, name: str) -> int:
        """The id of the oldest empty thread with this name, which is started if there is none."""
        if found := self._unused_with([name]):
            return min(found)
        name = thread_name(name)
        thread_id = await self._api.start_thread(self._channel_id, name)
        self.names[thread_id] = name
        self._unused.add(thread_id)
        return thread_id

    def pass_over(self, thread_id: int) -> None:
        """Ignore a thread, so that `find_or_start` starts another with its name."""
        self._unused.discard(thread_id)

    async def archive_spares(self, names: Collection[str], in_use: Collection[int]) -> None:
        """Archive empty threads with these names. discord.py makes one if it retries a 5xx."""
        for thread_id in self._unused_with(names):
            if thread_id not in in_use:
                await archive(self._api, thread_id)

    def _unused_with(self, names: Collection[str]) -> list[int]:
        wanted = set(map(thread_name, names))
        return [thread_id for thread_id in self._unused if self.names[thread_id] in wanted]
