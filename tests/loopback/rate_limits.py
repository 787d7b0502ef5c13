"""Discord's global limit, its per-channel buckets, and its limit on making threads."""

import time
import zlib

from .refusals import Banned, RateLimited
from .rest import DELETE, EDIT, SEND, START_THREAD

# Without headers discord.py sends one request at a time per route, so "off" is a vast bucket.
UNLIMITED = (1_000_000, 1)
THREADS = (50, 300)
"""The reported limit on making threads. It is counted for each server."""


class RateLimits:
    """Fixed windows of (requests, seconds), which a test may change; `refused` counts 429s."""

    def __init__(self, world, enabled):
        self.enabled, self.refused = enabled, 0
        self.overall = (50, 1)
        # Discord doesn't publish these; they are the commonly reported figures.
        self.per_channel = {SEND: (5, 5), EDIT: (5, 5), DELETE: (5, 1)}
        self.threads = None
        self._channels, self._now, self._windows = world.channels, world.now, {}
        self._blocked_until, self._cloudflare = 0, False

    def block(self, seconds, *, cloudflare=False):
        """Refuse every request for so long, as a global limit or as a ban."""
        self._blocked_until, self._cloudflare = self._now() + seconds, cloudflare

    def limit_threads(self, count=THREADS[0], seconds=THREADS[1]):
        """Limit the making of threads, whether or not the other limits are enabled."""
        self.threads = count, seconds

    def use_up_threads(self, guild, leaving=0):
        """Limit the making of threads, as if the bot had just made all but so many in a server."""
        self.threads = self.threads or THREADS
        self._windows[START_THREAD, guild.id] = self.threads[0] - leaving, self._now()

    def admit(self, request):
        """Count a request made with the bot's token and return its headers, or refuse it."""
        if (wait := self._blocked_until - self._now()) > 0:
            self.refused += 1
            raise Banned(wait + 0.001) if self._cloudflare else RateLimited(wait, "global")
        overall = self.overall if self.enabled else UNLIMITED
        remaining, wait = self._take("global", *overall)
        if remaining < 0:
            self.refused += 1
            raise RateLimited(wait, "global")
        counted_for, (limit, seconds) = self._bucket(request)
        remaining, wait = self._take((request.route, counted_for), limit, seconds)
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(request.route.encode()):08x}",
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if remaining < 0:
            self.refused += 1
            raise RateLimited(wait, "user", headers)
        return headers

    def _bucket(self, request):
        channel = self._channels.get(request.channel_id)
        if request.route == START_THREAD and self.threads and channel and channel.guild:
            return channel.guild.id, self.threads
        limits = self.per_channel if self.enabled else {}
        return request.channel_id, limits.get(request.route, UNLIMITED)

    def _take(self, key, limit, seconds):
        now = self._now()
        used, opened = self._windows.get(key, (0, now))
        if now >= opened + seconds:
            used, opened = 0, now
        self._windows[key] = used + 1, opened
        # Rounded up, so that a client which waits as told is never early.
        return limit - used - 1, round(opened + seconds - now + 0.001, 3)
