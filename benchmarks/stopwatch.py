"""Timing interactions, and knowing which commands and buttons have yet to be timed."""

import asyncio
from typing import Any

from bot.app.client import Crazy8
from bot.settings import Settings
from tests.loopback import Channel, Interaction, Loopback, Message, User
from tests.loopback.interactions import AUTOCOMPLETE, DEFER_UPDATE, OPEN_FORM
from tests.loopback.process import BotProcess

QUIET_SECONDS = 0.03


class Stopwatch:
    """Called with a name and an interaction, it notes the time until that is answered in full."""

    def __init__(self, loopback: Loopback, bot: BotProcess) -> None:
        self.took: dict[str, float] = {}
        """Milliseconds, by name."""
        self._loopback, self._bot, self._sent, self._timed = loopback, bot, {}, set()
        dispatch = loopback.gateway.dispatch

        def note(event: str, payload: Any, *rest: Any) -> None:
            if event == "INTERACTION_CREATE":
                self._sent[int(payload["id"])] = payload["data"]
            dispatch(event, payload, *rest)

        loopback.gateway.dispatch = note

    async def __call__(self, name: str, interaction: Interaction, *, settle: bool = True) -> Any:
        await interaction
        is_whole = interaction.kind == AUTOCOMPLETE or interaction.callback_type == OPEN_FORM
        is_whole |= interaction.callback_type == DEFER_UPDATE and interaction.seconds < 1
        answer = interaction if is_whole else await interaction.answer()
        self.took[name] = 1000 * (self._loopback.now() - interaction.sent_at)
        for fault in ("went wrong", "don't know that button", "a lot at once"):
            assert fault not in (interaction.said or ""), (name, interaction.said)
        self._timed |= _routes(self._sent[interaction.id])
        if settle:
            await self.settle()
        return answer

    async def slash(self, user: User, channel: Channel, command: str, **options: Any) -> Any:
        """Time a command. One that starts with `-admin` is a moderator's."""
        name = " ".join((command, *options, *(["(in a DM)"] if channel is user.dm else [])))
        full = f"crazy8{command}" if command.startswith("-") else f"crazy8 {command}"
        return await self(name, user.slash(channel, full, **options))

    async def press(self, user: User, message: Message, route: str) -> Any:
        """Time a message's first button of one kind."""
        ids = [button["custom_id"] for button in message.buttons(f"c8:{route}")]
        found = [one for one in ids if f"{one}:".startswith(f"c8:{route}:")]
        assert found, f"No {route} button on {message}"
        return await self(f"{route} button", user.click(message, custom_id=found[0]))

    async def choose(self, user: User, message: Message, route: str, option: int = -1) -> Any:
        """Time a choice from a message's menu."""
        menu = next(m for m in message.selects() if m["custom_id"].startswith(f"c8:{route}"))
        chosen = user.select(message, menu["options"][option]["value"], custom_id=menu["custom_id"])
        return await self(f"{route} menu", chosen)

    async def forge(self, user: User, message: Message, route: str, *arguments: object) -> Any:
        """Time a button that is shown only in a situation that takes long to reach."""
        custom_id = ":".join(("c8", route, *map(str, arguments)))
        return await self(f"{route} button", user.click(message, custom_id=custom_id))

    async def settle(self) -> None:
        """Let the messages that follow go out, so that they aren't charged to the next answer."""
        done = None
        while done != (done := (self._loopback.count(), self._bot.cpu_seconds)):  # noqa: ASYNC110
            await asyncio.sleep(QUIET_SECONDS)

    def untimed(self) -> list[str]:
        """The bot's commands and buttons that have never been through here."""
        tree = Crazy8(Settings()).tree
        commands = {c.qualified_name for c in tree.walk_commands() if c.parent}
        commands |= {c.name for c in tree.get_commands() if not hasattr(c, "commands")}
        return sorted({*commands, *tree.buttons.names} - self._timed)


def _routes(data: dict[str, Any]) -> set[str]:
    if "custom_id" not in data:
        return {" ".join([data["name"], *(one["name"] for one in data.get("options", ()))])}
    words = data["custom_id"].split(":")[1:]
    return {words[0], ":".join(words[:2])}
