import gc
import logging

import pytest

from tests.quick import take_shortcuts
from tests.simulation import simulate
from tests.world import World

SLOW_FIXTURES = {"cluster", "demo", "loopback", "seat"}
SLOW_PATHS = (
    "tests/app/demo/",
    "tests/faults/",
    "tests/features/tournaments/test_kills.py",
    "tests/locales/test_in_play.py::test_players_get_their_own_language",
    "tests/loopback/test_floor.py",
    "tests/postgres/",
    "tests/releases/test_from_1_0.py::test_unsent_messages_go_out",
    "tests/render/test_phone_fit.py",
    # These play for thousands of moves.
    "tests/engine/coaching/test_hints.py",
    "tests/engine/opponents/test_levels.py",
    "tests/engine/test_open_spiel.py",
    "tests/games/test_fair_results.py::test_results_are_fair_on_every_path",
    "tests/games/test_never_stalls.py::TestTable",
    "tests/play/test_departures.py::test_a_month_long_match",
    # These play many whole matches, reviews or tournaments through the bot.
    "tests/delivery/test_beliefs.py",
    "tests/features/club/test_champion.py",
    "tests/features/club/test_results.py",
    "tests/features/coaching/test_review.py",
    "tests/features/daily/test_playing.py",
    "tests/features/tournaments/test_moderating.py",
    "tests/features/tournaments/test_notices.py",
    "tests/features/tournaments/test_records.py",
    "tests/features/tournaments/test_stages.py",
    "tests/play/test_at_the_table.py::test_live_play_costs",
    "tests/play/test_computers.py::test_one_person_plays_a_match",
    "tests/play/test_matches.py::test_a_match_by_slash_commands_alone",
    "tests/play/test_matches.py::test_every_rule_set_plays_to_the_end",
)


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "slow: needs real processes, a browser, PostgreSQL or many seconds"
    )


def pytest_itemcollected(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if (
        item.nodeid.startswith(SLOW_PATHS)
        or SLOW_FIXTURES.intersection(item.fixturenames)
        or any(isinstance(value, str) and value == "postgresql" for value in parameters)
    ):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Spare the garbage collector the modules and the tests, which last until the end."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def errors_logged(caplog):
    """The errors that a test expects to be logged. Any other fails it."""
    caplog.set_level(logging.WARNING)
    expected = []
    yield expected
    records = [r for phase in ("setup", "call", "teardown") for r in caplog.get_records(phase)]
    assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == expected


@pytest.fixture
def empty_world(tmp_path, monkeypatch):
    return World(tmp_path, monkeypatch)


@pytest.fixture
async def env(empty_world, errors_logged, monkeypatch, request):
    """simcord's plugin looks for this fixture's value, to give the test the simulated clock."""
    if not request.node.get_closest_marker("slow"):
        take_shortcuts(monkeypatch, empty_world.path)
    async with simulate(empty_world, monkeypatch) as env:
        yield env


@pytest.fixture
async def world(empty_world, env):
    empty_world.populate(env)
    await env.settle()
    return empty_world
