"""How much of a phone's line some text or buttons can take, in pixels, in any script.

The figures err on the wide side, so what fits by them is not wrapped on a screen of 390 px.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from bot.render.screen import ROW_BUTTONS, Button, Style

MESSAGE_WIDTH = 302
PANEL_WIDTH = 270
_BUTTON_PADDING, _BUTTON_GAP, _BUTTON_EMOJI, _LINK_ARROW = 24, 8, 28, 22
_NARROW = " \u00a0\u202f.,:;'!·()iljI"
_BROAD = "mwæœжмфшщыю"


@lru_cache(maxsize=4096)
def text_width(text: str) -> int:
    """The most that some text takes at the size of a button's label or a panel's words."""
    return sum(map(_character_width, text))


def in_lines(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Buttons in rows that are each one line on a phone, so that Discord has none to wrap."""
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        width = _button_width(button)
        if width > room or len(rows[-1]) == ROW_BUTTONS:
            rows.append([])
            room = MESSAGE_WIDTH
        rows[-1].append(button)
        room -= width + _BUTTON_GAP
    return list(rows)


def _button_width(button: Button) -> int:
    extras = _BUTTON_EMOJI * bool(button.emoji) + _LINK_ARROW * (button.style is Style.LINK)
    return _BUTTON_PADDING + text_width(button.label) + extras


@cache
def _character_width(character: str) -> int:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if character in _NARROW:
        return 5
    if category.startswith("S") and not character.isascii():
        return 19 if unicodedata.east_asian_width(character) == "W" else 14
    if unicodedata.east_asian_width(character) in "WF" or character.lower() in _BROAD:
        return 14
    if character.isdigit() or character == "+":
        return 8
    return 11 if character.isupper() else 9
