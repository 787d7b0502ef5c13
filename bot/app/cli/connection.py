"""Setting up the connection to Discord, and explaining its failures in one line."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.app.cli.proxy import ProxyConnector
from bot.app.cli.token import PORTAL
from bot.delivery.discord_internals import use_api
from bot.errors import CannotStart
from bot.service.failures import CALL_FAILED, describe
from bot.settings import Settings

ENTRY_POINT_REMEDY = (
    "The application has an Activity, whose Entry Point command the bot can't replace. "
    f"Switch off Activities at {PORTAL} or give the bot an application of its own."
)
_CANNOT_REMOVE_ENTRY_POINT = 50240
_CLOSE_REMEDIES = {
    4004: f"It no longer accepts DISCORD_TOKEN. Get a new one with Reset Token at {PORTAL}",
    4010: "Check CRAZY8_SHARD_COUNT and CRAZY8_SHARD_IDS.",
    4011: "The bot needs more shards, so raise CRAZY8_SHARD_COUNT or unset it.",
}


def connector_for(settings: Settings) -> aiohttp.BaseConnector | None:
    """Apply the operator's API address, and return what a client needs to use their proxy."""
    if settings.discord_api_url:
        use_api(str(settings.discord_api_url))
    proxy = settings.https_proxy
    return ProxyConnector(str(proxy), settings.no_proxy or "") if proxy else None


@contextmanager
def explain_discord_errors(settings: Settings) -> Iterator[None]:
    """Turn a failure to reach or use Discord into a `CannotStart` that gives the remedy."""
    try:
        yield
    except discord.LoginFailure:
        raise CannotStart(
            f"Discord rejected DISCORD_TOKEN. Open {PORTAL} and press Reset Token on your "
            "application's Bot page, then put the new token in .env or the environment."
        ) from None
    except discord.ConnectionClosed as error:
        remedy = _CLOSE_REMEDIES.get(error.code, "Start the bot again.")
        raise CannotStart(f"Discord closed the gateway with code {error.code}. {remedy}") from None
    except (*CALL_FAILED, discord.GatewayNotFound) as error:
        raise CannotStart(_explanation(error, settings)) from None


def _explanation(error: Exception, settings: Settings) -> str:
    match error:
        case discord.GatewayNotFound(__cause__=Exception() as cause):
            return _explanation(cause, settings)
        # Only Discord's own answers have a code. An error page from a proxy has none.
        case discord.HTTPException() if error.code:
            return _discords_reason(error)
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "it is not valid")
            return (
                f"The certificate of {error.host} is not trusted ({reason}). Check the clock, and "
                "update the system's certificates (on macOS, run Python's Install Certificates). "
                "If a proxy or antivirus inspects HTTPS, set the environment variable "
                "SSL_CERT_FILE to its root certificate."
            )
        case aiohttp.ClientHttpProxyError():
            return (
                f"The proxy refused to connect to Discord (HTTP {error.status}). Check the user "
                "and password in HTTPS_PROXY, and that it allows discord.com and *.discord.gg."
            )
        case aiohttp.ClientProxyConnectionError():
            return f"Can't reach the proxy at {error.host}:{error.port}. Check HTTPS_PROXY."
    proxies = {
        "CRAZY8_DISCORD_API_URL": settings.discord_api_url,
        "HTTPS_PROXY": settings.https_proxy,
    }
    suspects = " and ".join(name for name, url in proxies.items() if url) or "the network"
    return f"Can't reach Discord ({describe(error)}). Check {suspects} and try again."


def _discords_reason(error: discord.HTTPException) -> str:
    is_commands = isinstance(error.response, aiohttp.ClientResponse) and (
        error.response.url.name == "commands"
    )
    refused = "the slash commands" if is_commands else "a request"
    reason = " ".join(error.text.split()).rstrip(".")
    remedy = f" {ENTRY_POINT_REMEDY}" if error.code == _CANNOT_REMOVE_ENTRY_POINT else ""
    return f"Discord refused {refused} ({describe(error)}): {reason}.{remedy}"
