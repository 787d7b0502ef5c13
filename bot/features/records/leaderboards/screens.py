"""A page of a leaderboard."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.records import figures
from bot.features.records.leaderboards.button_ids import board_id
from bot.features.records.leaderboards.controls import (
    MEASURE_NAMES,
    RULES_NAMES,
    SCOPE_NAMES,
    menus,
    pager,
    period_name,
)
from bot.features.records.leaderboards.model import (
    PAGE_ROWS,
    Board,
    BoardView,
    LeaderboardRow,
    Measure,
    Scope,
    Season,
)
from bot.features.records.results.tallies import WIN_RATE_MATCHES, Period
from bot.games.naming import told_apart
from bot.render import summaries
from bot.render.context import RenderContext
from bot.render.names import person_name, when
from bot.render.paging import page_count, page_text
from bot.render.screen import (
    Button,
    Colour,
    Panel,
    Row,
    Screen,
    Style,
    facts,
    lines,
    paragraphs,
)


def board_screen(
    say: RenderContext, view: BoardView, server_name: str | None = None, *, opted_in: bool
) -> Screen:
    """A page of a board. A DM has no server, and so no seasons and only the global board."""
    board, page = view.board, view.page
    panel = _panel(say, view, server_name, _own_place(say, view, opted_in=opted_in))
    buttons = pager(say, board, page, can_share=bool(view.seasons and page.rows))
    if view.try_computers:
        computers = replace(board, scope=Scope.COMPUTERS).nearest()
        buttons.append(Button(say(SCOPE_NAMES[Scope.COMPUTERS]), board_id(computers), Style.BLUE))
    rows: list[Row] = [buttons, *menus(say, board, view.seasons)]
    return Screen(panels=[panel], rows=[row for row in rows if row])


def shared_board(say: RenderContext, view: BoardView, server_name: str | None) -> Screen:
    """A page for the whole channel. It marks the sharer's row, and says nothing else of them."""
    panel = _panel(say, view, server_name, _own_row(say, view))
    button = Button(say("Leaderboard"), board_id(view.board, view.page.number))
    return Screen(panels=[panel], rows=[[button]])


def _panel(
    say: RenderContext, view: BoardView, server_name: str | None, own_place: str | None
) -> Panel:
    board, page, seasons = view.board, view.page, view.seasons
    heading = facts(
        say(MEASURE_NAMES[board.measure]),
        period_name(say, board, seasons),
        say(RULES_NAMES[board.rule_set]),
    )
    own_id = page.own and page.own.user_id
    listed = [
        row_text(say, board.measure, row, own=row.user_id == own_id)
        for row in with_distinct_names(page.rows)
    ]
    text = paragraphs(
        (
            lines(f"**{heading}**", _whose(say, board, server_name), _dates(say, board, seasons)),
            lines(*listed) or _nobody(say, board),
            say("Matches against computers alone have a board of their own.")
            if view.try_computers
            else None,
            own_place,
        )
    )
    footer = facts(
        page_text(say, page.number, page_count(page.players, PAGE_ROWS)),
        say.plural("{count} player", "{count} players", page.players) if page.players else None,
    )
    title = say("Global leaderboard") if board.scope is Scope.GLOBAL else say("Leaderboard")
    return Panel(f"🏆 {title}", text, Colour.GOLD, footer=footer)


def with_distinct_names(rows: Sequence[LeaderboardRow]) -> list[LeaderboardRow]:
    """The rows, with a username after each name that two of them share."""
    names = told_apart([(row.name, row.username) for row in rows])
    return [replace(row, name=name) for row, name in zip(rows, names, strict=True)]


def row_text(
    say: RenderContext, measure: Measure, row: LeaderboardRow, *, own: bool = False
) -> str:
    """A person's rank and the figure that earned it, over the rest of their record."""
    if not row.name:
        return f"{figures.rank_mark(row.rank or 0)} {person_name(say, '')}"
    tally = row.tally
    record = {
        Measure.WINS: figures.wins_text(say, tally),
        Measure.POINTS: summaries.points(say, tally.points),
    }
    ranked = record.pop(measure, None) or (
        str(tally.rating) if measure is Measure.RATING else figures.share_text(say, tally)
    )
    figure = {Measure.RATING: True, Measure.POINTS: tally.points}.get(measure, tally.wins)
    mark = figures.rank_mark(row.rank or 0, earned=bool(figure))
    head = f"{mark} **{person_name(say, row.name)}** · {ranked}"
    return lines(head + (" 👈" if own else ""), "-# " + facts(*record.values()))


def _whose(say: RenderContext, board: Board, server_name: str | None) -> str:
    if board.scope is Scope.GLOBAL:
        return "-# " + facts(say("Every server"), say("Against people"))
    against = (
        say("Against people") if board.scope is Scope.SERVER else say(SCOPE_NAMES[board.scope])
    )
    return facts(figures.where_text(say, server_name or ""), against)


def _dates(say: RenderContext, board: Board, seasons: Sequence[Season]) -> str | None:
    if board.period is not Period.SEASON:
        return None
    season = seasons[board.season - 1]
    if season.ended_at:
        return "-# " + say("End of the season: {date}", date=when(season.ended_at, "D"))
    if season.began_at:
        return "-# " + say("Start of the season: {date}", date=when(season.began_at, "D"))
    return None


def _nobody(say: RenderContext, board: Board) -> str:
    if board.season:
        return say("Nobody was on this board when the season closed.")
    if board.measure is Measure.WIN_RATE:
        return say.plural(
            "Nobody is on this board yet. It takes {count} finished match to be ranked.",
            "Nobody is on this board yet. It takes {count} finished matches to be ranked.",
            WIN_RATE_MATCHES,
        )
    return say("Nobody is on this board yet. `/crazy8 start` opens a table.")


def _own_place(say: RenderContext, view: BoardView, *, opted_in: bool) -> str | None:
    board, page = view.board, view.page
    if view.reader_removed:
        return say("A moderator has taken you off this server's boards.")
    if board.scope is Scope.GLOBAL and not opted_in:
        return say("Only people who turn it on in `/crazy8 settings` are listed, and you haven't.")
    to_play = WIN_RATE_MATCHES - page.own.tally.matches if page.own else 0
    if page.own is None or (page.own.rank is None and (board.season or to_play <= 0)):
        return say("You're not on this board.") if page.rows else None
    if page.own.rank is None:
        return say.plural(
            "Finish {count} more match to be ranked by win rate.",
            "Finish {count} more matches to be ranked by win rate.",
            to_play,
        )
    return _own_row(say, view)


def _own_row(say: RenderContext, view: BoardView) -> str | None:
    """The reader's row, if they are ranked on another page."""
    own = view.page.own
    if own is None or own.rank is None or own in view.page.rows:
        return None
    return row_text(say, view.board.measure, own, own=True)
