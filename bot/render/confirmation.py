"""Asking before something that can't be undone."""

from bot.render.context import RenderContext
from bot.render.screen import Button, Screen, Style, action_id


def cancel_button(say: RenderContext, label: str | None = None) -> Button:
    """The way out of any private question."""
    return Button(label or say("Cancel"), action_id("cancel"))


def confirmation(
    say: RenderContext, question: str, label: str, target: str, way_out: str | None = None
) -> Screen:
    """A question, with a red button that goes ahead and one that cancels."""
    return Screen(question, rows=[[Button(label, target, Style.RED), cancel_button(say, way_out)]])
