from tests.storage.conftest import club, url

__all__ = ["club", "url"]
