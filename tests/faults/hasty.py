"""`crazy8` with its waits cut short, one fixed deal, and a system clock that a test can move.

The clock is off by the number of seconds in the file `clock-offset`, if there is one.
"""

from datetime import UTC, datetime, timedelta
from pathlib import Path

TURN_SECONDS = 4
STALLED_SECONDS = 1


def shifted_now():
    file = Path("clock-offset")
    return datetime.now(UTC) + timedelta(seconds=float(file.read_text()) if file.exists() else 0)


def shift_clock(bot, seconds):
    """Set how far a process's clock is off."""
    draft = bot.directory / "clock-offset.new"
    draft.write_text(str(seconds))
    draft.replace(bot.directory / "clock-offset")


if __name__ == "__main__":
    import os

    import discord

    from bot.outbox import outcomes, routing

    # Set before the modules that copy them are imported.
    routing.LEASE_SECONDS, outcomes.LONGEST_RETRY_SECONDS = 3, 1

    from functools import partialmethod

    from bot.app import shared_client
    from bot.app.cli import main
    from bot.app.client import Crazy8
    from bot.delivery import gate, health
    from bot.games import lobby
    from bot.games.setup import Pace
    from bot.service.intervals import Intervals
    from tests.faults.fixed_deal import SEED

    async def no_wait(*_, **__):
        pass

    discord.utils.utcnow = shifted_now
    lobby.new_seed = lambda: SEED
    health.STALLED_SECONDS = STALLED_SECONDS
    gate.UNSTATED_SECONDS = gate.BAD_TOKEN_SECONDS = 1
    shared_client.IDENTIFY_SECONDS, Crazy8.before_identify_hook = 0.1, no_wait
    if "SHORT_TURNS" in os.environ:
        Pace.turn_seconds = TURN_SECONDS
    intervals = Intervals(heartbeat_seconds=0.5, at_table_seconds=0, table_edit_seconds=0)
    Crazy8.__init__ = partialmethod(Crazy8.__init__, intervals=intervals)
    main()
