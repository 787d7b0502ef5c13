"""What a moderator is asked before ending a game or removing a player, and told afterwards."""

from collections.abc import Sequence

from bot.games.views import TableView
from bot.render.additions import Spot
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import person_name, seat_name
from bot.render.screen import Button, Panel, Screen, action_id, facts, in_rows, lines
from bot.render.second_tap import GuardedScreen

MOST_TABLES = 5
"""With more, the longest names might not fit one embed."""


def which_table(say: RenderContext, tables: Sequence[TableView]) -> Screen:
    """Ask which of the games in a channel and its threads is meant."""
    shown = tables[:MOST_TABLES]
    more = say("For any other, use this command in its thread.") if tables[len(shown) :] else None
    listed = lines(*(_name(say, table) for table in shown), more)
    buttons = [Button(_number(say, table), action_id("admin-end", table.id)) for table in shown]
    return GuardedScreen(
        panels=[Panel(say("Which game do you mean?"), listed)], rows=in_rows(buttons)
    )


def ending_question(
    say: RenderContext, table: TableView, own_seat: int | None, *, forfeits: bool
) -> Screen:
    """The game by its number, place and players, and what ending it would cost the moderator."""
    question = lines(
        say("End this game, with no result?"),
        _name(say, table),
        _cost(say) if forfeits else None,
        say.added(Spot.MODERATING_WARNING, table, own_seat),
    )
    return confirmation(say, question, say("End the game"), action_id("admin-end:sure", table.id))


def removal_question(
    say: RenderContext, table: TableView, own_seat: int | None, user_id: int
) -> Screen:
    """The question for a moderator who is playing against the person."""
    question = lines(
        say("Remove {name} from this match?", name=_person(say, table, user_id)),
        _cost(say),
        say.added(Spot.MODERATING_WARNING, table, own_seat),
    )
    target = action_id("admin-remove", table.id, user_id)
    return confirmation(say, question, say("Remove them"), target)


def removed(say: RenderContext, before: TableView, own_seat: int | None, user_id: int) -> Screen:
    """Who was removed, given the table as it was before."""
    text = say("{name} is out of the game.", name=_person(say, before, user_id))
    warning = say.added(Spot.MODERATING_WARNING, before, own_seat)
    return Screen(lines(facts(text, f"<#{before.place.channel_id}>"), warning))


def _cost(say: RenderContext) -> str:
    return "⚠️ " + say(
        "You're playing in it, so it would count as your loss. Another moderator can do this at "
        "no cost."
    )


def _number(say: RenderContext, table: TableView) -> str:
    return say("Match #{number}", number=table.id)


def _name(say: RenderContext, table: TableView) -> str:
    players = (seat_name(say, seat) for seat in table.seats)
    return facts(f"**{_number(say, table)}**", f"<#{table.place.channel_id}>", *players)


def _person(say: RenderContext, table: TableView, user_id: int) -> str:
    names = {seat.user_id: seat.name for seat in table.seats}
    names |= {player.id: player.name for player in table.guests.requests}
    return person_name(say, names.get(user_id, ""))
