"""The lines that `doctor` prints."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.errors import CannotStart


class Report:
    """Prints a line for each finding, and remembers whether any was a fault."""

    def __init__(self) -> None:
        self.healthy = True
        self._subject = ""

    @contextmanager
    def section(self, subject: str) -> Iterator[None]:
        """File the block's findings under a subject. A `CannotStart` is reported as a fault."""
        self._subject = subject
        try:
            yield
        except CannotStart as fault:
            self.fault(str(fault))

    def ok(self, finding: str) -> None:
        """Report something that is in order."""
        self._print("ok", "green", finding)

    def note(self, finding: str) -> None:
        """Report something worth changing that doesn't stop the bot."""
        self._print("note", "yellow", finding)

    def fault(self, finding: str) -> None:
        """Report something broken, which makes `doctor` exit with 1."""
        self.healthy = False
        self._print("FAULT", "red", finding)

    def _print(self, verdict: str, colour: str, finding: str) -> None:
        click.echo(f"{click.style(verdict.ljust(5), fg=colour)} {self._subject}: {finding}")
