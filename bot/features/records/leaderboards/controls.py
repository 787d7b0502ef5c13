"""The buttons and menus under a leaderboard, and the names of what they choose."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.records.leaderboards.button_ids import board_id, board_token
from bot.features.records.leaderboards.model import (
    PAGE_ROWS,
    Board,
    Measure,
    Page,
    Scope,
    Season,
)
from bot.features.records.results.tallies import ANY_RULES, Period
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.paging import page_buttons, page_count
from bot.render.rules import RULE_SET_NAMES
from bot.render.screen import (
    ROW_BUTTONS,
    Button,
    Menu,
    Option,
    Style,
    action_id,
)
from bot.render.sharing import share_button

MENU_SEASONS = 20
SCOPE_NAMES = {
    Scope.SERVER: translatable("This server"),
    Scope.COMPUTERS: translatable("Against computers"),
    Scope.EASY: translatable("Against easy computers"),
    Scope.NORMAL: translatable("Against normal computers"),
    Scope.HARD: translatable("Against hard computers"),
    Scope.GLOBAL: translatable("Global"),
}
MEASURE_NAMES = {
    Measure.RATING: translatable("By rating"),
    Measure.WINS: translatable("By wins"),
    Measure.WIN_RATE: translatable("By win rate"),
    Measure.POINTS: translatable("By points"),
}
PERIOD_NAMES = {
    Period.ALL: translatable("All time"),
    Period.SEASON: translatable("This season"),
    Period.MONTH: translatable("This month"),
    Period.WEEK: translatable("This week"),
}
RULES_NAMES = {ANY_RULES: translatable("All rule sets"), **RULE_SET_NAMES}


def period_name(say: RenderContext, board: Board, seasons: Sequence[Season]) -> str:
    """The stretch of time that a board covers, with a season's number."""
    if board.period is Period.SEASON:
        return say("Season {number}", number=seasons[board.season - 1].number)
    return say(PERIOD_NAMES[board.period])


def pager(say: RenderContext, board: Board, page: Page, *, can_share: bool) -> list[Button]:
    """The one row of buttons: turning pages, My rank and Share."""

    def link(number: int, button: str) -> str:
        return board_id(board, number, button)

    last = page_count(page.players, PAGE_ROWS) - 1
    buttons = page_buttons(say, link, page.number, more=page.number < last)
    if last > 1:
        buttons.insert(0, Button("1", link(0, "first"), emoji="⏮️", disabled=not page.number))
        at_end = page.number == last
        buttons.append(Button(str(last + 1), link(last, "last"), emoji="⏭️", disabled=at_end))
    if page.own_page not in (None, page.number):
        buttons.append(Button(say("My rank"), link(page.own_page or 0, "own"), Style.BLUE))
    if can_share:
        buttons.append(share_button(say, "board", page.number, board_token(board)))
    # The menus fill the other rows, so a disabled button gives way, or else the first page's.
    if len(buttons) > ROW_BUTTONS:
        buttons.remove(next((button for button in buttons if button.disabled), buttons[0]))
    return buttons


def menus(say: RenderContext, board: Board, seasons: Sequence[Season]) -> list[Menu]:
    """A menu for each choice. Each option leads to the same board with that one choice changed."""
    periods = {replace(board, period=p, season=0): say(name) for p, name in PERIOD_NAMES.items()}
    for season in reversed(seasons[:-1]):
        if season.number == board.season or season.number >= len(seasons) - MENU_SEASONS:
            closed = replace(board, period=Period.SEASON, season=season.number)
            periods[closed] = period_name(say, closed, seasons)
    scopes = {replace(board, scope=s).nearest(): say(name) for s, name in SCOPE_NAMES.items()}
    choices_by_menu = {
        "measure": {replace(board, measure=m): say(name) for m, name in MEASURE_NAMES.items()},
        "period": periods,
        "rules": {replace(board, rule_set=r): say(name) for r, name in RULES_NAMES.items()},
        "scope": scopes if seasons else {},
    }
    return [
        Menu(
            action_id("board", 0, menu),
            [
                Option(name, board_token(other), chosen=other == board)
                for other, name in choices.items()
                if other == other.nearest()
            ],
        )
        for menu, choices in choices_by_menu.items()
        if choices
    ]
