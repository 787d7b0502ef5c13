"""Reading `.env`, and refusing any line that python-dotenv would silently skip or misread."""

import difflib
import io
import logging
import math
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import charset_normalizer
from dotenv import dotenv_values

from bot.errors import CannotStart
from bot.settings.model import VARIABLES

ENV_FILE = Path(".env")

# What Windows' shells add: `set NAME=value`, `$env:NAME=value`, or quotes round the whole line.
_WINDOWS_LINE = re.compile(
    r"""^\s*(?:set\s+|\$env:)?(["']?)(\w+\s*=.*?)\1\s*$""",
    re.IGNORECASE,
)
_UTF_16_TEXT = re.compile(rb"(?:[ -~\r\n]\x00){2}")
_ONE_BYTE_TEXT = re.compile(rb"[A-Za-z0-9_]{4} ?=|# [ -~]{8}")
_NAME = re.compile(r"[\w.-]+", re.ASCII)
_REFERENCE = re.compile(r"\$\{(\w*)\}")


def read_lines() -> list[str]:
    """The lines of `.env` in the form NAME=value, whichever encoding Notepad saved them in."""
    try:
        saved = ENV_FILE.read_bytes()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CannotStart(f"Can't read {ENV_FILE.absolute()}: {error.strerror}.") from None
    if _UTF_16_TEXT.search(saved) and _ONE_BYTE_TEXT.search(saved):
        raise CannotStart(
            f"The encodings in {ENV_FILE.absolute()} are mixed, as happens when PowerShell's >> "
            "adds a line. Type any garbled line again in an editor, and save the file as UTF-8."
        )
    # The threshold is off because a token looks like garbled text to the detector.
    text = charset_normalizer.from_bytes(
        saved, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf
    ).best()
    if text is None:
        raise CannotStart(f"Can't read {ENV_FILE.absolute()} as text. Save it as UTF-8.")
    return [_WINDOWS_LINE.sub(r"\2", line) for line in str(text).splitlines()]


def read_values() -> dict[str, str]:
    """The values that `.env` sets, with each ${NAME} expanded."""
    # Its warning about a bad line would only repeat the refusal raised here.
    logging.getLogger("dotenv").setLevel(logging.ERROR)
    defined = {name for name, value in os.environ.items() if value}
    kept = []
    for number, text in _assignments(read_lines()):
        # A refusal never quotes the line, since it may hold a secret.
        where = f"Bad setting. Line {number} of {ENV_FILE.absolute()}"
        name, value = next(iter(_parse(text).items()), ("", None))
        if value is None or not _NAME.fullmatch(name):
            raise CannotStart(f"{where} should look like NAME=value.")
        if name.upper() in VARIABLES:
            if not defined.issuperset(_REFERENCE.findall(value)):
                raise CannotStart(f"{where} gives {name} a ${{variable}} that is not set.")
        elif name.upper().startswith("CRAZY8_"):
            nearest = difflib.get_close_matches(name.upper(), VARIABLES, 1, 0)[0]
            raise CannotStart(f"{where} names no setting. Is it {nearest}?")
        # An empty line from the example file must not undo a value set above it.
        if value:
            defined.add(name)
            kept.append(text)
    return {name: value or "" for name, value in _parse("\n".join(kept), expand=True).items()}


def _assignments(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The line number and text of everything but blank lines and comments."""
    whole_file = _parse("\n".join(lines))
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        further_lines = 0
        if not _parse(line):
            # It may open a quoted value that runs over several lines.
            name = line.partition("=")[0].removeprefix("export ").strip()
            further_lines = (whole_file.get(name) or "").count("\n")
        yield number, "\n".join([line, *(text for _, text in islice(numbered, further_lines))])


def _parse(text: str, *, expand: bool = False) -> dict[str, str | None]:
    return dotenv_values(stream=io.StringIO(text), interpolate=expand)
