"""The daily deal in words: how it begins, and its result for the player and for a channel."""

from dataclasses import replace
from datetime import UTC, datetime

from babel.dates import format_date

from bot.features.daily.model import Record, Result, end_of
from bot.games.kinds import Kind
from bot.games.status import Ending
from bot.games.views import TableView
from bot.render import position, summaries
from bot.render.additions import Addition, Spot
from bot.render.context import RenderContext
from bot.render.names import seat_name
from bot.render.screen import Button, Colour, Panel, Screen, action_id, facts, lines, paragraphs
from bot.render.sharing import share_button


def introduction(say: RenderContext) -> str:
    """The note above the first hand."""
    return "📅 " + say(
        "Everyone gets these two rounds today, and one attempt. "
        "Your score is your points less the computer's."
    )


def result_screen(
    say: RenderContext, table: TableView, seat: int, result: Result, now: float
) -> Screen:
    """The player's own result, below how the last round ended."""
    totals = table.public.totals if table.public else ()
    points = facts(
        *(
            f"{seat_name(say, sitter)}: {summaries.points(say, total)}"
            for sitter, total in zip(table.seats, totals, strict=False)
        )
    )
    elsewhere = None
    if result.rank is None and now < end_of(result.day):
        elsewhere = "-# " + say("In a server, `/crazy8 daily` shows your place and lets you share.")
    small_print = lines(f"-# {points}", elsewhere, _next(say, result.day, now))
    text = paragraphs((lines(*_figures(say, result)), small_print))
    last_round = [summaries.round_panel(say, table, recap, seat) for recap in table.recaps[-1:]]
    sharing = [share_button(say, "daily", result.day)] if result.rank else []
    return Screen(
        panels=[*last_round, Panel(_title(say, result.day), text, Colour.GOLD)],
        rows=[
            [*sharing, *say.added_buttons(Spot.FINISHED_BUTTONS, table), _fresh_cards(say, table)]
        ],
    )


def unfinished_screen(say: RenderContext, table: TableView, day: int, now: float) -> Screen:
    """What is left of an attempt that was given up, or ran out of time."""
    why = (
        say("You gave up this deal, so it has no score.")
        if table.ending is Ending.CONCEDED
        else say("This deal closed before you finished it, so it has no score.")
    )
    panel = Panel(_title(say, day), lines(why, _next(say, day, now)), Colour.QUIET)
    return Screen(panels=[panel], rows=[[_fresh_cards(say, table)]])


def shared_screen(say: RenderContext, result: Result) -> Screen:
    """A result for everyone to see. A `Result` holds no card."""
    invitation = "-# " + say("`/crazy8 daily` deals everyone the same cards each day.")
    text = lines(*_figures(say, result), invitation)
    return Screen(panels=[Panel(_title(say, result.day), text, Colour.GOLD)])


def last_review(say: RenderContext, table: TableView) -> list[Button]:
    """What an earlier deal's own result would offer now, which is its review if it has one."""
    offered = say.added_buttons(Spot.FINISHED_BUTTONS, table)[:1]
    return [replace(button, label=say("Review the last deal")) for button in offered]


def stats_section(say: RenderContext, record: Record) -> str:
    """The daily deal's part of a person's own statistics."""
    totals = record.totals
    streak = _streak(say, totals.streak) if totals.streak else None
    return lines(
        "**" + say("Daily deal") + "**",
        facts(
            streak,
            say.plural("Best streak: {count} day", "Best streak: {count} days", totals.best_streak),
        ),
        facts(
            say.plural("{count} deal finished", "{count} deals finished", totals.finished),
            say("Average: {score}", score=_signed(round(totals.score_sum / totals.finished))),
            say("Best: {score}", score=_signed(totals.best_score)),
        ),
        say("Latest scores: {scores}", scores=", ".join(map(_signed, record.latest_scores))),
    )


def _streak(say: RenderContext, days: int) -> str:
    return "🔥 " + say.plural("Streak: **{count}** day", "Streak: **{count}** days", days)


def _next_deal(say: RenderContext, day: int) -> str:
    """When the day after this one begins."""
    return "-# " + position.timed(say("Next deal"), end_of(day))


def _next(say: RenderContext, day: int, now: float) -> str:
    if now < end_of(day):
        return _next_deal(say, day)
    return "-# " + say("That day is over. `/crazy8 daily` deals today's cards.")


def _title(say: RenderContext, day: int) -> str:
    date = datetime.fromtimestamp(end_of(day) - 1, UTC).date()
    return "📅 " + facts(say("Daily deal"), format_date(date, locale=say.language))


def _figures(say: RenderContext, result: Result) -> list[str | None]:
    if result.hard_score is None:
        hard = say("The hard computer is still playing the same cards.")
    else:
        hard = say("Hard computer, same cards: **{score}**", score=_signed(result.hard_score))
    place = None
    if rank := result.rank:
        place = "🏅 " + say(
            "Place in this server today: **{place}** of {count}",
            place=rank.place,
            count=rank.out_of,
        )
    score = say("Score: {score}", score=_signed(result.score))
    return [f"### {score}", f"🤖 {hard}", place, _streak(say, result.streak)]


def _signed(score: int) -> str:
    return f"{score:+d}".replace("-", "−") if score else "0"


def _fresh_cards(say: RenderContext, table: TableView) -> Button:
    return Button(say("Play alone"), action_id("rematch", table.id), emoji="🤖")


def _giving_up(say: RenderContext, table: TableView, seat: int | None) -> str:
    return say("Give up the daily deal? It is your one attempt, and will have no score.")


ADDITIONS = (
    Addition(Spot.TITLE, lambda say, table, seat: say("Daily deal"), [Kind.DAILY]),
    Addition(Spot.LEAVING_QUESTION, _giving_up, [Kind.DAILY]),
)
