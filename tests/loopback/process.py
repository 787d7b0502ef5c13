"""A bot running as a real process against the loopback Discord."""

import os
import subprocess
import sys
from pathlib import Path

import psutil

from .waiting import PATIENCE_SECONDS, until

ROOT = Path(__file__).resolve().parents[2]
START_SECONDS = 60

# discord.py's default addresses become a dead end on the double before the bot starts. A bot
# that fails to replace one of them earns a violation instead of reaching the real Discord.
DEAD_ENDS = """
import runpy, sys, discord, yarl
host = sys.argv.pop(1)
discord.http.Route.BASE = f"http://{host}/default-api-address"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/default-gateway-address")
"""
LAUNCHER = DEAD_ENDS + 'runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)'


class BotProcess:
    """A module that can be started, stopped and started again in one working directory.

    It gets the double's token and a SQLite file in that directory unless `env` says otherwise,
    and none of the bot's settings from the surrounding environment.
    """

    def __init__(
        self, world, host, directory, module, *arguments, env=(), shard_count=None, shard_ids=None
    ):
        self.host, self.directory, self.log_path = host, directory, directory / "bot.log"
        self.database = directory / "crazy8.db"
        self.env = {
            key: value for key, value in os.environ.items() if not key.startswith("CRAZY8_")
        }
        self.env |= {
            "DISCORD_TOKEN": world.token,
            "DATABASE_URL": f"sqlite:///{self.database}",
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
        }
        # Compiling the source anew would slow every start.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        if not world.rate_limits.enabled:
            self.env["CRAZY8_REQUESTS_PER_SECOND"] = "1000000"
        if shard_count:
            self.env["CRAZY8_SHARD_COUNT"] = str(shard_count)
        if shard_ids:
            self.env["CRAZY8_SHARD_IDS"] = ",".join(map(str, shard_ids))
        self.env.update(env)
        self.arguments = [host, module, *arguments]
        self._gateway, self._shard_ids, self._process = world.gateway, shard_ids, None

    @property
    def pid(self):
        """The process id of the latest run."""
        return self._process.pid

    @property
    def running(self):
        """Whether the process has started and not yet exited."""
        return self._process is not None and self._process.poll() is None

    @property
    def connected(self):
        """Whether all its shards are on the gateway."""
        mine = self._sessions()
        shards = {session.shard for session in mine}
        return bool(mine) and shards >= set(self._shard_ids or range(mine[0].shard_count))

    @property
    def log(self):
        """All that it has printed, over every run."""
        return self.log_path.read_text(errors="replace")

    @property
    def cpu_seconds(self):
        """User and system time used by this run."""
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system

    @property
    def rss_bytes(self):
        """Resident memory now."""
        return psutil.Process(self.pid).memory_info().rss

    def spawn(self):
        """Start the process without waiting for it."""
        if self.running:
            raise RuntimeError("The process is already running")
        env = self.env | {"CRAZY8_DISCORD_API_URL": f"http://{self.host}/api/v10"}
        self._process = self.launch(env)
        return self

    def launch(self, env):
        """Create the operating system's process."""
        with self.log_path.open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-c", LAUNCHER, *self.arguments],
                cwd=self.directory,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self, seconds=START_SECONDS):
        """Start the process and wait until its shards are connected, or fail with its log."""
        self.spawn()
        try:
            await until(lambda: self.connected or not self.running, seconds)
        except TimeoutError:
            raise TimeoutError(f"The bot didn't connect:\n{self.log[-4000:]}") from None
        if not self.running:
            raise RuntimeError(f"The bot exited:\n{self.log[-4000:]}")
        return self

    async def wait(self, seconds=PATIENCE_SECONDS):
        """Wait until it has exited and left the gateway, and return its exit code."""
        await until(lambda: not self.running and not self._sessions(), seconds)
        return self._process.returncode

    async def kill(self):
        """Send SIGKILL and return the exit code."""
        self._process.kill()
        return await self.wait()

    async def terminate(self, seconds=PATIENCE_SECONDS):
        """Send SIGTERM and return the exit code, or raise TimeoutError."""
        self._process.terminate()
        return await self.wait(seconds)

    def _sessions(self):
        sessions = self._gateway.connected()
        return [session for session in sessions if session.connection.host == self.host]
