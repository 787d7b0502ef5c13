"""The files in deploy/, checked as far as they can be without running a service or a container."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.app.cli.test_packaging import run, shipped
from tests.loopback.process import ROOT

DEPLOY = ROOT / "deploy"
SECRET_FILES = (".env", ".env.txt", "crazy8.db", "crazy8.db-wal", "crazy8.db.1.backup", "games")


def build_context(root):
    """The files that .dockerignore lets through. It excludes all, and then lists exceptions."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    everything, *exceptions = [line for line in lines if not line.startswith("#")]
    assert everything == "*"
    assert all(line.startswith("!") for line in exceptions)
    return {file.relative_to(root) for line in exceptions for file in root.glob(line[1:])}


def test_an_image_gets_every_file_of_the_program():
    context = build_context(ROOT)
    assert shipped(ROOT) - context == set(), "List these kinds of file in .dockerignore"
    copied = re.findall(r"^COPY (?!--from)(.+) \S+$", (DEPLOY / "Dockerfile").read_text(), re.M)
    assert set(" ".join(copied).split()) == {file.parts[0] for file in context}


def test_an_image_gets_no_settings_or_database_from_any_folder(tmp_path):
    for folder in (".", "bot", "bot/storage", "engine", "deploy"):
        (tmp_path / folder).mkdir(exist_ok=True)
        for name in SECRET_FILES:
            (tmp_path / folder / name).touch()
    assert build_context(tmp_path) == set()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "crazy8.service"
    # systemd checks that the program exists.
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/crazy8/bin/crazy8", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    complaints = [line for line in done.stderr.splitlines() if unit.name in line]
    # Versions before 254 don't know these two.
    assert [line for line in complaints if not re.search("Restart(Steps|MaxDelay)", line)] == []


def compose_command():
    for command in (["docker", "compose"], ["docker-compose"]):
        asking = [*command, "version"]
        if shutil.which(command[0]) and not subprocess.run(asking, capture_output=True).returncode:
            return command
    pytest.skip("Docker Compose is not installed")


def test_compose_builds_from_the_root_and_keeps_the_database_in_a_volume(tmp_path):
    shutil.copytree(DEPLOY, tmp_path / "deploy")
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc\n")
    config = run(tmp_path, *compose_command(), "-f", "deploy/compose.yaml", "config")
    assert f"context: {tmp_path}\n" in config
    assert "DISCORD_TOKEN: abc\n" in config
    assert re.search(r"data:/data|target: /data", config)
    assert re.search(r"^volumes:\s+data:\s+name: crazy8$", config, re.MULTILINE)
