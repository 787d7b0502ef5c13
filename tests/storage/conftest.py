import itertools

import pytest

from bot.games import lobby
from tests.postgres.cluster import cluster_for
from tests.quick import copy_migrated
from tests.storage.club import open_club


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = (f"seed{n}" for n in itertools.count())
    monkeypatch.setattr(lobby, "new_seed", lambda: next(seeds))


@pytest.fixture(params=["sqlite", "postgresql"])
async def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/crazy8.db"
    return await cluster_for(request.config).empty_database()


@pytest.fixture
async def club(url, tmp_path):
    if url.startswith("sqlite"):
        copy_migrated(tmp_path / "crazy8.db")
    async with open_club(url) as club:
        yield club
