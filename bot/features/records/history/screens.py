"""A list of recent matches."""

from collections.abc import Sequence

from bot.features.records import figures
from bot.features.records.history.model import EVERYONE, HistoryCursor, HistoryPage, Reader
from bot.features.records.history.score_sheet import MatchView
from bot.games.seats import Seat
from bot.games.status import Ending, Status
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import scores
from bot.render.additions import Spot
from bot.render.context import RenderContext
from bot.render.names import person_name, plain, seat_name, when
from bot.render.paging import page_buttons
from bot.render.rules import rule_set_name
from bot.render.screen import Button, Panel, Screen, action_id, facts, lines, paragraphs

# With longer names, a page could pass an embed's 4,096 characters.
_LISTED_NAME = 20
_LISTED_SERVER_NAME = 30
_EARLY_ENDINGS = {
    Ending.WALKOVER: translatable("Walkover"),
    Ending.CONCEDED: translatable("Conceded"),
}


def history_id(user_id: int, page: int, button: str = "open") -> str:
    """The id of a button that lists a person's matches, or everyone's."""
    return action_id("history", user_id, page, button)


def sheet_id(table: TableView, page: int, button: str, cursor: HistoryCursor) -> str:
    """The id of a button that opens a page of a score sheet, and remembers the list it is in."""
    return action_id("sheet", table.id, page, button, cursor.user_id, cursor.page)


def history_screen(
    say: RenderContext,
    page: HistoryPage,
    reader: Reader,
    server_name: str | None = None,
    other_buttons: Sequence[Button] = (),
    name: str = "",
) -> Screen:
    """A page of matches, each with a button that opens its score sheet.

    `name` is that of the person whose list it is, for when no match on the page gives it.
    """
    cursor, in_dm = page.cursor, reader.guild_id is None

    def link(number: int, button: str) -> str:
        return history_id(cursor.user_id, number, button)

    opening = [Button(f"#{m.table.id}", sheet_id(m.table, 0, "open", cursor)) for m in page.matches]
    moving = page_buttons(say, link, cursor.page, more=page.more)
    if cursor.user_id != reader.user_id:
        moving.append(Button(say("My matches"), history_id(reader.user_id, 0)))
    if cursor.user_id != EVERYONE and not in_dm:
        moving.append(Button(say("Everyone's matches"), history_id(EVERYONE, 0)))
    heading = lines(
        f"### {_whose(say, page, reader, name)}",
        facts(
            figures.where_text(say, server_name),
            say("Page {page}", page=cursor.page + 1) if cursor.page or page.more else None,
        ),
    )
    entries = [_entry(say, match, cursor.user_id, in_dm=in_dm) for match in page.matches]
    nothing = say("There are no matches to show. `/crazy8 start` begins one.")
    if cursor.user_id not in (EVERYONE, reader.user_id):
        nothing = say("There are no matches to show. Solo matches are private to their player.")
    panel = Panel(
        None,
        paragraphs((heading, *(entries or [nothing]))),
        footer=say("Tap a match's number for its score sheet.") if entries else None,
    )
    return Screen(panels=[panel], rows=[row for row in (opening, moving, other_buttons) if row])


def _whose(say: RenderContext, page: HistoryPage, reader: Reader, name: str) -> str:
    user_id = page.cursor.user_id
    if user_id == EVERYONE:
        return say("Everyone's matches")
    if user_id == reader.user_id:
        return say("Your matches")
    seats = (seat for match in page.matches for seat in match.table.seats)
    name = next((seat.name for seat in seats if seat.user_id == user_id), name)
    return say("Matches of {name}", name=person_name(say, name)) if name else say("Matches")


def _entry(say: RenderContext, match: MatchView, user_id: int, *, in_dm: bool) -> str:
    table, totals = match.table, []
    for standing in match.standings:
        seat = table.seats[standing.seat]
        score = f"{_short_name(say, seat)} {standing.total}".replace(" ", "\u00a0")
        won = table.status is Status.FINISHED and standing.place == 1
        totals.append(
            ("🏆\u00a0" if won else "") + (f"**{score}**" if seat.user_id == user_id else score)
        )
    heading = facts(
        f"**\\#{table.id}**",
        say.added(Spot.TITLE, table) or rule_set_name(say, table.setup),
        scores.goal(say, table) if table.rules.rounds else None,
        how_it_stands(say, table),
        when(match.at),
    )
    server = plain(table.place.guild_name[:_LISTED_SERVER_NAME]) or say("Direct messages")
    return lines(heading, facts(*totals), f"-# {server}" if in_dm else None)


def how_it_stands(say: RenderContext, table: TableView) -> str | None:
    """A word for any match that was not simply played to its end."""
    if not table.status.over:
        return "⏳ " + say("In play")
    if table.ending in _EARLY_ENDINGS:
        return say(_EARLY_ENDINGS[table.ending])
    if table.status is not Status.FINISHED:
        return say("No result")
    return say("With hints") if table.hinted else None


def _short_name(say: RenderContext, seat: Seat) -> str:
    if seat.name[_LISTED_NAME + 1 :]:
        return person_name(say, seat.name[:_LISTED_NAME] + "…")
    return seat_name(say, seat)
