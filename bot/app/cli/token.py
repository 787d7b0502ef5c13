"""Getting a token from an operator who has not set one."""

import re
import sys
import tempfile
from pathlib import Path

import click

from bot.errors import CannotStart
from bot.settings import ENV_FILE, Settings, validate
from bot.settings.env_file import read_lines

PORTAL = "https://discord.com/developers/applications"
WHERE_TO_GET_ONE = (
    f"Open {PORTAL} and create an application, then press Reset Token on its Bot page."
)
_TOKEN_LINE = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\s*=", re.IGNORECASE)


def configured_token(settings: Settings) -> str:
    """The token from the settings. If there is none, the error says how to set it."""
    if settings.token:
        return settings.token.get_secret_value()
    # Notepad adds .txt to the name, and Windows then hides it.
    if (misnamed := Path(f"{ENV_FILE}.txt")).exists():
        raise CannotStart(f"No DISCORD_TOKEN is set. Rename {misnamed.resolve()} to {ENV_FILE}.")
    raise CannotStart(
        f"No DISCORD_TOKEN is set. {WHERE_TO_GET_ONE} "
        f"Put DISCORD_TOKEN=... in {ENV_FILE.resolve()} or the environment."
    )


def token_or_prompt(settings: Settings) -> str:
    """The token from the settings. If there is none, a terminal asks for it and saves it."""
    if settings.token or not sys.stdin.isatty():
        return configured_token(settings)
    click.echo(f"The bot needs a Discord token. {WHERE_TO_GET_ONE}")
    typed = click.prompt("Paste the token (it stays hidden)", hide_input=True)
    token = configured_token(validate({"DISCORD_TOKEN": typed}))
    _save(token, ENV_FILE.resolve())
    click.echo(f"Saved to {ENV_FILE.resolve()}, which only you can read.")
    return token


def _save(token: str, path: Path) -> None:
    lines, setting = read_lines(), f"DISCORD_TOKEN={token}"
    lines = [setting if _TOKEN_LINE.match(line) else line for line in lines]
    if setting not in lines:
        lines.append(setting)
    try:
        # Written to a new file and then moved, so that a full disk can't wipe the other settings.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(0o600)
            draft.write_text("\n".join((*lines, "")), encoding="utf-8")
            draft.replace(path)
    except OSError as error:
        raise CannotStart(
            f"Can't save to {path}: {error.strerror}. Set DISCORD_TOKEN in the environment instead."
        ) from None
