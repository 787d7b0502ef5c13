"""The command, buttons and ending of the daily deal, and its place in a person's record."""

from collections.abc import Mapping
from typing import Any

from bot.commands.interaction.feature import Feature
from bot.features.daily import commands, screens
from bot.features.daily.service import DailyService
from bot.features.records.service import RecordService
from bot.render.context import RenderContext


def _add_to_records(services: Mapping[type, Any]) -> None:
    daily: DailyService = services[DailyService]

    async def section(say: RenderContext, guild_id: int | None, user_id: int) -> str | None:
        record = await daily.record(user_id)
        return screens.stats_section(say, record) if record else None

    services[RecordService].stats.own_sections.append(section)


DAILY = Feature(
    DailyService,
    commands=(commands.daily,),
    buttons=commands.BUTTONS,
    additions=screens.ADDITIONS,
    endings=(commands.ending,),
    connect=_add_to_records,
)
