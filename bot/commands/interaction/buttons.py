"""Routing clicks by custom id, so that buttons need no memory and outlive restarts."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, NewType, cast

from bot.commands.interaction.context import InteractionContext
from bot.games.refusals import UnknownButton

Handler = Callable[..., Awaitable[None]]
UserId = NewType("UserId", int)
_LIMITS = {int: 10**9, UserId: 2**63}
"""No more than every database's INTEGER and BIGINT hold."""


@dataclass(frozen=True)
class ButtonRoute:
    """What `c8:<name>:<argument>:…` does. A menu's choice or a form's text is an argument too."""

    name: str
    """One word or, where several features have buttons of one kind, two: `share:board`."""
    handler: Handler
    """Takes the context, then arguments annotated as `int`, `UserId`, `str` or a string enum.

    The choices of a menu that allows several come as one argument, with spaces between them.
    """


class Buttons:
    """Every action, by name."""

    def __init__(self, actions: Iterable[ButtonRoute]) -> None:
        self._actions = {
            action.name: (action.handler, _types(action.handler)) for action in actions
        }

    async def press(self, context: InteractionContext) -> None:
        """Run the action that was clicked or submitted."""
        data = cast(dict[str, Any], context.interaction.data)
        prefix, _, rest = data["custom_id"].partition(":")
        chosen = [" ".join(values)] if (values := data.get("values")) else []
        typed = [label["component"]["value"] for label in data.get("components", [])]
        name, *texts = rest.split(":") + chosen + typed
        if texts and f"{name}:{texts[0]}" in self._actions:
            name = f"{name}:{texts.pop(0)}"
        try:
            handler, types = self._actions[name]
            arguments = [_read(text, kind) for text, kind in zip(texts, types, strict=True)]
        except (KeyError, ValueError):
            raise UnknownButton from None
        if prefix != "c8":
            raise UnknownButton
        await handler(context, *arguments)


def _types(handler: Handler) -> list[type]:
    parameters = list(inspect.signature(handler).parameters.values())[1:]
    return [p.annotation for p in parameters if p.default is p.empty]


def _read(text: str, kind: Any) -> object:
    if kind not in _LIMITS:
        return kind(text)
    if not (text.isascii() and text.isdigit() and int(text) < _LIMITS[kind]):
        raise ValueError(text)
    return int(text)
