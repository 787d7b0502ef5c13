"""Finding the messages in the source, and merging them into the catalogues."""

from collections.abc import Iterable
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.locales import ENGLISH, FOLDER, languages

_SPELLINGS_NOTE = (
    "Not shown to anyone. List the ways that people type this in your language, separated by "
    "commas. English is always understood as well."
)
_MARKERS: tuple[tuple[dict[str, Any], list[str]], ...] = (
    ({"say": None, "later": None, "plural": (1, 2)}, []),
    ({"spellings": None}, [_SPELLINGS_NOTE]),
)


def template() -> Catalog:
    """Every message in the source."""
    found = Catalog(project="crazy8")
    for keywords, notes in _MARKERS:
        for path, line, message, *_ in extract_from_dir(FOLDER.parent, keywords=keywords):
            found.add(message, locations=[(path, line)], auto_comments=notes)
    return found


def read_catalogue(language: str) -> Catalog:
    """A language's `.po` file, or an empty catalogue if it has none yet."""
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(language, project="crazy8", fuzzy=False, header_comment="")
    with path.open("rb") as source:
        return read_po(source)


def update_catalogues(new_languages: Iterable[str]) -> None:
    """Add new messages to each catalogue and drop those that are gone."""
    messages = template()
    for language in sorted({*languages(), *new_languages} - {ENGLISH}):
        catalogue = read_catalogue(language)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / f"{language}.po").open("wb") as target:
            write_po(target, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
