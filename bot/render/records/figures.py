"""The figures and paging buttons that the reports share."""

from collections.abc import Callable

from babel.numbers import format_percent

from bot.render.screen import Button
from bot.render.summaries import MEDALS
from bot.render.voice import Voice
from bot.tables.records.books import Tally

Link = Callable[[int, str], str]
"""Gives the custom id for a page. Two buttons may lead to one page, so each adds its own word."""


def rank_mark(rank: int) -> str:
    """A medal, or the rank as a number."""
    return MEDALS.get(rank) or f"`{rank}`"


def points_text(say: Voice, points: int) -> str:
    """So many points."""
    return say.plural("{count} point", "{count} points", points)


def wins_text(say: Voice, tally: Tally) -> str:
    """The wins out of the matches played."""
    return say.plural(
        "{count} win out of {matches}",
        "{count} wins out of {matches}",
        tally.wins,
        matches=tally.matches,
    )


def share_text(say: Voice, tally: Tally) -> str:
    """The share of matches won."""
    return format_percent(tally.wins / tally.matches, locale=say.language)


def facts(*parts: str | None) -> str:
    """The parts that are there, on one line."""
    return " · ".join(part for part in parts if part)


def page_text(say: Voice, page: int, pages: int) -> str | None:
    """Which page this is, if there are several."""
    return say("Page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else None


def page_buttons(say: Voice, link: Link, page: int, *, more: bool) -> list[Button]:
    """Previous and Next, if there is another page."""
    if not page and not more:
        return []
    return [
        Button(say("Previous"), link(max(0, page - 1), "back"), disabled=not page),
        Button(say("Next"), link(page + 1, "on"), disabled=not more),
    ]
