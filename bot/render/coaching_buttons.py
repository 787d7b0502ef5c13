"""The buttons by which the game's own screens lead to `bot.features.coaching`."""

from enum import StrEnum

from bot.games.views import TableView
from bot.render.context import RenderContext
from bot.render.screen import Button, action_id


class HintRequest(StrEnum):
    """Which hint button was pressed."""

    ASKED = "ask"
    AGREED = "agree"
    """The player has been told that hints keep the match off the boards."""


def hint_id(game_id: int, request: HintRequest) -> str:
    """The custom id of a hint button."""
    return action_id("hint", game_id, request)


def hint_buttons(say: RenderContext, table: TableView) -> list[Button]:
    """Hint, for the hand of a player on turn, if the game has hints."""
    button = Button(say("Hint"), hint_id(table.id, HintRequest.ASKED), emoji="💡")
    return [button] if table.offers_hints else []


def review_buttons(say: RenderContext, table: TableView) -> list[Button]:
    """Review, if the game is over and any move was made in it."""
    button = Button(say("Review"), action_id("review", table.id), emoji="🔍")
    return [button] if table.status.over and table.public and table.public.step else []
