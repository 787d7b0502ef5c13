"""Translation. Each `.po` file beside this one is a language; English is the source."""

import gettext
import io
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"
FOLDER = Path(__file__).parent
SPELLINGS_MARK = "Not shown to anyone."
"""Begins the comment that a catalogue has above each list of spellings."""


def translatable(message: str) -> str:
    """Mark a message for the catalogues where it is written, to be translated where it is used."""
    return message


def spellings(listed: str, note: str = "") -> str:
    """As `translatable`, for the comma-separated ways in which people type one thing.

    The note tells translators which thing that is.
    """
    return listed


def spelt(listed: str, *codes: str) -> list[str]:
    """The ways to type something marked with `spellings`, in English and in these languages."""
    lists = (listed, *(_spellings_of(language).get(listed, "") for language in codes))
    return [way.strip() for ways in lists for way in ways.split(",") if way.strip()]


@cache
def languages() -> dict[str, str]:
    """Each language's own name, by its code."""
    codes = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))
    names = {code: Locale.parse(code).display_name or code for code in codes}
    return {code: name[0].upper() + name[1:] for code, name in names.items()}


@cache
def language_for(locale: str) -> str:
    """The language to use for one of Discord's locales, such as `es-419`."""
    code = locale.replace("-", "_")
    return next((c for c in (code, code.partition("_")[0]) if c in languages()), ENGLISH)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """A language's messages, compiled from its `.po` file on first use."""
    if language == ENGLISH or language not in languages():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@cache
def _spellings_of(language: str) -> dict[str, str]:
    """Only a catalogue's spellings, since parsing every language whole would take seconds."""
    if language == ENGLISH:
        return {}
    entries = (FOLDER / f"{language}.po").read_text(encoding="utf-8").split("\n\n")
    wanted = "\n\n".join(entry for entry in entries if SPELLINGS_MARK in entry)
    return {str(message.id): str(message.string) for message in read_po(io.StringIO(wanted))}
