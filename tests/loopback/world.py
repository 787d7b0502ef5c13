"""Everything this Discord remembers."""

import time
from math import inf

from cachetools import FIFOCache, TTLCache
from discord.utils import DISCORD_EPOCH

from .dm_limits import DmLimits
from .gateway import Gateway
from .guilds import Guild
from .users import User


class World:
    """The application, its guilds and their people.

    `shards` is the count that Discord advises. Memory is bounded by `history` (the interactions
    and requests remembered), `messages_kept` (per channel and inbox) and the nonce window; with
    `keep_files` off, only the names and sizes of uploads are kept.
    """

    def __init__(
        self,
        *,
        shards=1,
        deadline_seconds=3,
        nonce_seconds=120,
        history=10_000,
        messages_kept=200,
        keep_files=True,
    ):
        self.shards, self.deadline_seconds, self.history = shards, deadline_seconds, history
        self.messages_kept, self.keep_files = messages_kept, keep_files
        self.token = "bG9vcGJhY2stYm90LWlk.bG9vcA.not-a-real-token-only-for-tests"
        self.url = None
        self._last_id, self._skipped_seconds = 0, 0
        self.guilds, self.channels, self.users, self.emojis = {}, {}, {}, {}
        self.commands = []
        self.interactions = FIFOCache(history)
        self.nonces = TTLCache(inf, nonce_seconds, timer=self.now)
        # Each is called with "create", "edit" or "delete", and the message.
        self.listeners = []
        self.gateway, self.dm_limits = Gateway(self), DmLimits(self.now)
        self.bot, self.owner = self.add_user("Crazy Eights"), self.add_user("owner")

    def now(self):
        """Seconds on the clock that times deadlines, tokens, nonces and rate limits."""
        return time.monotonic() + self._skipped_seconds

    def advance(self, seconds):
        """Move that clock on; the bot's own clock and the times within ids stay real."""
        self._skipped_seconds += seconds

    def new_id(self):
        """A snowflake for this moment, greater than all before it."""
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - DISCORD_EPOCH) << 22)
        return self._last_id

    def add_user(self, name, locale="en-US"):
        """Add a person who is in no guild yet."""
        user = User(self, name, locale)
        self.users[user.id] = user
        return user

    def add_guild(self, name="Card Club", *, locale="en-US", shard=None):
        """Add a guild with the bot in it, on the given shard or on each in turn."""
        shard = len(self.guilds) if shard is None else shard
        millisecond = self.new_id() >> 22
        self._last_id += ((shard - millisecond) % self.shards) << 22
        guild = Guild(self, self._last_id, name, locale)
        self.guilds[guild.id] = guild
        guild.dispatch("GUILD_CREATE", guild.payload())
        return guild
