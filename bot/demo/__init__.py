"""The real bot on a simulated Discord, played in a browser."""


def run_demo(*, open_browser: bool) -> None:
    """Serve the demo until it is closed."""
