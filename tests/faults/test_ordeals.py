import re

import pytest

from tests.faults import ordeals
from tests.faults.forked import ForkedBot
from tests.postgres.cluster import cluster_for


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
async def test_kills_under_load_lose_and_double_nothing(database, pytestconfig):
    url = await cluster_for(pytestconfig).empty_database() if database == "postgresql" else None
    broken, crowd, log = await ordeals.kills(seed=1, times=8, tables=6, url=url, kind=ForkedBot)
    assert broken == dict.fromkeys(broken, 0)
    assert crowd.moves > 50
    assert ordeals.errors_in(log) == []


async def test_a_failing_discord_loses_and_doubles_nothing_and_no_secret_is_logged():
    broken, crowd, log = await ordeals.failing_discord(seed=1, moves=400, tables=20, drops=2)
    assert broken == dict.fromkeys(broken, 0), crowd.loopback.violations
    assert "will be retried" in log
    assert "Traceback" not in log
    assert crowd.loopback.token not in log
    assert "interaction-" not in log
    assert not re.search(r"[0-9a-f]{32}|ordeal-seed", log), "a seed"
    assert not re.search(r"c8:move|Your hand|of Hearts|\b(?:10|[2-9AJQK])[SHCD]\b", log), "a hand"
