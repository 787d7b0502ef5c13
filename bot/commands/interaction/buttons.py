"""Routing clicks by custom id, so that buttons need no memory and outlive restarts."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, NewType, cast

from cachetools import LRUCache

from bot.commands.interaction.context import InteractionContext
from bot.games.refusals import GameUnreadable, NoSuchGame, UnknownButton

Handler = Callable[..., Awaitable[None]]
UserId = NewType("UserId", int)
_LIMITS = {int: 2**31, UserId: 2**63}
"""No more than every database's INTEGER and BIGINT hold."""

GAME_PARAMETERS = {"game_id", "lobby_id"}
"""A handler with a parameter of such a name is never given the game of another server."""
REMEMBERED_GAMES = 4096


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
            action.name: (action.handler, _parameters(action.handler)) for action in actions
        }
        self._servers: LRUCache[int, int | None] = LRUCache(REMEMBERED_GAMES)
        """Each game's server, which never changes."""

    @property
    def names(self) -> Iterable[str]:
        """The name of every action."""
        return self._actions.keys()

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
            arguments = dict(zip(types, map(_read, texts, types.values()), strict=True))
        except (KeyError, ValueError):
            raise UnknownButton from None
        if prefix != "c8" or len(texts) != len(types):
            raise UnknownButton
        for parameter in arguments.keys() & GAME_PARAMETERS:
            if await self._is_elsewhere(context, arguments[parameter]):
                raise NoSuchGame
        await handler(context, *arguments.values())

    async def _is_elsewhere(self, context: InteractionContext, game_id: int) -> bool:
        """Whether a button in one server names another's game.

        A player's private messages may, since `/crazy8 games` lists their games in every server.
        """
        here = context.interaction.guild_id
        if here is None or self._servers.get(game_id) == here:
            return False
        try:
            game = await context.games.get(game_id)
        except (NoSuchGame, GameUnreadable):
            return False
        self._servers[game_id] = game.place.guild_id
        is_their_own = context.on_private_message and context.user_id in game.user_ids
        return game.place.guild_id != here and not is_their_own


def _parameters(handler: Handler) -> dict[str, type]:
    parameters = list(inspect.signature(handler).parameters.values())[1:]
    return {p.name: p.annotation for p in parameters if p.default is p.empty}


def _read(text: str, kind: Any) -> Any:
    if kind not in _LIMITS:
        return kind(text)
    if not (text.isascii() and text.isdigit() and int(text) < _LIMITS[kind]):
        raise ValueError(text)
    return int(text)
