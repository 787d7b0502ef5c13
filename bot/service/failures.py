"""Discord's error codes, and what each kind of failure calls for."""

from enum import IntEnum
from http import HTTPStatus

import aiohttp
import discord

from bot.games.refusals import StorageUnavailable
from bot.service.workers import WorkersUnavailable


class DiscordPaused(aiohttp.ClientError):
    """The call had no effect, because Discord has asked the whole bot to wait."""


class ThreadsLimited(aiohttp.ClientError):
    """No thread was made, because Discord allows the server no more for so many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


UNREACHABLE = (OSError, aiohttp.ClientError)
"""The connection failed or timed out, so the request may or may not have taken effect."""
CALL_FAILED = (discord.HTTPException, *UNREACHABLE)


class Code(IntEnum):
    """The JSON error codes that the bot acts on."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    QUARANTINED = 20026
    OLD_MESSAGE_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    SENDING_DISABLED = 40004
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005
    AUTOMOD = 200000


PLAYER_REFUSES_DMS = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.UNKNOWN_USER)
"""The refusals of a DM that are about its recipient, and so are remembered."""
BOT_IS_BLOCKED = (Code.QUARANTINED, Code.SENDING_DISABLED)
_CONTENT_REFUSED = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
)
_NEVER_ABOUT_A_FILE = frozenset(Code) - {Code.INVALID_BODY}


def is_transient(error: Exception) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return (
            error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
            or error.status == HTTPStatus.TOO_MANY_REQUESTS
            or error.code in BOT_IS_BLOCKED
        )
    return isinstance(error, (*UNREACHABLE, StorageUnavailable, WorkersUnavailable))


def is_gone(error: Exception) -> bool:
    """Whether Discord says that the channel, or its whole server, no longer exists."""
    gone = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD)
    return isinstance(error, discord.HTTPException) and error.code in gone


def may_be_about_a_file(error: discord.HTTPException) -> bool:
    """Whether a message might be accepted without its files."""
    return error.status in _CONTENT_REFUSED and error.code not in _NEVER_ABOUT_A_FILE


def is_about_content(error: Exception) -> bool:
    """Whether Discord refused an answer for what it held, so that a plain one may still work."""
    refused = isinstance(error, discord.HTTPException) and error.status in _CONTENT_REFUSED
    return refused and getattr(error, "code", None) != Code.ALREADY_ANSWERED


def describe(error: Exception) -> str:
    """A failure in words that are safe to log. aiohttp's can hold a URL with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
