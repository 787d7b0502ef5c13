import pytest

from bot.errors import CannotStart
from bot.settings import load_settings

TOKEN = "MTIzNDU2Nzg5.Gx-4_z.Zq9xJkQwXzV7bNmPq-R_tYvWxZ0k2Jq8"
SAVED = f"# José’s bot\nDISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite:///données/jeu.db\n"


def refusal():
    with pytest.raises(CannotStart) as refused:
        load_settings()
    (line,) = str(refused.value).splitlines()
    assert "hunter2" not in line
    return line


def test_the_defaults_need_no_file_and_open_no_port(folder):
    settings = load_settings()
    assert settings.database_url.database == str(folder / "crazy8.db")
    assert (settings.token, settings.monitor_port, settings.cautions) == (None, None, [])
    assert settings.monitor_host.is_loopback


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", f"utf-{n}") for n in ("8", "16-le", "16-be"))],
)
@pytest.mark.parametrize("text", [SAVED, f"DISCORD_TOKEN={TOKEN}"], ids=["accents", "one line"])
def test_every_encoding_that_notepad_offers_is_read(folder, mark, encoding, text):
    (folder / ".env").write_bytes((mark + text.replace("\n", "\r\n")).encode(encoding))
    settings = load_settings()
    assert settings.token.get_secret_value() == TOKEN
    assert settings.database_url.database.endswith("données/jeu.db") == (text == SAVED)


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=“{}”",
        "export DISCORD_TOKEN = '{}'  # mine",
        "discord_token=Bot {}\u00a0",
    ],
)
def test_a_token_is_read_however_it_was_pasted(folder, line):
    (folder / ".env").write_text(line.format(TOKEN), encoding="utf-8")
    assert load_settings().token.get_secret_value() == TOKEN


def test_the_environment_wins_unless_it_is_empty(folder, monkeypatch):
    (folder / ".env").write_text("CRAZY8_SHARD_COUNT=2\nCRAZY8_LOG_LEVEL=debug\nOTHER_APP=1\n")
    monkeypatch.setenv("CRAZY8_SHARD_COUNT", '"8"')
    monkeypatch.setenv("CRAZY8_LOG_LEVEL", "")
    monkeypatch.setenv("CRAZY8_SHARD_IDS", "0, 2-4")
    settings = load_settings()
    assert (settings.shard_count, settings.log_level) == (8, "DEBUG")
    assert (settings.shard_ids, settings.shard_share) == ((0, 2, 3, 4), 0.5)
    assert "can't share a SQLite file" in settings.cautions[0]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DISCORD_TOKEN", "<hunter2>", "copy it again"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db", "should look like"),
        ("DATABASE_URL", "hunter2.db", "should look like"),
        ("DATABASE_URL", "sqlite:///:memory:", "should look like"),
        ("DATABASE_URL", "postgresql://me:hunter2/db", "should look like"),
        ("DATABASE_URL", "postgresql://me:p@hunter2@127.0.0.1/db", "%40"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:99999/db", "port"),
        ("DATABASE_URL", '"sqlite:///C:\\bots\\new.db"', "write a path with /"),
        ("CRAZY8_SHARD_COUNT", "0", "greater than or equal to 1"),
        ("CRAZY8_SHARD_IDS", "3-1", "0-3"),
        ("CRAZY8_SHARD_IDS", "1", "needs a CRAZY8_SHARD_COUNT"),
        ("CRAZY8_COMPUTER_DELAY_SECONDS", "1,5", "valid number"),
        ("CRAZY8_COMPUTER_DELAY_SECONDS", "nan", "finite"),
        ("CRAZY8_DISCORD_API_URL", "me:hunter2@127.0.0.1", "http"),
        ("CRAZY8_REQUESTS_PER_SECOND", "fast", "valid integer"),
        ("CRAZY8_LOG_LEVEL", "loud", "'INFO'"),
        ("CRAZY8_MONITOR_PORT", "70000", "65535"),
        ("CRAZY8_MONITOR_HOST", "everywhere", "IPv4 or IPv6"),
    ],
)
def test_a_bad_setting_gets_one_line_with_its_name_and_no_secret(folder, name, value, cause):
    (folder / ".env").write_text(f"{name}={value}\n")
    assert name in refusal()
    assert cause in refusal()


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("hunter2", "NAME=value"),
        ("DATABASE_URL: postgresql://me:hunter2@127.0.0.1/db", "NAME=value"),
        ('DISCORD_TOKEN="hunter2', "NAME=value"),
        ("CRAZY8_LOGLEVEL=hunter2", "Is it CRAZY8_LOG_LEVEL?"),
    ],
)
def test_a_line_that_would_be_passed_over_is_refused_by_number(folder, line, remedy):
    (folder / ".env").write_text(f"# Mine\n\n{line}\n")
    assert refusal().startswith(f"Bad setting. Line 3 of {folder / '.env'}")
    assert remedy in refusal()


def test_an_unreadable_file_is_never_taken_for_an_empty_one(folder):
    (folder / ".env").write_bytes(b"\x81\x8d\x8f")
    assert "Save it as UTF-8" in refusal()
    (folder / ".env").unlink()
    (folder / ".env").mkdir()
    assert "Is a directory" in refusal()
