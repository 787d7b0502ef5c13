"""What a message becomes once it is no longer kept up with every move, or has lapsed."""

from dataclasses import replace

from bot.games.news import PROPOSALS, News, NewsKind
from bot.games.status import Status
from bot.games.views import TableView
from bot.render import position
from bot.render.context import RenderContext
from bot.render.hand import table_link
from bot.render.names import person_name, place_text
from bot.render.screen import Screen, in_rows, lines


def with_standing(say: RenderContext, table: TableView, seat: int, screen: Screen) -> Screen:
    """Add any pause, holiday or proposal, and a way back to the hand. It names nobody's turn."""
    held = say("The computer is holding your seat until you're back.")
    text = lines(
        screen.text,
        say("The game is paused.") if table.status is Status.PAUSED else None,
        held if table.seats[seat].away else None,
        position.halted(say, table),
        *(position.holiday(say, other) for other in table.seats),
        position.open_votes(say, table),
    )
    buttons = [position.hand_button(say, table), *position.table_buttons(say, table, seat)]
    return replace(screen, text=text, rows=in_rows(buttons))


def brief(say: RenderContext, table: TableView, seat: int | None) -> Screen:
    """In place of the hand of someone who has no move to make there."""
    place = place_text(say, table.place)
    if seat is None or table.seats[seat].left:
        return Screen(lines(say("You're no longer at this table."), f"-# {place}"))
    return with_standing(say, table, seat, Screen(say("Your game in {place}.", place=place)))


def lapsed(say: RenderContext, table: TableView, news: News, *, by_dm: bool) -> Screen:
    """In place of a request that needs no answer any more, or of a holiday that is over."""
    name = person_name(say, news.name)
    if news.kind is NewsKind.ON_HOLIDAY:
        text = say("{name} was away for a while.", name=name)
    elif news.kind is NewsKind.ASKED_TO_JOIN:
        text = say("{name}'s request to join needs no answer any more.", name=name)
        if news.about and any(seat.user_id == news.about for seat in table.seats):
            text = say("{name} joins at the next deal.", name=name)
    elif news.kind in PROPOSALS.values():
        text = say("{name}'s proposal needs no answer from you any more.", name=name)
    elif news.kind is NewsKind.REMATCH:
        text = say("{name}'s offer of a rematch needs no answer from you any more.", name=name)
    else:
        text = say("There is nothing to answer here any more.")
    if not by_dm:
        return Screen(text)
    in_play = table.public and not table.status.over
    buttons = [*([position.hand_button(say, table)] if in_play else []), table_link(say, table)]
    return Screen(lines(text, f"-# {place_text(say, table.place)}"), rows=[buttons])
