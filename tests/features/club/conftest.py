import pytest

from bot.service import jobs
from tests.features.tournaments.conftest import cup
from tests.storage.conftest import url

__all__ = ["cup", "url"]


@pytest.fixture(autouse=True)
def slow_retries(monkeypatch):
    """simcord sits through a short wait in real time, and skips a long one."""
    monkeypatch.setattr(jobs, "PASSING_FAULT_SECONDS", (30, 60))
