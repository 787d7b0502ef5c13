"""`crazy8` with its waits cut short, so that tests can sit through them. Nothing else differs."""

from bot.outbox import routing

LEASE_SECONDS = 4
IDENTIFY_SECONDS = 0.5

if __name__ == "__main__":
    # Set before the modules that copy it are imported.
    routing.LEASE_SECONDS = LEASE_SECONDS

    from functools import partialmethod

    from bot.app import shared_client
    from bot.app.cli import main
    from bot.app.client import Crazy8, Intervals
    from bot.service import scheduler

    scheduler.FAULT_SECONDS = 0.5
    shared_client.IDENTIFY_SECONDS = IDENTIFY_SECONDS
    intervals = Intervals(heartbeat_seconds=1, at_table_seconds=0)
    Crazy8.__init__ = partialmethod(Crazy8.__init__, intervals=intervals)
    main()
