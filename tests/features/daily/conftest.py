import pytest

from bot.features.daily import yardstick
from tests.storage.conftest import club, url

__all__ = ["club", "url"]
HARD_SCORE = 31


@pytest.fixture
def quick_yardstick(monkeypatch):
    """Spares a test the real searches, and lists the seeds that were asked for."""
    asked = []

    async def hard_score(workers, seed):
        asked.append(seed)
        return HARD_SCORE

    monkeypatch.setattr(yardstick, "hard_score", hard_score)
    return asked
