"""Installed copies, far from the checkout. They borrow this environment's dependencies."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from bot.storage.migrate import newest_revision
from tests.app.cli.playing import Table
from tests.loopback.process import ROOT
from tests.storage.club import sql

PACKAGES = ("bot", "engine")
PIP_INSTALL = "-m pip install --quiet --no-index --no-deps --no-build-isolation --no-compile"


def run(folder, *command, **options):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shipped(root):
    files = (file for package in PACKAGES for file in (root / package).rglob("*") if file.is_file())
    return {file.relative_to(root) for file in files if "__pycache__" not in file.parts}


def wheel(source):
    run(source, sys.executable, "-m", "build", "--wheel", "--no-isolation")
    return next(source.glob("dist/*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false"
    for command in ("init", "add .", f"{author} commit --no-verify -m Test"):
        run(source, "git", *command.split())
    return f"git+{source.as_uri()}"


def install(package, folder):
    source, target = folder / "source", folder / "installed"
    for name in PACKAGES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for pattern in ("pyproject.toml", "README.md", "LICENSE*", ".gitignore"):
        for file in ROOT.glob(pattern):
            shutil.copy(file, source)
    run(folder, sys.executable, *PIP_INSTALL.split(), "--target", target, package(source))
    assert shipped(target) >= shipped(source)
    shutil.rmtree(source)
    return target


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_an_installed_copy_starts_migrates_and_deals(package, tmp_path, loopback):
    target, table = await asyncio.to_thread(install, package, tmp_path), Table(loopback)
    bot = await loopback.process("script", env={"PYTHONPATH": str(target), "DATABASE_URL": ""})
    where = "import bot, engine; print(bot.__file__, engine.__file__)"
    found = await asyncio.to_thread(run, bot.directory, sys.executable, "-c", where, env=bot.env)
    assert found.count(str(target)) == 2

    shutil.copy(target / "bin/crazy8", bot.directory / "script.py")
    await bot.start()
    assert sql(bot.database, "SELECT * FROM alembic_version") == [(newest_revision(),)]
    assert await (await table.deal()).move()
    assert await bot.terminate() == 0
    assert all(" INFO bot." in line for line in bot.log.splitlines())
