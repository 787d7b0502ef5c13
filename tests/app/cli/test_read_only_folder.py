"""A backup is often on a read-only mount, or in another user's folder."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.postgres.cluster import cluster_for, fetch
from tests.storage.club import open_club, sql

# No folder is read-only to root, until it gives up this capability.
AS_ANY_USER = [shutil.which("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not all(AS_ANY_USER), reason="No setpriv")]


@pytest.fixture(params=["stopped", "killed"])
async def shelf(request):
    """A read-only folder with a database in it, inside the working folder."""
    with tempfile.TemporaryDirectory() as name:
        home, shelf = Path(name), Path(name, "shelf")
        async with open_club(f"sqlite:///{home}/crazy8.db") as club:
            await club.deal()
            if request.param == "stopped":
                await club.database.close()
            shelve(home, shelf)
        yield shelf


def shelve(home, shelf):
    shelf.mkdir()
    for file in (*home.glob("*.db"), *home.glob("*.db-wal")):
        Path(shutil.copy(file, shelf)).chmod(0o444)
    shelf.chmod(0o555)


async def crazy8(shelf, *arguments, url):
    env = {"DATABASE_URL": url, "PYTHONPATH": os.pathsep.join(sys.path), "HOME": str(shelf)}
    command = [*AS_ANY_USER, sys.executable, "-m", "bot", *map(str, arguments)]
    done = await asyncio.to_thread(
        subprocess.run, command, cwd=shelf.parent, env=env, capture_output=True, text=True
    )
    return done.stdout + done.stderr


async def test_it_can_be_backed_up_and_restored_from(shelf):
    home, there = shelf.parent, f"sqlite:///{shelf}/crazy8.db"
    assert "crazy8 backup FOLDER" in await crazy8(shelf, "backup", url=there)
    assert "Backed up" in await crazy8(shelf, "backup", "copy", url=there)
    assert "Restored" in await crazy8(shelf, "restore", shelf / "crazy8.db", url="sqlite:///new.db")
    for name in ("copy", "new.db"):
        assert sql(home / name, "SELECT status FROM games") == [("playing",)]


async def test_it_can_be_copied_to_postgresql(shelf, pytestconfig):
    url = await cluster_for(pytestconfig).empty_database()
    assert "reads back" in await crazy8(shelf, "copy-to-postgres", shelf / "crazy8.db", url=url)
    assert await fetch(url, "SELECT status FROM games") == [("playing",)]
