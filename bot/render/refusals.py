"""Putting a refusal into words: why, and what can be done instead."""

from collections.abc import Callable
from typing import Any

from bot.games.refusals import MoveRefused, WordedRefusal
from bot.render import position
from bot.render.context import RenderContext
from bot.render.move_refusals import explain_move
from bot.render.names import person_name, when
from bot.render.rule_refusals import explain_rules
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
        return explain_rules(say, refusal)
    facts = {
        field: _FORMATS[field](say, value) if field in _FORMATS else value
        for field, value in vars(refusal).items()
    }
    parts = (refusal.message,) if isinstance(refusal.message, str) else refusal.message
    return "".join(say(part, **facts) for part in parts)
