"""Setting up logging, which hides secrets and shortens network errors to one line."""

import logging
import re
from collections.abc import Iterable

import discord

from bot.service.failures import CALL_FAILED, describe

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
_CONNECTION_LOST = (*CALL_FAILED, discord.ConnectionClosed, discord.GatewayNotFound)


class _Formatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("discord") and isinstance(error, _CONNECTION_LOST):
            brief = {"msg": f"{record.getMessage()} ({describe(error)})", "args": None}
            record = logging.makeLogRecord(vars(record) | brief | {"exc_info": None})
        line = _INTERACTION_TOKEN.sub(r"\1[hidden]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(level: str, secrets: Iterable[str | None]) -> None:
    """Log to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(secrets))
    # Below WARNING, libraries log payloads and SQL parameters: hands, seeds and tokens.
    library_level = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=library_level, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
