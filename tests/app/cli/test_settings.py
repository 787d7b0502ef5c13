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
        '"DISCORD_TOKEN={}" ',
        "'DISCORD_TOKEN={}'",
        'SET "DISCORD_TOKEN={}"',
        '$env:DISCORD_TOKEN = "{}"',
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        'OTHER_KEY="one\n\nthree four"\nDISCORD_TOKEN={}',
        "SECRET={}\nDISCORD_TOKEN=${{SECRET}}",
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
        ("DATABASE_URL", "sqlite://~/c8.db", "three slashes"),
        ("DATABASE_URL", "sqlite://crazy8.db", "three slashes"),
        ("DATABASE_URL", "sqlite://data/crazy8.db", "three slashes"),
        ("DATABASE_URL", "sqlite:/crazy8.db", "should look like"),
        ("DATABASE_URL", "sqlite:///data/", "a file's name"),
        ("DATABASE_URL", "sqlite:///~no-such-user/c8.db", "~no-such-user, which is no user's"),
        ("DATABASE_URL", "sqlite:///a%00.db", "null"),
        ("DATABASE_URL", "sqlite:///${C8_UNSET}/c8.db", "not set"),
        ("DATABASE_URL", "sqlite:///$C8_UNSET/c8.db", "$C8_UNSET, which is not set"),
        ("DATABASE_URL", "sqlite:///%C8_UNSET%/c8.db", "%C8_UNSET%, which is not set"),
        ("DATABASE_URL", "sqlite:///$env:C8_UNSET/c8.db", "$env:C8_UNSET, which is not set"),
        ("DATABASE_URL", "postgresql://me:${hunter2}@127.0.0.1/db", "not set"),
        ("HTTPS_PROXY", "socks5://me:hunter2@127.0.0.1:1080", "http"),
        ("CRAZY8_PRIVACY_POLICY_URL", "docs/privacy.md", "should look like"),
        ("CRAZY8_PRIVACY_POLICY_URL", "https://me:hunter2@example.com", "should look like"),
        ("CRAZY8_SUPPORT_CONTACT", "ask @everyone", "help@example.com"),
        ("CRAZY8_SUPPORT_CONTACT", "example.com/" + "a" * 300, "300"),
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
        ("“DATABASE_URL=hunter2”", "NAME=value"),
        ("CRAZY8_LOGLEVEL=hunter2", "Is it CRAZY8_LOG_LEVEL?"),
    ],
)
def test_a_line_that_would_be_passed_over_is_refused_by_number(folder, line, remedy):
    (folder / ".env").write_text(f"# Mine\n\n{line}\n")
    assert refusal().startswith(f"Bad setting. Line 3 of {folder / '.env'}")
    assert remedy in refusal()


@pytest.fixture(params=["file", "environment"])
def given(request, folder, monkeypatch):
    """Sets one variable, as typed, in `.env` or in the environment, and loads the settings."""

    def load(name, value):
        if request.param == "file":
            (folder / ".env").write_text(f"{name}={value}\n", encoding="utf-8")
        else:
            monkeypatch.setenv(name, value)
        return load_settings()

    return load


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}", "%HOME%", "$env:HOME", "${env:Home}"])
def test_a_variable_in_any_shells_form_is_expanded(given, folder, monkeypatch, home):
    monkeypatch.setenv("HOME", str(folder / "Zoë B"))
    url = given("DATABASE_URL", f"sqlite:///{home}/c8.db").database_url
    assert url.database == str(folder / "Zoë B/c8.db")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sqlite:///c8.db # games", "c8.db"),
        ("sqlite:///c8.db\t#games", "c8.db"),
        ('"sqlite:///c8.db"  # see docs/hosting.md', "c8.db"),
        ('"sqlite:///bot #2/c8.db"', "bot #2/c8.db"),
        ("sqlite:///%C3%A9t%C3%A9%24x.db", "été$x.db"),
        (" # none", "crazy8.db"),
    ],
)
def test_a_path_is_read_as_it_was_meant(given, folder, typed, meant):
    assert given("DATABASE_URL", typed).database_url.database == str(folder / meant)


def test_a_password_is_not_searched_for_other_shells_variables(given):
    url = given("DATABASE_URL", "postgresql://me:a$HOME%25x@127.0.0.1/db").database_url
    assert url.password == "a$HOME%x"


@pytest.mark.parametrize("name", ["DATABSE_URL", "DATABASE_URI", "DATABASEURL"])
def test_a_misspelt_database_url_never_opens_the_default(given, name):
    with pytest.raises(CannotStart, match=f"DATABASE_URL is not set, but {name} is"):
        given(name, "sqlite:///games.db")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("discord.gg/abc", "https://discord.gg/abc"),
        ("<https://example.com/a_b#c>", "https://example.com/a_b#c"),
        ("mailto:me+c8@example.com", "me+c8@example.com"),
    ],
)
def test_the_support_contact_is_a_link_or_an_email_address(given, typed, shown):
    assert given("CRAZY8_SUPPORT_CONTACT", typed).support_contact == shown


def test_a_loop_of_links_is_refused(folder):
    (folder / "crazy8.db").symlink_to("crazy8.db")
    assert "can't be followed" in refusal()


def test_an_unreadable_file_is_never_taken_for_an_empty_one(folder):
    (folder / ".env").write_bytes(b"\x81\x8d\x8f")
    assert "Save it as UTF-8" in refusal()
    (folder / ".env").unlink()
    (folder / ".env").mkdir()
    assert "Is a directory" in refusal()


@pytest.mark.parametrize(
    ("first", "added"),
    [("utf-8", "utf-16-le"), ("utf-8", "utf-16"), ("cp1252", "utf-16-le"), ("utf-16", "utf-8")],
)
@pytest.mark.parametrize("line", ["CRAZY8_LOG_LEVEL=debug\r\n", "CRAZY8_LOG_LEVEL=info\r\n"])
def test_mixed_encodings_are_named_and_no_line_is_blamed(folder, first, added, line):
    (folder / ".env").write_bytes(SAVED.encode(first) + line.encode(added))
    assert "are mixed" in refusal()
    assert "save the file as UTF-8" in refusal()


def test_utf_16_in_another_script_is_not_taken_for_a_mixture(folder):
    text = "# 設定ファイル、数据库、Настройки\r\nDATABASE_URL=sqlite:///遊戯.db\r\n"
    (folder / ".env").write_text(text, encoding="utf-16")
    assert load_settings().database_url.database == str(folder / "遊戯.db")


@pytest.mark.parametrize(
    "typed", ["~/copies", "$HOME/copies/", '"%HOME%/copies" # nightly', "copies"]
)
def test_the_backup_folder_is_written_as_the_databases_path_is(given, folder, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(folder))
    assert given("CRAZY8_BACKUP_FOLDER", typed).backup_folder == folder / "copies"
