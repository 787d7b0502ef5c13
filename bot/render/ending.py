"""The end of a game: why it ended and the standings, for the channel and for each player."""

from collections.abc import Iterator
from itertools import pairwise

from bot.games.seats import Standing
from bot.games.status import Ending, Status
from bot.games.verdicts import NoGain
from bot.games.views import TableView
from bot.locales import translatable
from bot.render import scores, story, summaries
from bot.render.additions import Spot
from bot.render.context import RenderContext
from bot.render.hand import table_link
from bot.render.names import place_text, seat_name
from bot.render.offers import running_score
from bot.render.rules import house_rules_button
from bot.render.screen import (
    Button,
    Colour,
    Panel,
    Screen,
    Style,
    action_id,
    facts,
    in_rows,
    lines,
    paragraphs,
)

_CAUSES = {
    Ending.WALKOVER: translatable("Everyone else left the match."),
    Ending.CONCEDED: translatable("The match was conceded to the computer."),
    Ending.AGREED: translatable("The players agreed to end the match."),
    Ending.MODERATOR: translatable("A moderator ended the game."),
    Ending.ABANDONED: translatable("Everyone was away, so the match closed unfinished."),
    Ending.CHANNEL_GONE: translatable(
        "The game's channel is gone, or I was removed from its server."
    ),
    Ending.LAPSED: translatable("Nobody dealt in time, so the lobby closed."),
    Ending.DECLINED: translatable("The offer was declined."),
    Ending.EMPTY: translatable("Everyone left the lobby."),
}
_NOT_COUNTED = {
    NoGain.JOINED_LATE: translatable("Not counted: joined after the first deal."),
    NoGain.NEVER_MOVED: translatable("Not counted: made no move of their own in time."),
    NoGain.HELPED: translatable("No win: hints were used."),
    NoGain.ABSENT: translatable(
        "No win or rating: the computer made most of the choices, or held the seat at the end."
    ),
    NoGain.UNOPPOSED: translatable("No win or rating: no round was scored against another player."),
}


def closing(say: RenderContext, table: TableView, mentions: str) -> Screen:
    """The channel's last message about a game."""
    rematch = _rematch_button(say, table)
    onward = say.added_buttons(Spot.NEXT_BUTTONS, table) or [rematch]
    return Screen(
        lines(summaries.verdict(say, table), mentions and f"-# {mentions}"),
        [standings_panel(say, table)],
        [[*onward, *say.added_buttons(Spot.FINISHED_BUTTONS, table)]],
    )


def ending(say: RenderContext, table: TableView, seat: int | None, *, by_dm: bool) -> Screen:
    """What one player is told, with the last round if that is what ended the game."""
    verdict, what_next = summaries.verdict(say, table), say.added(Spot.WHAT_NEXT, table, seat)
    buttons = say.added_buttons(Spot.NEXT_BUTTONS, table, seat)
    may_offer = seat is not None and not table.seats[seat].removed and table.public
    if may_offer and table.kind.traits.rematches and table.ending is not Ending.CHANNEL_GONE:
        buttons += [] if table.place.is_private else [_rematch_button(say, table)]
    buttons += say.added_buttons(Spot.FINISHED_BUTTONS, table)
    last_round = table.recap if table.ending is Ending.TARGET else None
    if not (by_dm or table.place.is_private or table.missing_permissions):
        # The channel's own messages, right beside this one, have the hands and the standings.
        told = story.tell_ending(say, table, last_round, seat) if last_round else []
        return Screen(lines(*told, cause(say, table), verdict, what_next), rows=in_rows(buttons))
    panels = [summaries.round_panel(say, table, last_round, seat)] if last_round else []
    panels.append(standings_panel(say, table))
    if table.place.is_private:
        again = Button(say("Play again"), action_id("rematch", table.id), Style.GREEN, "🔁")
        return Screen(verdict, panels, [[again, house_rules_button(say, table.id), *buttons]])
    if by_dm and table.ending is not Ending.CHANNEL_GONE:
        buttons.append(table_link(say, table))
    text = lines(facts(verdict, place_text(say, table.place)), what_next)
    return Screen(text, panels, in_rows(buttons))


def standings_panel(say: RenderContext, table: TableView) -> Panel:
    """Why the game ended, and the final order with each rating change."""
    finished = table.status is Status.FINISHED
    scored = any(standing.total for standing in table.standings)
    # Before anyone has scored there is no order to show, only who won, left or was rated.
    order = [
        _standing(say, table, standing, placed=finished and scored)
        for standing in table.standings
        if finished or scored or table.scored_for_stage or any(v.counts for v in table.verdicts)
    ]
    title = say.added(Spot.STANDINGS_TITLE, table) or say("Final standings")
    score = running_score(say, table)
    small_print = (f"-# {line}" for line in explanations(say, table))
    return Panel(
        title if finished else say("Crazy Eights"),
        paragraphs((cause(say, table), lines(*order, *small_print), score and f"⚔️ **{score}**")),
        Colour.GOLD if finished else Colour.QUIET,
    )


def explanations(say: RenderContext, table: TableView) -> Iterator[str]:
    """What the standings would otherwise leave the reader to guess."""
    stayed = [standing for standing in table.standings if not table.seats[standing.seat].left]
    tie_broken = any(a.total == b.total and a.place != b.place for a, b in pairwise(stayed))
    if tie_broken and table.ending is Ending.TARGET:
        yield say("Equal totals are placed by who had fewer points left in hand over the match.")
    if any(seat.rating for seat in table.seats):
        yield say("Ratings compare only the people at the table, by their finishing order.")
    yield from say.added(Spot.STANDINGS_FOOTNOTE, table).splitlines()


def cause(say: RenderContext, table: TableView) -> str:
    """Why the game ended."""
    if table.ending is Ending.CALLED_OFF:
        return say.added(Spot.CALLED_OFF, table)
    if table.ending in _CAUSES:
        return say(_CAUSES[table.ending])
    return scores.why_over(say, table)


def _rematch_button(say: RenderContext, table: TableView) -> Button:
    label = say("Rematch") if table.public else say("Open a new table")
    return Button(label, action_id("rematch", table.id), Style.GREEN, "🔁")


def _standing(say: RenderContext, table: TableView, standing: Standing, *, placed: bool) -> str:
    seat = table.seats[standing.seat]
    name, rating = f"**{seat_name(say, seat)}**", None
    if placed:
        name = f"{'🏆' if standing.place == 1 else f'`{standing.place}`'} {name}"
    if seat.rating:
        before, after = seat.rating
        change = f"{after - before:+d}".replace("-", "−")
        rating = say("rating {rating} ({change})", rating=after, change=change)
    left = say("left") if seat.left else None
    earned = say.added(Spot.STANDING_NOTE, table, standing.seat)
    notes = facts(earned, rating, _verdict(say, table, standing.seat, earned=bool(earned)))
    return lines(
        facts(name, scores.total(say, table.rules, standing.total), left), notes and f"-# {notes}"
    )


def _verdict(say: RenderContext, table: TableView, seat: int, *, earned: bool) -> str | None:
    """Why a result is not what its place suggests. A note of points `earned` replaces it."""
    verdict = next((verdict for verdict in table.verdicts if verdict.seat == seat), None)
    if verdict is None:
        return None
    if not verdict.lost:
        said = earned or (table.seats[seat].left and table.seats[seat].competes)
        finished = table.status is Status.FINISHED and not said
        return say(_NOT_COUNTED[verdict.no_gain]) if finished and verdict.no_gain else None
    if table.seats[seat].moderated:
        return say("Counted as a loss, for using a moderator's powers.")
    return (
        say("Counted as a loss.") if table.status is not Status.FINISHED or table.hinted else None
    )
