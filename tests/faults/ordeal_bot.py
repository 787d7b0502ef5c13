"""`crazy8` for the ordeals: the deals follow from ORDEAL_SEED, and long waits are cut short.

A table's deals depend only on who sits there and on how many they have had, and not on timing.
"""

import os
import zlib
from functools import partialmethod
from pathlib import Path

SPEED = 10
"""How many times faster than Discord's the limits on requests and on opening DMs are."""
REMINDER_SECONDS = 1.5
"""How long into an hourly turn its reminder comes."""


def prepare():
    from bot.outbox import outcomes, routing

    # Set before the modules that copy them are imported.
    routing.LEASE_SECONDS, outcomes.LONGEST_RETRY_SECONDS = 8, 2

    from bot.app import shared_client
    from bot.app.client import Crazy8
    from bot.delivery import dms, gate
    from bot.games import lobby, presence, timing
    from bot.games.setup import HOUR
    from bot.service import scheduler
    from bot.service.intervals import Intervals

    begin_match = lobby.begin_match

    def begin_seeded(game, *rest):
        table = " ".join(sorted(seat.name for seat in game.seats))
        lobby.new_seed = lambda: _next_seed(table)
        begin_match(game, *rest)
        lobby.new_seed = lambda: _next_seed("not a table")

    lobby.begin_match, lobby.new_seed = begin_seeded, lambda: _next_seed("not a table")
    dms.PATIENCE_SECONDS /= SPEED
    timing.REMINDER_SHARE = 1 - REMINDER_SECONDS / HOUR
    presence.GRACE_SECONDS = presence.SOLO_GRACE_SECONDS = 0.5
    gate.UNSTATED_SECONDS, scheduler.FAULT_SECONDS, shared_client.IDENTIFY_SECONDS = 1, 0.5, 0.1
    # Time since the last heartbeat counts as downtime, so with rare ones no clock would ever ring.
    Crazy8.__init__ = partialmethod(Crazy8.__init__, intervals=Intervals(heartbeat_seconds=0.3))


def _next_seed(table):
    """A file counts the deals, so that the count outlives a kill."""
    name = f"{zlib.crc32(table.encode()):08x}"
    with Path(f"{name}.deals").open("a") as tally:
        tally.write(".")
        return f"ordeal-seed/{os.environ['ORDEAL_SEED']}/{name}/{tally.tell()}"


def run():
    from bot.app.cli import main

    main(["run"])


if __name__ == "__main__":
    prepare()
    run()
