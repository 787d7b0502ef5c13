"""docs/hosting-reference.md and .env.example stay true to the code."""

import re

from bot.app.cli import main
from bot.settings import VARIABLES, Settings, load_settings, validate
from tests.loopback.process import ROOT

PAGE = (ROOT / "docs/hosting-reference.md").read_text("utf-8")
EXAMPLE = (ROOT / ".env.example").read_text("utf-8")


def test_the_table_has_every_setting_with_its_real_default(folder):
    table = dict(re.findall(r"^\| `([A-Z0-9_]+)` \| (\S+) \|", PAGE, re.MULTILINE))
    assert table.keys() == set(VARIABLES)
    unset = {field.alias for field in Settings.model_fields.values() if field.default is None}
    assert {name for name, default in table.items() if default == "unset"} == unset
    assert validate({name: table[name].strip("`") for name in table.keys() - unset}) == Settings()


def test_the_example_changes_nothing_as_it_is_and_is_valid_uncommented(folder):
    (folder / ".env").write_text(EXAMPLE)
    assert load_settings() == Settings()
    (folder / ".env").write_text(re.sub(r"# (\w+=)", r"\1", EXAMPLE))
    settings = load_settings()
    for name, field in Settings.model_fields.items():
        assert f"{field.alias}=" in EXAMPLE
        if field.default is not None:
            assert getattr(settings, name) == getattr(Settings(), name)


def test_every_command_is_listed():
    assert set(re.findall(r"^\| `crazy8 ([\w-]+)", PAGE, re.MULTILINE)) == main.commands.keys()


def test_the_guide_is_short_and_each_service_makes_the_backups_that_it_promises():
    assert len((ROOT / "docs/hosting.md").read_text("utf-8").split()) < 800
    for file in (ROOT / "deploy").iterdir():
        assert "CRAZY8_BACKUP_FOLDER" in file.read_text("utf-8")
