"""Leaderboards, statistics, history, seasons and privacy."""

from bot.commands.boundary import Commands
from bot.commands.records import boards, history, privacy, seasons, stats

COMMANDS: Commands = (boards.leaderboard, stats.stats, history.history, privacy.privacy)
ADMIN_COMMANDS: Commands = (seasons.season,)
ACTIONS = (*boards.ACTIONS, *history.ACTIONS, *privacy.ACTIONS, *seasons.ACTIONS)
