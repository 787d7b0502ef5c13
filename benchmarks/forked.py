"""A bot process that is forked with its modules already imported, so that restarts are quick."""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.loopback.process import LAUNCHER, BotProcess

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["bot.app.cli.running", "tests.faults.ordeals"])


class ForkedBot(BotProcess):
    """Only the imports are shared between its runs."""

    def launch(self, env: dict[str, str]) -> "_Child":
        child = _Child(target=_run, args=(self.arguments, env, self.directory, self.log_path))
        child.start()
        return child


class _Child(multiprocessing.context.ForkServerProcess):
    """With the parts of `subprocess.Popen` that a `BotProcess` uses."""

    def poll(self) -> int | None:
        return self.exitcode

    returncode = property(poll)


def _run(arguments: list[str], env: dict[str, str], directory: Path, log_path: Path) -> None:
    os.chdir(directory)
    os.environ.clear()
    os.environ.update(env)
    with log_path.open("ab") as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    sys.argv[1:] = arguments
    exec(LAUNCHER, {})
