"""The time of day."""

import discord


def now() -> float:
    """Seconds since the Unix epoch, by discord.py's clock, which a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()
