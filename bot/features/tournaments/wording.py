"""The pieces of text that a tournament's public and private screens share."""

from collections.abc import Sequence

from bot.features.records.figures import MEDALS
from bot.features.tournaments import estimates, scoring
from bot.features.tournaments.model import Outcome, Table, Tournament
from bot.features.tournaments.scoring import Row
from bot.games.naming import told_apart
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.names import channel_link, person_name, plain, when
from bot.render.screen import Button, Style, action_id, facts

LONGEST_NAME = 40
"""A nickname has at most 32 characters, so only the username added to a shared one is ever cut."""

OUTCOMES = {
    Outcome.COMPLETED: translatable("Final standings"),
    Outcome.CUT_SHORT: translatable("Final standings. A later stage couldn't be seated."),
    Outcome.INTERRUPTED: translatable(
        "Final standings. I was offline for too long, so the finished stages decide."
    ),
    Outcome.ON_HOLIDAY: translatable("Called off: too many of its entrants are on holiday."),
    Outcome.OFFLINE: translatable("Called off: I was offline when it should have been played."),
    Outcome.CANCELLED: translatable("Cancelled, with no result."),
    Outcome.TOO_FEW: translatable("Called off: fewer than three people entered."),
    Outcome.LAPSED: translatable("Called off: nobody began it within 30 days."),
    Outcome.DESERTED: translatable("Over, with no result: nobody played a whole round."),
    Outcome.NO_THREADS: translatable(
        "Called off: Discord wouldn't let me open threads for its tables."
    ),
    Outcome.CHANNEL_GONE: translatable("Called off: its channel is gone."),
}


def title(tournament: Tournament) -> str:
    """The heading of a panel."""
    return "🏆 " + plain(tournament.terms.name)


def entrant_names(say: RenderContext, tournament: Tournament) -> list[str]:
    """Every entrant's name, in the order in which they entered."""
    players = [entrant.player for entrant in tournament.entrants]
    names = told_apart([(one.name, one.username) if one else ("", "") for one in players])
    return [person_name(say, name[:LONGEST_NAME]) for name in names]


def progress(say: RenderContext, tournament: Tournament) -> str:
    """How far a tournament that has begun or ended has got."""
    if tournament.outcome:
        return say(OUTCOMES[tournament.outcome])
    return say("Stage {stage} of {stages}", stage=tournament.stage, stages=tournament.terms.stages)


def row_text(say: RenderContext, row: Row, names: Sequence[str], *, medal: bool) -> str:
    """One line of the standings. Nobody is ranked until someone has scored."""
    rank = MEDALS[row.place] if medal and row.place in MEDALS and row.points else f"`{row.place}`"
    ranked = row.place > 1 or row.points or row.card_points
    return facts(
        f"{rank} {names[row.index]}" if ranked else names[row.index],
        f"**{row.points}** ({row.card_points})",
        say("withdrawn") if row.entrant.withdrawn else None,
        say("used a moderator's powers") if row.entrant.moderated else None,
    )


def verdict(say: RenderContext, tournament: Tournament) -> str:
    """Who won a tournament that has ended, or why nobody did."""
    name = plain(tournament.terms.name)
    if not tournament.has_result:
        return facts(f"**{name}**", progress(say, tournament))
    winners = [row for row in scoring.podium(tournament) if row.place == 1]
    if len(winners) > 1:
        return say("**{tournament}** ends with first place shared.", tournament=name)
    winner = entrant_names(say, tournament)[winners[0].index]
    return say("**{name}** wins **{tournament}**!", name=winner, tournament=name)


def placing(say: RenderContext, place: int, points: int) -> str:
    """How one person did."""
    return say.plural(
        "Place {place} with {count} point", "Place {place} with {count} points", points, place=place
    )


def start_time(say: RenderContext, moment: float) -> str:
    """When a tournament starts, as a date and as a wait."""
    return facts(say("Start: {time}", time=when(moment, "F")), when(moment))


def wait(say: RenderContext, tables_left: int, ends_at: float) -> str:
    """How many tables a stage is waiting for, and for about how long."""
    return say.plural(
        "{count} table is still playing, and should finish {when}.",
        "{count} tables are still playing, and should finish {when}.",
        tables_left,
        when=when(ends_at),
    )


def legend(say: RenderContext, tournament: Tournament) -> str:
    """What the two numbers in the standings are."""
    rules = tournament.terms.setup.rules
    if rules.countdown:
        return say("Points for places, then rounds won in brackets, which break ties.")
    if rules.lowest_wins:
        return say(
            "Points for places, then in brackets the lead over each table's worst total, which "
            "breaks ties."
        )
    return say("Points for places, then card points in brackets, which break ties.")


def table_address(tournament: Tournament, table: Table) -> str:
    """The link to a dealt table's thread."""
    return channel_link(tournament.place.guild_id, table.thread_id or 0)


def message_address(tournament: Tournament, message_id: int) -> str:
    """The link to a tournament's sign-up or standings."""
    return f"{channel_link(tournament.place.guild_id, tournament.place.channel_id)}/{message_id}"


def table_label(say: RenderContext, table: Table) -> str:
    """A table's name within its stage."""
    return say("Table {number}", number=table.number)


def standings_button(say: RenderContext, tournament: Tournament) -> Button:
    """The button that shows a person the whole standings, open at their own place."""
    return Button(say("Standings"), action_id("standings", tournament.id))


def enter_button(label: str, tournament_id: int, *, full: bool = False) -> Button:
    """The button that enters a person, or takes back one who was withdrawn."""
    return Button(label, action_id("enter", tournament_id), Style.BLUE, disabled=full)


def withdraw_button(say: RenderContext, tournament: Tournament) -> Button:
    """The button that takes an entrant out."""
    return Button(say("Withdraw"), action_id("withdraw", tournament.id))


def cancel_button(say: RenderContext, tournament: Tournament) -> Button:
    """The organiser's button that asks whether to call the tournament off."""
    return Button(say("Cancel"), action_id("call-off", tournament.id))


def stage_wait(say: RenderContext, tournament: Tournament, now: float) -> str | None:
    """What a running stage is waiting for, once all its tables are dealt."""
    tables = tournament.stage_tables
    if tournament.outcome or any(table.undealt for table in tables):
        return None
    ends_at = estimates.stage_ends_at(tournament, now)
    return wait(say, sum(table.playing for table in tables), ends_at) if ends_at else None
