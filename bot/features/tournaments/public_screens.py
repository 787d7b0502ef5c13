"""What a tournament's channel sees: the sign-up, which becomes the standings, and the podium."""

from dataclasses import replace

from babel.dates import format_timedelta

from bot.features.tournaments import estimates, mishaps, scoring, wording
from bot.features.tournaments.model import MOST_ENTRANTS, Table, Tournament
from bot.render.context import RenderContext
from bot.render.names import mention, plain, when
from bot.render.rules import PACE_TIMES, rule_set_name
from bot.render.screen import (
    Button,
    Colour,
    Panel,
    Screen,
    Style,
    action_id,
    facts,
    lines,
    paragraphs,
)
from bot.render.terms import changes_line

NAMES_SHOWN = 30
ROWS_SHOWN = 10
TABLES_NAMED = 8
"""Up to so many tables are listed by name. More are listed by number, to fit one message."""


def main_message(say: RenderContext, tournament: Tournament, now: float) -> Screen:
    """The one message that is kept up to date."""
    if tournament.signing_up:
        return _sign_up(say, tournament)
    progress = lines(f"**{wording.progress(say, tournament)}**", _series_ends(say, tournament))
    if not tournament.stage:
        return Screen(panels=[Panel(wording.title(tournament), progress, Colour.QUIET)])
    leaders = _leaders(say, tournament, scoring.standings(tournament))
    colour = Colour.QUIET if tournament.outcome else Colour.FELT
    text = paragraphs((progress, leaders))
    panels = [
        Panel(wording.title(tournament), text, colour, footer=wording.legend(say, tournament))
    ]
    rows = [[wording.standings_button(say, tournament)]]
    if not tournament.outcome:
        tables = lines(_tables(say, tournament), wording.stage_wait(say, tournament, now))
        panels.append(Panel(say("Tables"), tables))
        if tournament.takes_entries:
            rows[0].append(wording.enter_button(say("Enter late"), tournament.id))
        rows.append(
            [wording.withdraw_button(say, tournament), wording.cancel_button(say, tournament)]
        )
    return Screen(_warning(say, tournament), panels, rows)


def ending(say: RenderContext, tournament: Tournament) -> Screen | None:
    """The podium, or why there is none. None while it runs, and if nobody had entered."""
    if not (tournament.outcome and tournament.entrants):
        return None
    if tournament.has_result:
        return podium(say, tournament)
    return Screen(lines(wording.verdict(say, tournament), _series_ends(say, tournament)))


def podium(say: RenderContext, tournament: Tournament) -> Screen:
    """The first three places of a tournament that has a result."""
    played = len({table.stage for table in tournament.tables if table.counts})
    footer = facts(
        say.plural("{count} player", "{count} players", len(tournament.entrants)),
        say.plural("{count} stage", "{count} stages", played),
    )
    text = lines(
        _leaders(say, tournament, scoring.podium(tournament)),
        f"-# {wording.legend(say, tournament)}",
    )
    panel = Panel(wording.title(tournament), text, Colour.GOLD, footer=footer)
    return Screen(
        wording.verdict(say, tournament), [panel], [[wording.standings_button(say, tournament)]]
    )


def _leaders(say: RenderContext, tournament: Tournament, rows: list[scoring.Row]) -> str:
    names, medal = wording.entrant_names(say, tournament), tournament.has_result
    shown = (wording.row_text(say, row, names, medal=medal) for row in rows[:ROWS_SHOWN])
    return lines(*shown, _more(say, len(rows) - ROWS_SHOWN))


def _sign_up(say: RenderContext, tournament: Tournament) -> Screen:
    terms, names = tournament.terms, wording.entrant_names(say, tournament)
    rounds = terms.setup.rules.rounds or 0
    plan = lines(
        facts(f"**{rule_set_name(say, terms.setup)}**", say(PACE_TIMES[terms.setup.pace])),
        facts(
            say.plural("{count} stage", "{count} stages", terms.stages),
            say.plural("{count} round a stage", "{count} rounds a stage", rounds),
        ),
        changes_line(say, replace(terms.setup, house=terms.setup.house.without_length())),
        _length(say, tournament),
        wording.start_time(say, terms.starts_at)
        if terms.starts_at
        else say("Starts when the organiser presses **Begin**."),
        _repeats(say, tournament),
    )
    count = say("Entered ({count}/{most})", count=len(names), most=MOST_ENTRANTS)
    entered = lines(
        f"**{count}**", facts(*names[-NAMES_SHOWN:]), _more(say, len(names) - NAMES_SHOWN)
    )
    small_print = (
        say("It needs three people or more. Everyone plays in every stage."),
        say("Entering lets me DM you a reminder, your turns and your result."),
    )
    text = paragraphs((plan, entered, lines(*(f"-# {line}" for line in small_print))))
    full = len(names) >= MOST_ENTRANTS
    enter = wording.enter_button(say("Enter"), tournament.id, full=full)
    explain = Button(say("How it works"), action_id("tournament-rules", tournament.id))
    begin = Button(say("Begin"), action_id("begin", tournament.id), Style.GREEN)
    organiser = tournament.organiser_id
    return Screen(
        lines(
            say("Sign-up is open for **{tournament}**.", tournament=plain(terms.name)),
            "-# " + say("Organiser: {name}", name=mention(organiser)) if organiser else None,
        ),
        [Panel(wording.title(tournament), text)],
        [
            [enter, wording.withdraw_button(say, tournament), explain],
            [begin, wording.cancel_button(say, tournament)],
        ],
    )


def _length(say: RenderContext, tournament: Tournament) -> str:
    seconds = round(estimates.whole_seconds(tournament))
    # A high threshold keeps the smaller unit: "100 minutes" and "20 days", not "2 hours".
    length = format_timedelta(seconds, threshold=3, locale=say.language)
    return say("Time to allow: about {length}", length=length)


def _repeats(say: RenderContext, tournament: Tournament) -> str | None:
    if not tournament.terms.weekly:
        return None
    if tournament.terms.setup.pace.spans_nights:
        return say("Repeats on the same day of the week, once this one has ended.")
    return say("Repeats every week.")


def _series_ends(say: RenderContext, tournament: Tournament) -> str | None:
    stops = tournament.outcome and tournament.terms.weekly and not tournament.repeats
    return say("It won't repeat.") if stops else None


def _tables(say: RenderContext, tournament: Tournament) -> str:
    tables = tournament.stage_tables

    def link(table: Table) -> str:
        label = wording.table_label(say, table) if len(tables) <= TABLES_NAMED else table.number
        return f"[{label}]({wording.table_address(tournament, table)})"

    finished = [link(table) for table in tables if table.thread_id and table.scores]
    playing = [link(table) for table in tables if table.playing]
    return lines(
        say("**Playing:** {tables}", tables=", ".join(playing)) if playing else None,
        say("**Finished:** {tables}", tables=", ".join(finished)) if finished else None,
        None if playing and not any(t.undealt for t in tables) else say("Seating the tables…"),
    )


def _warning(say: RenderContext, tournament: Tournament) -> str:
    if tournament.threads_at and not tournament.blocked_since:
        return "⏳ " + say(
            "Discord limits how fast I can open threads. The other tables are dealt {when}.",
            when=when(tournament.threads_at),
        )
    if not (deadline := mishaps.gives_up_at(tournament)):
        return ""
    warning = say(
        "Discord won't let me open this stage's threads. I need **Create Public Threads** here, "
        "and room for more threads. If that isn't fixed in time, the tournament ends."
    )
    return f"⚠️ {warning} ⏳ {when(deadline)}"


def _more(say: RenderContext, count: int) -> str | None:
    return say.plural("…and {count} more", "…and {count} more", count) if count > 0 else None
