"""The real bot on a simulated Discord, played in a browser."""

import asyncio
from importlib.util import find_spec

from bot.errors import CannotStart

_EXTRA_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")


def run_demo(*, open_browser: bool) -> None:
    """Serve the demo until it is closed."""
    if not all(find_spec(module) for module in _EXTRA_MODULES):
        raise CannotStart('The demo needs its extra. From a clone, run: pip install ".[demo]"')
    from bot.app.demo.serving import serve

    asyncio.run(serve(open_browser=open_browser))
