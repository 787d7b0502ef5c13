"""Finding every way to cut a starting time into phrases, with nothing left over."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement, takewhile
from typing import NamedTuple

from bot.features.tournaments.start_times import refusals
from bot.features.tournaments.start_times.parts import Parts
from bot.features.tournaments.start_times.phrases import phrases_of
from bot.render.names import quoted
from bot.zones import short_names
from bot.zones.spelling import fold

# Thai, Japanese, Chinese and Korean join words without spaces, so each character is a token.
_UNSPACED = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = rf"\d+(?:[:./-]\d+)*|[^\s\d!-@–—−·{_UNSPACED}]+|\S"
_LONGEST_PHRASE_TOKENS = 24
_ABBREVIATIONS = {name for names in short_names.ZONES.values() for name in names.split(", ")}

ZoneFinder = Callable[[str], list[str]]
"""Gives the zones that a name could mean."""


class _Phrase(NamedTuple):
    tokens: range
    parts: Parts


def parse(text: str, language: str, find_zones: ZoneFinder) -> set[Parts]:
    """Every way to read the whole of a tidy text. A word that fits no phrase is refused by name."""
    folded, known = fold(text), phrases_of(language)
    spans = [token.span() for token in re.finditer(f"{known.compound_start}|{_TOKEN}", folded)]

    def cut(tokens: range) -> slice:
        return slice(spans[tokens[0]][0], spans[tokens[-1]][1])

    runs = list(_runs(len(spans)))
    phrases = [_Phrase(run, parts) for run in runs for parts in known.read(folded[cut(run)])]
    plain_wait = known.read_plain_wait(folded)
    unknown = sorted(set(range(len(spans))).difference(*(phrase.tokens for phrase in phrases)))
    for run in runs:
        name = text[cut(run)]
        # A place is looked for only where nothing else explains a word, or else `mar` might be
        # one. Capitals are enough for an abbreviation: `PT` is also Polish for Friday.
        explains = unknown and unknown[0] in run and unknown[-1] in run and not plain_wait
        if (explains or name in _ABBREVIATIONS) and (zones := find_zones(name)):
            phrases.append(_Phrase(run, Parts(zones=tuple(zones))))
    found = _joinings(phrases, len(spans)) | ({plain_wait} if plain_wait else set())
    if unknown and not found:
        understood = (
            r for r in runs if known.wait_word.fullmatch(folded[cut(r)]) or find_zones(text[cut(r)])
        )
        strays = sorted(set(unknown).difference(*understood)) or unknown
        together = list(takewhile(strays.__contains__, range(strays[0], len(spans))))
        raise refusals.UnknownWord(quoted(text[cut(range(together[0], together[-1] + 1))]))
    return found


def _runs(count: int) -> Iterator[range]:
    for first, last in combinations_with_replacement(range(count), 2):
        if last - first < _LONGEST_PHRASE_TOKENS:
            yield range(first, last + 1)


def _joinings(phrases: list[_Phrase], count: int) -> set[Parts]:
    """What each chain of phrases from the first token to the last says."""
    up_to: list[set[Parts]] = [{Parts()}, *(set() for _ in range(count))]
    for tokens, parts in sorted(phrases, key=lambda phrase: phrase.tokens.start):
        joined = (before.joined(parts) for before in up_to[tokens.start])
        up_to[tokens.stop].update(filter(None, joined))
    return up_to[count]
