"""What a tournament's channel sees: the sign-up, which becomes the standings, and the podium."""

from babel.dates import format_timedelta

from bot.features.tournaments import scoring, stages, wording
from bot.features.tournaments.model import MOST_ENTRANTS, Table, Terms, Tournament
from bot.games.estimates import match_seconds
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

NAMES_SHOWN = 30
ROWS_SHOWN = 10
USUAL_TABLE = 4
TABLES_NAMED = 8
"""Up to so many tables are listed by name. More are listed by number, to fit one message."""


def main_message(say: RenderContext, tournament: Tournament) -> Screen:
    """The one message that is kept up to date."""
    if tournament.signing_up:
        return _sign_up(say, tournament)
    progress = lines(f"**{wording.progress(say, tournament)}**", _series_ends(say, tournament))
    if not tournament.stage:
        return Screen(panels=[Panel(wording.title(tournament), progress, Colour.QUIET)])
    leaders = _leaders(say, tournament, scoring.standings(tournament))
    colour = Colour.QUIET if tournament.outcome else Colour.FELT
    text = paragraphs((progress, leaders))
    panels = [Panel(wording.title(tournament), text, colour, footer=wording.legend(say))]
    buttons = [wording.standings_button(say, tournament)]
    if not tournament.outcome:
        panels.append(Panel(say("Tables"), _tables(say, tournament)))
        buttons += [_withdraw_button(say, tournament), _cancel_button(say, tournament)]
    return Screen(_warning(say, tournament), panels, [buttons])


def ending(say: RenderContext, tournament: Tournament) -> Screen | None:
    """The podium, or why there is none. None while it runs, and if nobody had entered."""
    if not (tournament.outcome and tournament.entrants):
        return None
    if tournament.has_result:
        return podium(say, tournament)
    why = facts(f"**{plain(tournament.terms.name)}**", wording.progress(say, tournament))
    return Screen(lines(why, _series_ends(say, tournament)))


def podium(say: RenderContext, tournament: Tournament) -> Screen:
    """The first three places of a tournament that has a result."""
    rows, names = scoring.podium(tournament), wording.entrant_names(say, tournament)
    name, winners = plain(tournament.terms.name), [row for row in rows if row.place == 1]
    verdict = (
        say("**{name}** wins **{tournament}**!", name=names[winners[0].index], tournament=name)
        if len(winners) == 1
        else say("**{tournament}** ends with first place shared.", tournament=name)
    )
    played = len({table.stage for table in tournament.tables if table.counts})
    footer = facts(
        say.plural("{count} player", "{count} players", len(tournament.entrants)),
        say.plural("{count} stage", "{count} stages", played),
    )
    text = lines(_leaders(say, tournament, rows), f"-# {wording.legend(say)}")
    panel = Panel(wording.title(tournament), text, Colour.GOLD, footer=footer)
    return Screen(verdict, [panel], [[wording.standings_button(say, tournament)]])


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
        _length(say, terms),
        start_time(say, terms.starts_at)
        if terms.starts_at
        else say("Starts when the organiser presses **Begin**."),
        say("Repeats every week.") if terms.weekly else None,
    )
    count = say("Entered ({count}/{most})", count=len(names), most=MOST_ENTRANTS)
    entered = lines(
        f"**{count}**", facts(*names[-NAMES_SHOWN:]), _more(say, len(names) - NAMES_SHOWN)
    )
    small_print = (
        say("It needs three people or more. Everyone plays in every stage."),
        say("Entering lets me DM you your hand and your turns."),
    )
    text = paragraphs((plan, entered, lines(*(f"-# {line}" for line in small_print))))
    full = len(names) >= MOST_ENTRANTS
    enter = Button(say("Enter"), action_id("enter", tournament.id), Style.BLUE, disabled=full)
    begin = Button(say("Begin"), action_id("begin", tournament.id), Style.GREEN)
    organiser = tournament.organiser_id
    return Screen(
        lines(
            say("Sign-up is open for **{tournament}**.", tournament=plain(terms.name)),
            "-# " + say("Organiser: {name}", name=mention(organiser)) if organiser else None,
        ),
        [Panel(wording.title(tournament), text)],
        [[enter, _withdraw_button(say, tournament)], [begin, _cancel_button(say, tournament)]],
    )


def _length(say: RenderContext, terms: Terms) -> str | None:
    """How long the stages would take if each waited only for an average table."""
    if (seconds := match_seconds(terms.setup, USUAL_TABLE, USUAL_TABLE)) is None:
        return None
    length = format_timedelta(round(seconds * terms.stages), threshold=2, locale=say.language)
    return say("Time to allow: {length} or more", length=length)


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
    if not (deadline := stages.gives_up_at(tournament)):
        return ""
    warning = say(
        "Discord won't let me open this stage's threads. I need **Create Public Threads** here, "
        "and room for more threads. If that isn't fixed in time, the tournament ends."
    )
    return f"⚠️ {warning} ⏳ {when(deadline)}"


def start_time(say: RenderContext, moment: float) -> str:
    """When a tournament starts, as a date and as a wait."""
    return facts(say("Start: {time}", time=when(moment, "F")), when(moment))


def _more(say: RenderContext, count: int) -> str | None:
    return say.plural("…and {count} more", "…and {count} more", count) if count > 0 else None


def _withdraw_button(say: RenderContext, tournament: Tournament) -> Button:
    return Button(say("Withdraw"), action_id("withdraw", tournament.id))


def _cancel_button(say: RenderContext, tournament: Tournament) -> Button:
    return Button(say("Cancel"), action_id("call-off", tournament.id))
