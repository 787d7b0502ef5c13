"""The ordeals' bot, forked from a process that is warmed up, so that a restart costs little."""

import multiprocessing
import os
import sys
from pathlib import Path

from tests.faults import ordeal_bot
from tests.loopback.process import DEAD_ENDS, BotProcess

_forking = multiprocessing.get_context("forkserver")
_forking.set_forkserver_preload(["tests.faults.warmed_up", "tests.faults.ordeals"])


class ForkedBot(BotProcess):
    """Its runs share their imports, card faces and translated commands, and nothing else."""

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
    exec(DEAD_ENDS, {})
    ordeal_bot.run()
