"""Finding the messages in the source, and merging them into the catalogues."""

import ast
from collections.abc import Iterable, Iterator

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.locales import ENGLISH, FOLDER, SPELLINGS_MARK, languages

_SPELLINGS_NOTE = (
    f"{SPELLINGS_MARK} List the ways that people type this in your language, separated by "
    "commas. English is always understood as well."
)
_TEXTS_TAKEN = {"say": 1, "translatable": 1, "plural": 2, "spellings": 2}
"""The functions that mark text for translation, and how many of their arguments are text."""


def template() -> Catalog:
    """Every message in the source."""
    found = Catalog(project="crazy8")
    for path in sorted(FOLDER.parent.rglob("*.py")):
        location = path.relative_to(FOLDER.parent).as_posix()
        for line, marker, texts in sorted(marked_texts(path.read_text(encoding="utf-8"))):
            notes = [_SPELLINGS_NOTE, *texts[1:]] if marker == "spellings" else []
            message = texts if marker == "plural" else texts[0]
            found.add(message, locations=[(location, line)], auto_comments=notes)
    return found


def marked_texts(source: str) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    """Each text to translate, with its line and marker. Babel's reader misses some nested calls.

    A command's descriptions and a refusal's `message` are always translated, so need no mark.
    """
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Assign(targets=[ast.Name(id="message")], value=ast.Constant(value=str(text))):
                yield call.lineno, "refusal", (text,)
            case ast.Call(func=ast.Attribute(attr="command" | "Group" | "describe" as marker)):
                for key in call.keywords:
                    described = marker == "describe" or key.arg == "description"
                    if described and isinstance(key.value, ast.Constant):
                        yield call.lineno, marker, (str(key.value.value),)
            case ast.Call(func=ast.Name(id=marker) | ast.Attribute(attr=marker), args=arguments):
                taken = arguments[: _TEXTS_TAKEN.get(marker, 0)]
                if texts := tuple(str(a.value) for a in taken if isinstance(a, ast.Constant)):
                    yield call.lineno, marker, texts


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
