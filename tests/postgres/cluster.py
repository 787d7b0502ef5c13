"""A throwaway PostgreSQL on 127.0.0.1, made from whichever server programs are installed."""

import functools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import asyncpg
import pytest

PASSWORD = "s3cret p@ss/w+rd#%"
_CLUSTER = pytest.StashKey()


@functools.cache
def programs():
    """The folder of the server's programs: the newest of Debian's, or else the one on the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    """One server. It asks for a password and, where openssl can make a certificate, offers TLS."""

    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="crazy8-postgres-")), free_port()
        self.certificate = self.folder / "data/server.crt"
        self._names = set()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None

    def create(self):
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        options = "-U crazy8 --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        self._run(programs() / "initdb", "data", *options.split())
        if openssl := shutil.which("openssl"):
            request = (
                "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test "
                "-addext subjectAltName=IP:127.0.0.1 -keyout data/server.key -out data/server.crt"
            )
            self._run(openssl, *request.split())
        with (self.folder / "data/postgresql.conf").open("a") as conf:
            # The tests crash the server and never the machine, so nothing needs to reach the disk.
            conf.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nfsync=off\n")
            conf.write(f"unix_socket_directories=''\nshared_buffers=16MB\nssl={bool(openssl)}\n")
        self.start()

    def start(self):
        self._run(programs() / "pg_ctl", "start", "-D", "data", "-l", "log")

    def crash(self):
        """Stop at once, with no checkpoint, so that the next start has to recover."""
        self._run(programs() / "pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def remove(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def url(self, name, user="crazy8"):
        return f"postgresql://{user}:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    async def empty_database(self, name="test"):
        """Its URL. Emptying a database is much quicker than making another."""
        if name in self._names:
            await fetch(self.url(name), "DROP SCHEMA public CASCADE")
            await fetch(self.url(name), "CREATE SCHEMA public")
        else:
            await fetch(self.url("postgres"), f"CREATE DATABASE {name}")
            self._names.add(name)
        return self.url(name)

    def _run(self, *command):
        done = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, text=True, umask=0o077
        )
        assert done.returncode == 0, done.stdout + done.stderr


def cluster_for(config):
    """This test process's cluster, started at first use and removed at the end of the run."""
    if not programs():
        pytest.skip("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    if _CLUSTER not in config.stash:
        cluster = Cluster()
        config.add_cleanup(cluster.remove)
        cluster.create()
        config.stash[_CLUSTER] = cluster
    return config.stash[_CLUSTER]


async def fetch(url, query, *parameters):
    """The rows of one statement, as tuples."""
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(query, *parameters)]
    finally:
        await connection.close()
