import pytest

from tests.walk.walker import walk


@pytest.mark.slow
async def test_a_random_walk_meets_no_traceback_and_no_unanswered_interaction(
    tmp_path, monkeypatch
):
    walker = await walk(1, 300, tmp_path, monkeypatch)
    assert not walker.findings.faults, "\n\n".join(walker.findings.faults.values())
    assert walker.used["a restore"] == 1
    assert len(walker.unused) < (len(walker.commands) + len(walker.routes)) / 2
