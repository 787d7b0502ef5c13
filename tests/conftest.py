import gc
import itertools
import logging
from functools import partial

import pytest
import simcord
from simcord._dpy_internals import real_monotonic

from bot.tasks import Tasks
from tests.quick import take_shortcuts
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
    "tests/engine/opponents/test_levels.py::test_the_levels_are_in_order",
    "tests/play/test_departures.py::test_a_month_long_match",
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


def without_spinning(call_at, tries, when, *rest, **options):
    """simcord retries a timer every microsecond while it moves its clock, which starves SQLite."""
    return call_at(max(when, real_monotonic() + 0.005) if next(tries) else when, *rest, **options)


@pytest.fixture
def empty_world(tmp_path, monkeypatch):
    return World(tmp_path, monkeypatch)


@pytest.fixture
async def env(empty_world, errors_logged, monkeypatch, request):
    """simcord's plugin looks for this fixture's value, to give the test the simulated clock."""
    # simcord polls for the database thread's work every 50 ms, and has no option for that.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    if not request.node.get_closest_marker("slow"):
        take_shortcuts(monkeypatch, empty_world.path)
    env = simcord.Env(empty_world.make_bot(), settle_timeout=15)
    spawn, schedule = Tasks.spawn, env._schedule_timer

    def schedule_on_the_simulated_clock(timer, *rest):
        # simcord would also fire a distant timer in real time, in the middle of a slow test.
        if timer.when - env._virtual_time <= env.settle_timeout:
            runtime, call_at = env._runtime, env._runtime.call_at
            runtime.call_at = partial(without_spinning, call_at, itertools.count())
            schedule(timer, *rest)
            runtime.call_at = call_at

    def spawn_as_the_bot(tasks, work):
        # simcord gives its steady clock only to the bot's tasks, not to those that a test causes.
        with env._bot_scope():
            return spawn(tasks, work)

    monkeypatch.setattr(Tasks, "spawn", spawn_as_the_bot)
    monkeypatch.setattr(env, "_schedule_timer", schedule_on_the_simulated_clock)
    await env.start()
    yield env
    await env.bot.close()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def world(empty_world, env):
    empty_world.populate(env)
    await env.settle()
    return empty_world
