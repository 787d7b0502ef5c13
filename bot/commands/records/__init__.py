"""Leaderboards, statistics, history, seasons and privacy."""

from bot.commands.boundary import Commands
from bot.commands.records import boards

COMMANDS: Commands = (boards.leaderboard,)
ADMIN_COMMANDS: Commands = ()
ACTIONS = (*boards.ACTIONS,)
