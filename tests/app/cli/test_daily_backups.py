"""The daily backups, and what `status` and `doctor` say of them."""

import logging

import pytest

from bot import __version__, clock
from bot.games.setup import DAY
from bot.service.daily_backups import DailyBackups
from tests.storage.club import CHANNEL, mode_of, open_club, sql


@pytest.fixture
def wait(monkeypatch):
    times = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: sum(times))
    return times.append


@pytest.fixture
async def club(folder):
    async with open_club(f"sqlite:///{folder}/crazy8.db") as club:
        await club.deal()
        yield club


async def status(crazy8):
    lines = (await crazy8("status")).output.splitlines()
    return {name: value.strip() for name, value in (line.split(":", 1) for line in lines)}


async def test_one_a_day_is_made_through_restarts_and_two_weeks_are_kept(club, folder, wait):
    kept = folder / "backups"
    kept.mkdir()
    others = {kept / name for name in ("other.db.20200101-000000.backup", "crazy8.db.mine.backup")}
    for file in (*others, kept / "crazy8.db.x.partial"):
        file.touch()
    for half_days in range(32):
        await DailyBackups(club.database, kept).make_if_due()
        made = set(kept.iterdir()) - others
        assert len(made) == min(1 + half_days // 2, 14)
        wait(DAY / 2)
    assert others < set(kept.iterdir())
    assert mode_of(max(made)) == 0o600
    assert sql(max(made), "SELECT status FROM games") == [("playing",)]


async def test_a_failure_is_logged_shown_and_retried_and_deletes_nothing(
    club, crazy8, folder, wait, caplog, monkeypatch
):
    def fill_disk(path, target):
        raise OSError(28, "No space left on device")

    backups = DailyBackups(club.database, folder / "backups")
    await backups.make_if_due()
    (first,) = (folder / "backups").iterdir()
    wait(20 * DAY)
    assert "Backups: The last is old" in (await crazy8("doctor")).output
    with monkeypatch.context() as patch:
        patch.setattr("bot.storage.backup.back_up", fill_disk)
        patch.setattr(logging.root, "handlers", [caplog.handler])
        await backups.make_if_due()
    assert first.exists()
    assert "failed: No space left" in caplog.text
    assert "FAULT Backups: The daily backup" in (await crazy8("doctor")).output
    assert "failed: No space left" in (await status(crazy8))["Last backup"]
    wait(3600)
    await backups.make_if_due()
    assert first.exists()
    wait(DAY)
    await backups.make_if_due()
    assert not first.exists()
    assert "ok    Backups: The last is from" in (await crazy8("doctor")).output


async def test_doctor_finds_a_mistyped_folder_before_the_bot_does(club, crazy8):
    result = await crazy8("doctor", CRAZY8_BACKUP_FOLDER="mnt/usb/crazy8")
    assert "FAULT Backups: Can't write to" in result.output


async def test_status_counts_the_week_beside_a_running_bot(club, crazy8, folder, wait):
    await club.finish(await club.games.get(1))
    assert (await status(crazy8))["Players this week"] == "2"
    wait(8 * DAY)
    assert (await status(crazy8))["Players this week"] == "0"
    await club.finish(await club.deal())
    await club.lobby(CHANNEL + 1, guild=7)
    facts = await status(crazy8)
    assert facts.pop("Database").endswith(f" MB, {folder}/crazy8.db")
    assert facts == {
        "Version": __version__,
        "Servers": "2",
        "Open games": "1",
        "Players this week": "2",
        "Matches this week": "1",
        "Last backup": "none",
    }
    await DailyBackups(club.database, folder / "backups").make_if_due()
    (made,) = (folder / "backups").iterdir()
    assert (await status(crazy8))["Last backup"].endswith(f" UTC, {made}")


async def test_status_and_restored_create_no_database(crazy8, folder):
    for command in ("status", "restored"):
        assert "There is no database" in (await crazy8(command)).output
    assert list(folder.iterdir()) == []


async def test_restored_needs_a_stopped_bot_and_moves_the_ids_on(club, crazy8):
    assert "already running" in (await crazy8("restored")).output
    await club.database.close()
    assert (await crazy8("restored")).exit_code == 0
    await club.database.open()
    await club.restores.notice()
    assert (await club.lobby(CHANNEL + 1)).id > 1000
