"""The command, button and ending of the daily deal, and the service behind them."""

from bot.commands.interaction.feature import Feature
from bot.features.daily import commands, screens
from bot.features.daily.service import DailyService

DAILY = Feature(
    lambda core, api: DailyService(core),
    commands=(commands.daily,),
    buttons=commands.BUTTONS,
    additions=screens.ADDITIONS,
    endings=(commands.ending,),
)
