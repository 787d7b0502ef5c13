"""The command and buttons of clubs, and the service behind them."""

from collections.abc import Mapping
from typing import Any

from bot.commands.interaction.feature import Feature
from bot.features.club import commands, sharing
from bot.features.club.service import ClubService
from bot.features.records.service import RecordService


def _connect(services: Mapping[type, Any]) -> None:
    services[ClubService].monthly.connect(services[RecordService].seasons)


CLUB = Feature(
    ClubService,
    admin_commands=(commands.club,),
    buttons=(*commands.BUTTONS, *sharing.BUTTONS),
    connect=_connect,
)
