"""Asking before something that can't be undone."""

from collections.abc import Sequence

from bot.render.context import RenderContext
from bot.render.screen import Button, Panel, Screen, Style, action_id
from bot.render.second_tap import GuardedScreen


def confirmation(
    say: RenderContext,
    question: str,
    label: str,
    target: str,
    way_out: str | Button | None = None,
    panels: Sequence[Panel] = (),
) -> Screen:
    """A question, with a red button that goes ahead and one that doesn't.

    `way_out` is that second button, or another label for Cancel.
    """
    if not isinstance(way_out, Button):
        way_out = Button(way_out or say("Cancel"), action_id("cancel"))
    return GuardedScreen(question, panels, [[Button(label, target, Style.RED), way_out]])
