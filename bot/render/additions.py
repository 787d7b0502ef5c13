"""The spots on a game's own screens where a feature can put its words and buttons."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from bot.games.kinds import Kind
from bot.games.views import TableView
from bot.render.screen import Button

if TYPE_CHECKING:
    from bot.render.context import RenderContext


class Spot(Enum):
    """What is about one person, or meant for one, is drawn with their seat; the rest with none."""

    TITLE = auto()
    TURN_BUTTONS = auto()
    HAND_WARNING = auto()
    LEAVING_QUESTION = auto()
    CALLED_OFF = auto()
    UNFINISHED_VERDICT = auto()
    MODERATING_WARNING = auto()
    STANDINGS_TITLE = auto()
    STANDING_NOTE = auto()
    STANDINGS_FOOTNOTE = auto()
    WHAT_NEXT = auto()
    NEXT_BUTTONS = auto()
    """At the end, in the place of Rematch."""
    FINISHED_BUTTONS = auto()


class Addition(NamedTuple):
    """What a feature puts in one spot. `draw` gives None when it has nothing to add."""

    spot: Spot
    draw: Callable[["RenderContext", TableView, int | None], str | Button | None]
    kinds: Sequence[Kind] = tuple(Kind)
