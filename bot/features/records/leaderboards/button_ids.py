"""How a leaderboard is written in a button's id, or in a menu's option."""

from dataclasses import astuple

from bot.features.records.leaderboards.model import Board, Measure, Scope
from bot.features.records.results.tallies import ANY_RULES, Period
from bot.games.refusals import UnknownButton
from bot.render.screen import action_id
from engine.rules import RULE_SETS


def board_id(board: Board, page: int = 0, button: str = "open") -> str:
    """The id of a button that shows a page of a board."""
    return action_id("board", page, button, board_token(board))


def board_token(board: Board) -> str:
    """A board as one argument of an id, such as `server.rating.any.all.0`."""
    return ".".join(map(str, astuple(board)))


def parse_board(token: str) -> Board:
    """The board that a token names."""
    try:
        scope, measure, rules, period, season = token.split(".")
        board = Board(Scope(scope), Measure(measure), rules, Period(period), int(season))
    except ValueError:
        raise UnknownButton from None
    if rules not in (ANY_RULES, *RULE_SETS) or board.season < 0:
        raise UnknownButton
    return board
