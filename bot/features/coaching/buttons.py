"""Hint and Review, as they appear on a game's own screens."""

from enum import StrEnum

from bot import clock
from bot.games.views import TableView
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext
from bot.render.screen import Button, action_id


class HintRequest(StrEnum):
    """Which hint button was pressed."""

    ASKED = "ask"
    AGREED = "agree"
    """The player has been told that a win with hints isn't counted."""


def hint_id(game_id: int, request: HintRequest) -> str:
    """The custom id of a hint button."""
    return action_id("hint", game_id, request)


def _hint(say: RenderContext, table: TableView, seat: int | None) -> Button | None:
    button = Button(say("Hint"), hint_id(table.id, HintRequest.ASKED), emoji="💡")
    return button if table.offers_hints else None


def _review(say: RenderContext, table: TableView, seat: int | None) -> Button | None:
    button = Button(say("Review"), action_id("review", table.id), emoji="🔍")
    played = table.status.over and table.public and table.public.step
    return button if played and clock.now() >= table.sealed_until else None


ADDITIONS = (Addition(Spot.TURN_BUTTONS, _hint), Addition(Spot.FINISHED_BUTTONS, _review))
