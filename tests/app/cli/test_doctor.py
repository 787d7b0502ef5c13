import pytest

from bot.delivery.permissions import NEEDED, OPTIONAL
from bot.storage import migrate
from tests.loopback import rest, until
from tests.storage.club import open_club, sql
from tests.storage.releases import release_later

LINKS = {"CRAZY8_PRIVACY_POLICY_URL": "example.com/p", "CRAZY8_SUPPORT_CONTACT": "me@example.com"}
COMMANDS_ONLY = {"scopes": ["applications.commands"], "permissions": "0"}


@pytest.fixture
def doctor(crazy8, loopback):
    """Runs it, and returns its findings as {verdict and subject: text}."""

    async def run(**env):
        env = {"DISCORD_TOKEN": loopback.token, "CRAZY8_DISCORD_API_URL": loopback.api_url} | env
        result = await crazy8("doctor", **env)
        assert result.exit_code == ("FAULT" in result.output)
        assert loopback.token not in result.output
        assert "hunter2" not in result.output
        findings = {}
        for line in result.output.splitlines():
            heading, text = " ".join(line.split()).split(": ", 1)
            findings[heading] = findings.get(heading, "") + text
        return findings

    return run


@pytest.fixture
async def path(folder):
    async with open_club(f"sqlite:///{folder}/crazy8.db") as club:
        await club.deal()
    return folder / "crazy8.db"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


async def test_beside_a_running_bot_it_finds_all_well_and_then_stale_commands(loopback, doctor):
    bot = await loopback.start("bot")
    own = {"DATABASE_URL": bot.env["DATABASE_URL"]}
    findings = await doctor(**own, **LINKS)
    subjects = ("Settings", "Database", "Token", "Install", "Gateway", "Commands")
    assert list(findings) == [f"ok {subject}" for subject in subjects]
    assert f"client_id={loopback.bot.id}" in findings["ok Token"]

    loopback.commands[0]["description"] = "An older release"
    assert "restart the bot" in (await doctor(**own))["FAULT Commands"]
    its_own = [request for request in loopback.requests() if request.host != bot.host]
    assert {request.route.split()[0] for request in its_own} == {"GET"}
    assert await until(lambda: bot.connected)
    assert loopback.gateway.identifies == 1


async def test_before_the_first_start_it_creates_nothing(doctor, folder):
    findings = await doctor(DATABASE_URL="sqlite:///games.db")
    assert "will be created" in findings["ok Database"]
    assert "commands crazy8, crazy8-admin, Challenge. Start" in findings["FAULT Commands"]
    assert contents(folder) == {}


async def test_it_leaves_a_migration_to_the_bot(doctor, path, monkeypatch, tmp_path_factory):
    release_later(monkeypatch, tmp_path_factory.mktemp("later"))
    before = contents(path.parent)
    assert "will be migrated" in (await doctor())["ok Database"]
    assert contents(path.parent) == before


async def test_a_bad_setting_is_its_only_finding(doctor):
    findings = await doctor(CRAZY8_SHARD_COUNT="many")
    assert list(findings) == ["FAULT Settings"]
    assert "CRAZY8_SHARD_COUNT" in findings["FAULT Settings"]


async def test_each_fault_of_the_token_has_its_remedy(doctor, folder, closed_port):
    assert "Reset Token" in (await doctor(DISCORD_TOKEN=""))["FAULT Token"]
    rejected = await doctor(DISCORD_TOKEN="hunter2")
    assert "rejected" in rejected["FAULT Token"]
    assert "Not checked" in rejected["note Commands"]
    cut_off = await doctor(CRAZY8_DISCORD_API_URL=f"http://127.0.0.1:{closed_port}")
    assert "Check CRAZY8_DISCORD_API_URL" in cut_off["FAULT Token"]
    (folder / ".env.txt").write_text("DISCORD_TOKEN=hunter2")
    assert f"Rename {folder}/.env.txt to .env" in (await doctor(DISCORD_TOKEN=""))["FAULT Token"]


@pytest.fixture
def portal(loopback, monkeypatch):
    """The application as Discord describes it, for a test to change."""
    route = "GET /oauth2/applications/@me"
    application = rest.ROUTES[route](loopback, None)
    monkeypatch.setitem(rest.ROUTES, route, lambda *_: application)
    return application


def server_install(permissions, scopes=("bot", "applications.commands")):
    params = {"scopes": list(scopes), "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": params}}}


@pytest.mark.parametrize(
    ("settings", "verdict", "words"),
    [
        (server_install(NEEDED.value), "ok", "adds the bot"),
        (server_install(NEEDED.value), "note", "until they grant Create Public Threads"),
        (server_install(8), "ok", "adds the bot"),
        (server_install(0, ["applications.commands"]), "FAULT", "the bot scope, View Channel, "),
        ({"install_params": COMMANDS_ONLY}, "FAULT", "without the bot."),
        (server_install((NEEDED | OPTIONAL).value & ~0x8000), "FAULT", "Add Attach Files under"),
        ({"integration_types_config": {"1": {}}}, "FAULT", "Tick Guild Install"),
        ({"integration_types_config": {"0": {}, "1": {}}}, "note", "Untick User Install"),
        (server_install(0) | {"custom_install_url": "https://example.com"}, "note", "custom URL"),
        (server_install(0) | {"bot_public": False}, "ok", "no Add App button"),
        ({"approximate_guild_count": 80}, "note", "in 80 servers, and can't join more than 100"),
    ],
)
async def test_it_checks_how_servers_add_the_bot(doctor, portal, settings, verdict, words):
    portal.update(settings)
    findings = await doctor()
    assert words in findings[f"{verdict} Install"]
    assert ("FAULT Install" in findings) == (verdict == "FAULT")


@pytest.mark.parametrize("unset", LINKS)
async def test_it_notes_each_link_that_discords_terms_want(doctor, unset):
    note = (await doctor(**LINKS | {unset: ""}))["note Settings"]
    assert [name for name in LINKS if name in note] == [unset]


async def test_it_finds_the_activity_that_would_stop_the_commands_registering(doctor, loopback):
    ids = {"id": "1", "application_id": str(loopback.bot.id)}
    loopback.commands.append(ids | {"name": "launch", "description": "", "type": 4})
    assert "Switch off Activities" in (await doctor())["FAULT Commands"]


async def test_it_checks_the_gateway_as_well_as_the_api(doctor, loopback, monkeypatch, closed_port):
    limit = {"shards": 1, "session_start_limit": {}}
    gateway = limit | {"url": f"ws://127.0.0.1:{closed_port}"}
    monkeypatch.setitem(rest.ROUTES, "GET /gateway/bot", lambda *_: gateway)
    findings = await doctor()
    assert "ok Token" in findings
    assert "Can't reach Discord" in findings["FAULT Gateway"]


async def test_it_finds_the_portal_switches_that_break_the_bot(doctor, loopback, portal):
    portal.update(interactions_endpoint_url=loopback.url, bot_require_code_grant=True)
    faults = (await doctor())["FAULT Token"]
    assert "Clear Interactions Endpoint URL" in faults
    assert "Switch off Requires OAuth2 Code Grant" in faults


async def test_it_notes_open_files_and_games_set_aside(doctor, path):
    sql(path, "UPDATE games SET status = 'unreadable'")
    saved = path.with_name(".env")
    saved.touch()
    for file in (path, saved):
        file.chmod(0o644)
    findings = await doctor()
    assert f"chmod 600 {saved}" in findings["note Settings"]
    assert f"chmod 600 {path}" in findings["note Database"]
    assert "unreadable: 1." in findings["note Database"]


async def test_a_fault_of_the_database_has_its_remedy_and_stops_no_other_check(doctor, path):
    mistyped = await doctor(DATABASE_URL=f"sqlite:///{path}/a.db")
    assert f"there is one at {path}" in mistyped["FAULT Database"]
    sql(path, "UPDATE alembic_version SET version_num = '9999'")
    assert "Upgrade crazy8" in (await doctor())["FAULT Database"]
    sql(path, f"UPDATE alembic_version SET version_num = '{migrate.newest_revision()}'")
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    findings = await doctor()
    assert "crazy8 restore" in findings["FAULT Database"]
    assert "ok Token" in findings
