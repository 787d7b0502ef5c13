"""Ranks, wins and servers as text, for boards, stats and history."""

from babel.numbers import format_percent

from bot.features.records.results.tallies import Tally
from bot.render.context import RenderContext
from bot.render.names import plain

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def rank_mark(rank: int, *, earned: bool = True) -> str:
    """A medal if one was earned, or else the rank as a number."""
    return (earned and MEDALS.get(rank)) or f"`{rank}`"


def wins_text(say: RenderContext, tally: Tally) -> str:
    """The wins out of the matches played."""
    return say.plural(
        "{count} win out of {matches}",
        "{count} wins out of {matches}",
        tally.wins,
        matches=tally.matches,
    )


def share_text(say: RenderContext, tally: Tally) -> str:
    """The share of matches won."""
    return format_percent(tally.wins / tally.matches, locale=say.language)


def where_text(say: RenderContext, server_name: str | None) -> str:
    """A line of small print that names the server that a report covers, or says that all count."""
    if server_name is None:
        return "-# " + say("Every server, and your DMs")
    return "-# " + (plain(server_name) or say("This server"))
