"""Results of finished matches, and the reports that are read from them."""

from bot.storage.records.global_books import relist
from bot.storage.records.recording import record

__all__ = ["record", "relist"]
