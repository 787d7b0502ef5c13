"""The ways into a solo game, and back to one."""

from bot.games.views import TableView
from bot.render import position, scores
from bot.render.confirmation import confirmation
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, Screen, Style, action_id, facts, lines


def play_alone_button(say: RenderContext, source: str, *arguments: object) -> Button:
    """The button whose route is named `alone:<source>`, after where its rules come from."""
    return Button(say("Play alone"), action_id("alone", source, *arguments), emoji="🤖")


def introduction(say: RenderContext, *, by_dm: bool) -> str:
    """The note above a solo game's first hand."""
    if by_dm:
        return "-# " + say("This game has no clock, so play whenever you like.")
    return "-# " + say(
        "Only you see this game. It has no clock, and `/crazy8 hand` brings it back."
    )


def go_on_or_begin_again(say: RenderContext, table: TableView, again_id: str) -> Screen:
    """The question for someone who asks for a solo game and has one, which is `table`."""
    standing = None
    if public := table.public:
        totals = (
            f"{seat_name(say, s)}: {scores.short_total(say, public, n)}"
            for n, s in enumerate(table.seats)
        )
        standing = "-# " + facts(position.round_name(say, public), *totals)
    at_stake = any(seat.competes for seat in table.seats)
    text = lines(
        say("You already have a solo game. Go on with it, or begin again?"),
        say("Beginning again gives it up, which counts as a loss.") if at_stake else None,
        standing,
    )
    return confirmation(say, text, say("Begin again"), again_id, go_on_button(say, table))


def go_on_button(say: RenderContext, table: TableView) -> Button:
    """Shows the player their hand, after any moves that the computers have yet to make."""
    return Button(say("Go on"), action_id("hand", table.id), Style.GREEN)


def free_at(say: RenderContext, moment: float) -> str:
    """When a table against computers will let another game have its channel."""
    return "-# " + position.timed(say("Unless its player moves, the channel is free again"), moment)


def went_private(say: RenderContext, table: TableView) -> Screen:
    """What is left in the channel of a table that gave way."""
    name = seat_name(say, next(seat for seat in table.seats if not seat.level))
    text = say("**{name}**'s match against the computer goes on privately.", name=name)
    return Screen(text, rows=[[position.hand_button(say, table)]])
