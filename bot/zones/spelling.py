"""Making the ways in which one word is typed equal."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

_HIRAGANA_AS_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Unicode gives these letters no accent to take off.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "ı": "i", "đ": "d", "œ": "oe", "æ": "ae"})
_LETTERS = _HIRAGANA_AS_KATAKANA | _PLAIN_LETTERS


def key(name: str) -> str:
    """A name's letters and digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LETTERS)
    return "".join(filter(str.isalnum, letters))


def tidy(text: str) -> str:
    """Text with single spaces, and with ordinary digits and letters in place of wide ones."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def fold(text: str) -> str:
    """Tidy text without case, accents or apostrophes. Every character keeps its position."""
    return "".join(map(_fold_character, text))


def _fold_character(character: str) -> str:
    decomposed = unicodedata.normalize("NFD", character)
    if character in "'’‘`":
        return " "
    only_accents = all("\u0300" <= mark <= "\u036f" for mark in decomposed[1:])
    return (decomposed[0] if only_accents else character).casefold().translate(_PLAIN_LETTERS)[0]


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words in folded text, whatever their spaces, dots and hyphens."""
    split = {tuple(re.findall(r"[^\s.-]+", fold(tidy(word)))) for word in words} - {()}
    longest_first = sorted(split, key=lambda parts: (-len("".join(parts)), parts))
    choices = "|".join(r"[\s.-]*".join(map(re.escape, parts)) for parts in longest_first)
    return rf"(?:(?:{choices})\.?)"


class Words(Generic[T]):
    """Words and what each means. One that is given twice keeps its first meaning."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        listed = list(meanings)
        self.pattern = any_of(word for word, _ in listed)
        self._meanings = {key(fold(tidy(word))): meaning for word, meaning in reversed(listed)}

    def __getitem__(self, matched: str) -> T:
        return self._meanings[key(matched)]
