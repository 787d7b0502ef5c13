"""Getting a token from an operator who has not set one."""

import re
import sys

import click

from bot.errors import CannotStart
from bot.settings import ENV_FILE, Settings, read_env_file, validate

PORTAL = "https://discord.com/developers/applications"
WHERE_TO_GET_ONE = f"Open {PORTAL}, create an application, and press Reset Token on its Bot page."
_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=", re.IGNORECASE)


def require_token(settings: Settings) -> str:
    """The token from the settings or, on a terminal, asked for and saved to `.env`."""
    if settings.token:
        return settings.token.get_secret_value()
    if not sys.stdin.isatty():
        raise CannotStart(
            f"No DISCORD_TOKEN is set. {WHERE_TO_GET_ONE} "
            f"Then put DISCORD_TOKEN=... in {ENV_FILE.resolve()} or the environment."
        )
    click.echo(f"The bot needs a Discord token. {WHERE_TO_GET_ONE}")
    typed = click.prompt("Paste the token (it stays hidden)", hide_input=True)
    token = require_token(validate({"DISCORD_TOKEN": typed}))
    _save(token)
    click.echo(f"Saved to {ENV_FILE.resolve()}, which only you can read.")
    return token


def _save(token: str) -> None:
    kept = [line for line in read_env_file().splitlines() if not _TOKEN_LINE.match(line)]
    try:
        ENV_FILE.touch(0o600)
        ENV_FILE.chmod(0o600)
        ENV_FILE.write_text("\n".join((f"DISCORD_TOKEN={token}", *kept, "")), encoding="utf-8")
    except OSError as error:
        raise CannotStart(f"Can't save to {ENV_FILE.resolve()}: {error.strerror}.") from None
