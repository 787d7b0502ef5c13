"""Showing what a starting time means while the organiser types it."""

import asyncio
import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from discord.app_commands import Choice

from bot.commands.interaction.boundary import suggesting
from bot.commands.interaction.context import InteractionContext
from bot.features.tournaments.start_times import refusals
from bot.features.tournaments.start_times.labels import exact_text, start_label
from bot.features.tournaments.start_times.model import Start, clock_of, wall_time
from bot.features.tournaments.start_times.reading import read_start
from bot.render.context import RenderContext
from bot.render.refusals import explain

_LONGEST_CHOICE = 100
_USUAL_HOUR = 20
_EVENING_HOURS = (18, 19, 20, 21)
_EVENINGS_OFFERED = 7


@suggesting
async def suggest_starts(context: InteractionContext, typed: str) -> list[Choice[str]]:
    """The autocomplete of `starts`."""
    zone = context.person.time_zone
    found = await asyncio.to_thread(suggestions, context.say, typed, zone, context.now)
    return [Choice(name=label[:_LONGEST_CHOICE], value=value) for label, value in found]


def suggestions(
    say: RenderContext, typed: str, zone: str | None, now: float
) -> list[tuple[str, str]]:
    """Labels and values: what the text means or could mean, or else why it would be refused."""
    typed = typed.strip()[:_LONGEST_CHOICE]

    def offered(starts: list[Start]) -> list[tuple[str, str]]:
        found = []
        for start in starts:
            with suppress(refusals.StartRefusal):
                read_start(exact_text(start), zone, say.language, now)
                found.append((start_label(say.language, start), exact_text(start)))
        return found

    if not typed:
        today = datetime.fromtimestamp(now, clock_of(zone)).date()
        days = (today + timedelta(days=ahead) for ahead in range(_EVENINGS_OFFERED + 1))
        return offered([_at(day, _USUAL_HOUR, zone) for day in days])[:_EVENINGS_OFFERED]
    try:
        start = read_start(typed, zone, say.language, now)
    except refusals.StartRefusal as refusal:
        reason = re.sub(r"[`\\]", "", explain(say, refusal).splitlines()[0])
        return offered(_ways_to_finish(refusal)) or [(f"⚠️ {reason}", typed)]
    # A wait counts from when the command is sent.
    return [
        (start_label(say.language, start), typed if start.minute is None else exact_text(start))
    ]


def _ways_to_finish(refusal: refusals.StartRefusal) -> list[Start]:
    match refusal:
        case refusals.WhichStart(choices):
            return choices
        case refusals.NoTimeOfDay(date() as day, zone):
            return [_at(day, hour, zone) for hour in _EVENING_HOURS]
    return []


def _at(day: date, hour: int, zone: str | None) -> Start:
    return Start(wall_time(day, hour * 60, zone).timestamp(), zone, hour * 60)
