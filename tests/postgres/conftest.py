import pytest

from tests.app.cli.conftest import closed_port, crazy8, folder  # noqa: F401
from tests.postgres.cluster import cluster_for


@pytest.fixture
def cluster(pytestconfig):
    return cluster_for(pytestconfig)


@pytest.fixture
async def url(cluster):
    return await cluster.empty_database()
