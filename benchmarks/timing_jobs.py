"""The bot, printing how long each job and each piece of housekeeping takes."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from bot.app.cli import main
from bot.app.client import Crazy8
from bot.service.jobs import Jobs

PREFIX = "Timed:"
Work = Callable[..., Awaitable[Any]]


def timing(name: str, work: Work) -> Work:
    """The same work, with a line printed after it."""

    async def timed(*arguments: Any) -> Any:
        began = time.perf_counter()
        result = await work(*arguments)
        print(PREFIX, f"{1000 * (time.perf_counter() - began):.3f}", name)
        return result

    return timed


if __name__ == "__main__":
    handle, setup_hook = Jobs.handle, Crazy8.setup_hook

    async def time_chores(bot: Crazy8) -> None:
        bot.core.chores[:] = [timing(f"job: {one.__name__}", one) for one in bot.core.chores]
        await setup_hook(bot)

    Jobs.handle = lambda jobs, kind, work: handle(jobs, kind, timing(f"job: {kind}", work))
    Crazy8.setup_hook = time_chores
    main()
