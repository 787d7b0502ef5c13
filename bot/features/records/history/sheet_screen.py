"""One match's score sheet: its standings, a chart, and each round's points."""

from collections.abc import Sequence

from bot.features.records.history.model import HistoryCursor
from bot.features.records.history.score_sheet import MatchView, RoundScore
from bot.features.records.history.screens import history_id, how_it_stands, sheet_id
from bot.games.seats import Seat
from bot.games.status import Ending, Status
from bot.games.views import TableView
from bot.render import ending, scores, summaries
from bot.render.additions import Spot
from bot.render.context import RenderContext
from bot.render.names import person_label, seat_name, when
from bot.render.paging import page_buttons, page_count, page_text
from bot.render.pictures import SERIES_MARKS, line_chart
from bot.render.rules import rule_set_name
from bot.render.screen import (
    Attachment,
    Button,
    Colour,
    Panel,
    Screen,
    action_id,
    facts,
    lines,
    paragraphs,
)
from bot.render.sharing import share_button

PAGE_ROUNDS = 12
# With more names to a line, a page could pass an embed's 4,096 characters.
_NAMED_SCORERS = 2


def sheet_screen(
    say: RenderContext,
    match: MatchView,
    rounds: Sequence[RoundScore],
    page: int,
    cursor: HistoryCursor,
    reader_id: int | None = None,
    *,
    can_share: bool = False,
) -> Screen:
    """The standings, a chart of the totals, and a page of the rounds."""
    table = match.table

    def link(page: int, button: str) -> str:
        return sheet_id(table, page, button, cursor)

    pages = page_count(len(rounds), PAGE_ROUNDS)
    page = min(page, pages - 1)
    about = facts(rules_and_length(say, table), when(match.at, "d"))
    played = any(seat.user_id and seat.user_id == reader_id for seat in table.seats)
    summary = Panel(
        say("Match #{number}", number=table.id),
        paragraphs((lines(state(say, table), f"-# {about}"), _standings(say, match))),
        Colour.GOLD if table.status is Status.FINISHED else Colour.FELT,
        _race(say, table, rounds) if say.pictures and rounds else None,
    )
    shown = rounds[page * PAGE_ROUNDS : (page + 1) * PAGE_ROUNDS]
    sheet = Panel(
        say("Score sheet"),
        lines(*(_round(say, table, score) for score in shown)) or say("No round has ended."),
        summary.colour,
        footer=page_text(say, page, pages),
    )
    paging = page_buttons(say, link, page, more=page + 1 < pages)
    leaving = [
        Button(say("Transcript"), action_id("transcript", table.id), emoji="📄"),
        *(say.added_buttons(Spot.FINISHED_BUTTONS, table) if played else ()),
        *([share_button(say, "sheet", table.id, page)] if can_share else ()),
        Button(say("Back to the list"), history_id(cursor.user_id, cursor.page)),
    ]
    return Screen(panels=[summary, sheet], rows=[row for row in (paging, leaving) if row])


def state(say: RenderContext, table: TableView) -> str:
    """How a match ended, or that it hasn't."""
    if not table.status.over:
        return "⏳ " + say("The match is still being played.")
    return lines(
        summaries.verdict(say, table),
        how_it_stands(say, table) if table.ending is Ending.TARGET else ending.cause(say, table),
    )


def rules_and_length(say: RenderContext, table: TableView) -> str:
    """A match's rule set, and its target or its number of rounds."""
    daily = say.added(Spot.TITLE, table)
    return facts(daily, rule_set_name(say, table.setup), scores.goal(say, table))


def _standings(say: RenderContext, match: MatchView) -> str:
    listed = []
    for standing in match.standings:
        seat = match.table.seats[standing.seat]
        notes = facts(
            say("joined late") if seat.late else None,
            say("left") if seat.left else None,
            _rating(say, seat),
        )
        name = f"{SERIES_MARKS[standing.seat]} **{seat_name(say, seat)}**"
        listed += [
            facts(name, scores.total(say, match.table.rules, standing.total)),
            notes and f"-# {notes}",
        ]
    return lines(*listed)


def _rating(say: RenderContext, seat: Seat) -> str | None:
    if seat.rating is None:
        return None
    return say("rating {before} → {after}", before=seat.rating[0], after=seat.rating[1])


def _round(say: RenderContext, table: TableView, score: RoundScore) -> str:
    scorers = [seat for seat, points in enumerate(score.points) if points]
    gains = []
    for seat in scorers:
        name = f" {seat_name(say, table.seats[seat])}" if len(scorers) <= _NAMED_SCORERS else ""
        gains.append(f"{SERIES_MARKS[seat]}{name} **+{score.points[seat]}** → {score.totals[seat]}")
    return f"`{score.number}` " + (facts(*gains) or say("Nobody scored."))


def _race(say: RenderContext, table: TableView, rounds: Sequence[RoundScore]) -> Attachment:
    series = [[0, *(score.totals[seat] for score in rounds)] for seat in range(len(table.seats))]
    totals = [
        f"{person_label(say, seat.name)} {line[-1]}"
        for seat, line in zip(table.seats, series, strict=True)
    ]
    if table.rules.rounds or table.rules.lowest_wins:
        description = say(
            "The totals, round by round. They stand at {totals}.", totals=say.all_of(totals)
        )
    else:
        description = say(
            "The race to {target}, round by round. It stands at {totals}.",
            target=table.target,
            totals=say.all_of(totals),
        )
    return Attachment("race.png", line_chart(series, goal=table.target or None), description)
