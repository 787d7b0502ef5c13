"""The pieces of text that a tournament's public and private screens share."""

from collections.abc import Sequence

from bot.features.records.figures import MEDALS
from bot.features.tournaments.model import Outcome, Table, Tournament
from bot.features.tournaments.scoring import Row
from bot.games.naming import told_apart
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.names import channel_link, person_name, plain
from bot.render.screen import Button, action_id, facts

LONGEST_NAME = 40
"""A nickname has at most 32 characters, so only the username added to a shared one is ever cut."""

OUTCOMES = {
    Outcome.COMPLETED: translatable("Final standings"),
    Outcome.CUT_SHORT: translatable("Final standings. A later stage couldn't be seated."),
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
    )


def legend(say: RenderContext) -> str:
    """What the two numbers in the standings are."""
    return say("Points for places, then card points in brackets, which break ties.")


def table_address(tournament: Tournament, table: Table) -> str:
    """The link to a dealt table's thread."""
    return channel_link(tournament.place.guild_id, table.thread_id or 0)


def table_label(say: RenderContext, table: Table) -> str:
    """A table's name within its stage."""
    return say("Table {number}", number=table.number)


def standings_button(say: RenderContext, tournament: Tournament) -> Button:
    """The button that shows a person the whole standings, open at their own place."""
    return Button(say("Standings"), action_id("standings", tournament.id))
