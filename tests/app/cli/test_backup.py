import asyncio
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.app.cli.test_packaging import run
from tests.loopback.process import ROOT
from tests.storage.club import CHANNEL, mode_of, open_club, sql


@pytest.fixture
async def path(folder):
    async with open_club(f"sqlite:///{folder}/crazy8.db") as club:
        await club.deal()
    return folder / "crazy8.db"


async def refusal(command):
    result = await command
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


async def test_a_backup_is_one_private_dated_file_beside_the_database(crazy8, path):
    before = set(path.parent.iterdir())
    await crazy8("backup")
    (backup,) = set(path.parent.iterdir()) - before
    assert re.fullmatch(r"crazy8\.db\.\d{8}-\d{6}\.backup", backup.name)
    assert mode_of(backup) == 0o600
    with closing(sqlite3.connect(backup)) as copy, closing(sqlite3.connect(path)) as original:
        assert list(copy.iterdump()) == list(original.iterdump())


async def test_backups_amid_commits_each_hold_one_moment_and_hold_up_no_move(crazy8, folder):
    async def back_up():
        for n in range(5):
            assert (await crazy8("backup", f"{n}.backup")).exit_code == 0

    async with open_club(f"sqlite:///{folder}/crazy8.db") as club:
        opened = (await club.lobby()).id
        backups = asyncio.create_task(back_up())
        while not backups.done():
            opened = (await club.lobby(CHANNEL + opened)).id
        await backups
    counts = "SELECT count(*), max(id), (SELECT count(*) FROM seats) FROM games"
    moments = [set(*sql(f"{n}.backup", counts)) for n in range(5)]
    assert [len(moment) for moment in moments] == [1] * 5
    assert moments[0] != moments[-1]


async def test_a_backup_overwrites_nothing_and_invents_nothing(crazy8, path):
    before = path.read_bytes()
    assert "already exists" in await refusal(crazy8("backup", path))
    assert "no folder" in await refusal(crazy8("backup", "missing/copy.db"))
    assert "no database" in await refusal(crazy8("backup", DATABASE_URL="sqlite:///other.db"))
    assert path.read_bytes() == before
    assert not list(path.parent.glob("other.db*"))


async def test_a_damaged_file_is_neither_backed_up_nor_restored(crazy8, path):
    await crazy8("backup", "good")
    good = path.with_name("good").read_bytes()
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
    damaged = good[: (page - 1) * 4096] + bytes(4096) + good[page * 4096 :]
    before = path.read_bytes()
    for data, cause in ((damaged, "malformed"), (b"", "not a crazy8"), (b"notes", "not a data")):
        path.with_name("bad").write_bytes(data)
        assert cause in await refusal(crazy8("restore", "bad"))
        assert path.read_bytes() == before

    path.write_bytes(damaged)
    assert "crazy8 restore" in await refusal(crazy8("backup", "worse"))
    assert not [*path.parent.glob("worse*"), *path.parent.glob("*.partial*")]
    assert (await crazy8("restore", "good")).exit_code == 0
    assert len(sql(path, "SELECT * FROM seats")) == 2


async def test_a_backup_is_restored_on_a_new_machine(crazy8, path):
    await crazy8("backup", "copy")
    result = await crazy8("restore", "copy", DATABASE_URL="sqlite:///new/home.db")
    assert result.output == f"Restored {path.parent}/new/home.db from {path.parent}/copy\n"
    assert mode_of(path.parent / "new/home.db") == 0o600
    async with open_club("sqlite:///new/home.db") as club:
        assert (await club.move(await club.games.get(1))).match.step == 1


async def test_on_postgresql_it_points_to_postgresqls_own_tools(crazy8, path, closed_port):
    url = f"postgresql://me:hunter2@127.0.0.1:{closed_port}/db"
    line = await refusal(crazy8("backup", DATABASE_URL=url))
    assert "pg_dump" in line
    assert "hunter2" not in line
    assert "pg_restore" in await refusal(crazy8("restore", path, DATABASE_URL=url))


async def test_an_impossible_path_gets_one_line(crazy8, path):
    path.with_name("loop").symlink_to("loop")
    assert "already exists" in await refusal(crazy8("backup", "loop"))
    assert "too long" in await refusal(crazy8("backup", "x" * 300))
    assert "too long" in await refusal(crazy8("backup", DATABASE_URL="sqlite:///" + "x" * 300))


def test_the_commands_know_of_every_table_that_copy_to_postgres_must_copy(path):
    # In a new process, since other tests import every feature into this one.
    listing = "import bot.app.cli.database_commands as c; print(*c.copying.metadata.tables)"
    known = run(ROOT, sys.executable, "-c", listing).split()
    stored = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {name for (name,) in stored} - set(known) == {"alembic_version", "sqlite_sequence"}
