"""Boards, statistics, match history, seasons and privacy, as messages and files."""
