"""Leaderboards, statistics, history, seasons and privacy."""

from bot.commands.boundary import Commands
from bot.commands.buttons import Action

COMMANDS: Commands = ()
ADMIN_COMMANDS: Commands = ()
ACTIONS: tuple[Action, ...] = ()
