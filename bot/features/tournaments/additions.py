"""What a tournament adds to the screens of its tables."""

from bot.features.tournaments import wording
from bot.games.kinds import Kind
from bot.games.seats import StageResult
from bot.games.views import TableView
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, action_id, lines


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


def _title(say: RenderContext, table: TableView, seat: int | None) -> str:
    return say("Result of this table")


def _moderating(say: RenderContext, table: TableView, seat: int | None) -> str:
    return "-# " + say("A moderator who removes someone or ends a table scores nothing.")


def _result(table: TableView, seat: int | None) -> StageResult | None:
    return None if seat is None else table.seats[seat].stage_result


def _points(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if seat is None or not (result := _result(table, seat)):
        return None
    if result.moderated:
        return say("No tournament points: used a moderator's powers.")
    if table.seats[seat].mostly_absent and not table.seats[seat].forfeits:
        return say("No tournament points: the computer made most of the choices.")
    return say.plural("+{count} tournament point", "+{count} tournament points", result.points)


def _withdrawn(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    scored = [(one, one.stage_result) for one in table.seats if one.stage_result]
    if not (out := [seat_name(say, one) for one, it in scored if one.forfeits and not it.plays_on]):
        return None
    return say(
        "Withdrawn from the tournament, for leaving or never moving: {names}.",
        names=say.all_of(out),
    )


def _order(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    results = (table.seats[standing.seat].stage_result for standing in table.standings)
    points = [result.points for result in results if result and not result.moderated]
    if points == sorted(points, reverse=True):
        return None
    return say("For tournament points, those who were present place above those who weren't.")


def _what_next(say: RenderContext, table: TableView, seat: int | None) -> str | None:
    if not (result := _result(table, seat)):
        return None
    if result.may_return:
        return say("You are withdrawn from the tournament. **Come back** seats you again.")
    if not result.next_at:
        return say("I'll send you your hand for the next stage.") if result.plays_on else None
    return lines(
        wording.wait(say, result.tables_left, result.next_at),
        say("I'll send you your hand for the next stage.")
        if result.plays_on
        else say("I'll tell you how the tournament ends."),
    )


def _come_back(say: RenderContext, table: TableView, seat: int | None) -> Button | None:
    result = _result(table, seat)
    welcome = result and result.may_return
    return wording.enter_button(say("Come back"), table.part_of) if welcome else None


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
        (Spot.STANDINGS_FOOTNOTE, _order),
        (Spot.STANDINGS_FOOTNOTE, _withdrawn),
        (Spot.STANDINGS_TITLE, _title),
        (Spot.MODERATING_WARNING, _moderating),
        (Spot.WHAT_NEXT, _what_next),
        (Spot.NEXT_BUTTONS, _come_back),
        (Spot.NEXT_BUTTONS, _standings),
    )
]
