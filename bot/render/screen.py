"""A message as the renderers describe it, and the ids that its buttons carry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

from engine.moves import Move

ROW_BUTTONS = 5
MOST_ROWS = 5
PANEL_CHARACTERS = 4096


class Colour(IntEnum):
    """The stripe beside a panel."""

    FELT = 0x1F8B4C
    TURN = 0x5865F2
    GOLD = 0xF1C40F
    QUIET = 0x80848E


class Style(IntEnum):
    """A button's colour, by Discord's numbers."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4
    LINK = 5


@dataclass(frozen=True, slots=True)
class Button:
    """A button. Its target is a custom id or, for a link, an address."""

    label: str
    target: str
    style: Style = Style.GREY
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    """One choice in a menu."""

    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down list, which fills a row."""

    target: str
    options: Sequence[Option]
    placeholder: str | None = None
    members: int = 0
    """If set, Discord lists the server's members in place of options, and so many may be picked."""


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file. A picture's description is its alt text."""

    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Panel:
    """An embed: a title, markdown text and perhaps a picture."""

    title: str | None
    text: str
    colour: Colour = Colour.FELT
    picture: Attachment | None = None
    footer: str | None = None


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Screen:
    """One message. Its text is what a phone shows as the notification."""

    text: str = ""
    panels: Sequence[Panel] = ()
    rows: Sequence[Row] = ()
    files: Sequence[Attachment] = ()

    def under(self, note: str | None) -> Self:
        """The same message, with any note as its first line."""
        return replace(self, text=lines(note, self.text)) if note else self


def action_id(action: str, *arguments: object) -> str:
    """The custom id `c8:<action>:<argument>:…`."""
    return ":".join(("c8", action, *map(str, arguments)))


def move_id(game_id: int, step: int, move: Move) -> str:
    """The custom id of a move offered at one step of a match."""
    return f"c8:move:{game_id}:{step}:{move}"


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    """Buttons in as few rows as Discord allows."""
    return [buttons[at : at + ROW_BUTTONS] for at in range(0, len(buttons), ROW_BUTTONS)]


def lines(*parts: str | None) -> str:
    """The parts that are there, one to a line."""
    return "\n".join(part for part in parts if part)


def facts(*parts: str | None) -> str:
    """The parts that are there, on one line."""
    return " · ".join(part for part in parts if part)


def paragraphs(parts: Iterable[str | None]) -> str:
    """The parts that are there, with a blank line between them."""
    return "\n\n".join(part for part in parts if part)
