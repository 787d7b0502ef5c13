"""What a tournament adds to the screens of its tables."""

from bot.games.kinds import Kind
from bot.games.views import TableView
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, action_id


def _warning(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if seat is None or not table.seats[seat].forfeits:
        return None
    return "⚠️ " + say("Make a move in this match to stay in the tournament.")


def _leaving(say: RenderContext, table: TableView, seat: int | None) -> str:
    return say(
        "Leave this match? You place last with no points, and are withdrawn from the tournament."
    )


def _ended_early(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    text = say("The match ended early. The tournament scores it as it stood.")
    return text if table.scored_for_stage else None


def _points(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if seat is None or not (result := table.seats[seat].stage_result):
        return None
    return say.plural("+{count} tournament point", "+{count} tournament points", result.points)


def _withdrawn(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if not (out := [seat_name(say, one) for one in table.seats if one.forfeits]):
        return None
    return say(
        "Withdrawn from the tournament, for leaving or never moving: {names}.",
        names=say.all_of(out),
    )


def _next_stage(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if seat is None or not (result := table.seats[seat].stage_result) or not result.plays_on:
        return None
    return say("The next stage is dealt when every table has finished. I'll send you your hand.")


def _standings(say: RenderContext, table: TableView, seat: int | None) -> Button:
    return Button(say("Tournament standings"), action_id("standings", table.part_of))


ADDITIONS = [
    Addition(spot, draw, [Kind.TOURNAMENT])
    for spot, draw in (
        (Spot.HAND_WARNING, _warning),
        (Spot.LEAVING_QUESTION, _leaving),
        (Spot.CALLED_OFF, lambda say, *_: say("The tournament ended before this match did.")),
        (Spot.UNFINISHED_VERDICT, _ended_early),
        (Spot.STANDING_NOTE, _points),
        (Spot.STANDINGS_FOOTNOTE, _withdrawn),
        (Spot.WHAT_NEXT, _next_stage),
        (Spot.NEXT_BUTTONS, _standings),
    )
]
