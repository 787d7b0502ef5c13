from tests.faults.tournaments import tournament_kills
from tests.postgres.cluster import cluster_for


async def test_kills_and_lost_replies_on_sqlite_make_and_score_each_table_once():
    broken, club, log = await tournament_kills(seed=1, times=3, people=7)
    assert broken == dict.fromkeys(broken, 0)
    assert club.finished
    assert "ERROR" not in log


async def test_so_do_two_processes_on_postgresql(pytestconfig):
    url = await cluster_for(pytestconfig).empty_database()
    broken, club, log = await tournament_kills(seed=2, times=3, people=7, url=url)
    assert broken == dict.fromkeys(broken, 0)
    assert club.finished
    assert "ERROR" not in log
