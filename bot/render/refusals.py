"""Putting a refusal into words: why, and what can be done instead."""

from collections.abc import Callable
from typing import Any

from bot.games.refusals import MoveRefused, WordedRefusal
from bot.render import position
from bot.render.context import RenderContext
from bot.render.move_refusals import explain_move
from bot.render.names import person_name, when
from engine import refusals as rules

_FORMATS: dict[str, Callable[[RenderContext, Any], str]] = {
    "name": person_name,
    "permissions": position.permission_names,
    "powers": lambda say, powers: say.all_of([f"**{say(power)}**" for power in powers]),
    "role": lambda say, role_id: f"<@&{role_id}>",
    "link": lambda say, address: f"<{address}>",
    "until": lambda say, moment: when(moment),
    "time": lambda say, moment: when(moment, "F"),
}
"""How a refusal's field is shown, by its name. Any other is shown as it is, so it must not hold
text that a user wrote."""


def explain(say: RenderContext, refusal: rules.Refusal) -> str:
    """The reply to a refusal."""
    if isinstance(refusal, MoveRefused):
        return explain_move(say, refusal.reason, refusal.view) or explain(say, refusal.reason)
    if not isinstance(refusal, WordedRefusal):
        return _about_rules(say, refusal)
    facts = {
        field: _FORMATS[field](say, value) if field in _FORMATS else value
        for field, value in vars(refusal).items()
    }
    parts = (refusal.message,) if isinstance(refusal.message, str) else refusal.message
    return "".join(say(part, **facts) for part in parts)


def _about_rules(say: RenderContext, refusal: rules.Refusal) -> str:
    """The engine holds no words, so its refusals of a table get theirs here."""
    match refusal:
        case rules.ChainNeedsActions():
            return say("Chaining needs Draw Twos. Turn on `action_cards`, or turn off `chaining`.")
        case rules.TooFewPlayers():
            return say("It takes two to play. Wait for someone to join, or press **Add computer**.")
        case rules.TooManyPlayers(most):
            return say("A table seats at most {count}.", count=most)
        case rules.DeckTooSmall(players, hand_size, cards):
            return say(
                "{players} hands of {size} would leave none of the {cards} cards to turn up. "
                "It takes a smaller `hand_size`, or fewer players.",
                players=players,
                size=hand_size,
                cards=cards,
            )
    raise TypeError(f"No words for {type(refusal).__name__}")
