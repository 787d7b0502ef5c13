"""What a feature that stands on top of games adds to the bot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.commands.interaction.boundary import Commands
from bot.commands.interaction.buttons import ButtonRoute
from bot.commands.interaction.context import ChannelEvent, EndingScreen, ServerLinks
from bot.delivery.api import DiscordApi
from bot.render.additions import Addition
from bot.service.core import Core


@dataclass(frozen=True)
class Feature:
    """`bot.app.features` lists them all. The core never imports one."""

    make_service: Callable[[Core, DiscordApi], object]
    """Builds the object that handlers get from `context.feature`, and hooks it into the core."""
    commands: Commands = ()
    admin_commands: Commands = ()
    buttons: Sequence[ButtonRoute] = ()
    additions: Sequence[Addition] = ()
    endings: Sequence[EndingScreen] = ()
    server_links: Sequence[ServerLinks] = ()
    channel_events: Sequence[ChannelEvent] = ()
    connect: Callable[[Mapping[type, Any]], None] = lambda services: None
    """Hooks it into the other features that it needs. It is given every service, by its class."""
