"""Accepting a starting time only if it has one meaning."""

import re
from contextlib import suppress

from bot.features.tournaments.start_times import refusals
from bot.features.tournaments.start_times.labels import start_label
from bot.features.tournaments.start_times.meanings import Organiser, meanings
from bot.features.tournaments.start_times.model import Start
from bot.features.tournaments.start_times.parser import parse
from bot.features.tournaments.start_times.parts import Parts
from bot.games.setup import DAY, MINUTE
from bot.locales import ENGLISH
from bot.zones.search import zones_named
from bot.zones.spelling import tidy
from bot.zones.times import Written

FURTHEST_DAYS = 90
_MOST_CHOICES = 6

_DISCORD_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_ISO_8601 = re.compile(
    r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::00(?:\.0+)?)?(?:(Z)|([+-][01]\d:?\d\d))?"
)


def read_start(text: str, time_zone: str | None, language: str, now: float) -> Start:
    """The start that the text means. The first call reads word lists, so use a thread."""
    text = tidy(text)
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text):
        start = Start(float(stamp[1]), time_zone)
    else:
        start = _only_meaning(_without_iso_marks(text), Organiser(language, time_zone, now))
    if refusal := _out_of_range(start, now):
        raise refusal
    return start


def _out_of_range(start: Start, now: float) -> refusals.StartRefusal | None:
    if start.moment <= now - MINUTE:
        return refusals.StartHasPassed(start.moment)
    if start.moment > now + FURTHEST_DAYS * DAY:
        return refusals.StartTooFar(start.moment, FURTHEST_DAYS)
    return None


def _without_iso_marks(text: str) -> str:
    if not (found := _ISO_8601.fullmatch(text)):
        return text
    day, time, utc, offset = found.groups()
    return f"{day} {time} UTC{offset or ''}" if utc or offset else f"{day} {time}"


def _only_meaning(text: str, organiser: Organiser) -> Start:
    now = organiser.now
    ways = parse(text, organiser.language, lambda name: zones_named(name, organiser.zone, now))
    read = _likeliest(_sensible(ways, organiser), organiser.language)
    by_moment = {
        start.moment: start for way in read for start in reversed(meanings(way, organiser))
    }
    starts = [by_moment[moment] for moment in sorted(by_moment)]
    if len(starts) == 1 and not any(map(_has_only_a_number, read)):
        return starts[0]
    choices = [start for start in starts if not _out_of_range(start, now)][:_MOST_CHOICES]
    if not choices:
        return starts[0]
    listed = "\n".join(f"`{start_label(organiser.language, start)}`" for start in choices)
    raise _question(read, starts)(choices, listed)


def _question(ways: list[Parts], starts: list[Start]) -> type[refusals.WhichStart]:
    """The refusal that names why there are several meanings."""
    if any(map(_has_only_a_number, ways)):
        return refusals.HourOrDay
    if len({start.zone for start in starts}) > 1:
        return refusals.WhichZone
    if any(len(set(parts.dates or ())) > 1 for parts in ways):
        return refusals.DayOrMonth
    minutes = {start.minute for start in starts}
    if len(minutes) > 1 and None not in minutes:
        return refusals.MorningOrEvening
    return refusals.WhichStart


def _sensible(ways: set[Parts], organiser: Organiser) -> list[Parts]:
    """The ways that give one day and time. If none does, this refuses with the likeliest reason."""
    sensible: list[Parts] = []
    reason: refusals.StartRefusal = refusals.StartUnclear()
    for parts in sorted(ways, key=repr):
        try:
            # These two don't make a way to read the text less likely, and are raised later.
            with suppress(refusals.ZoneUnknown, refusals.ClocksChange):
                meanings(parts, organiser)
            sensible.append(parts)
        except refusals.NoTimeOfDay as refusal:
            # `12.06` and `5 June 2027` are dates that lack a time, and not 12:06 and 20:27.
            if parts.dates:
                raise
            reason = refusal
        except refusals.WrongWeekday as refusal:
            reason = refusal
        except refusals.StartUnclear:
            continue
    if not sensible:
        raise reason
    return sensible


def _likeliest(ways: list[Parts], language: str) -> list[Parts]:
    """Set aside the ways to read a text that nobody would mean."""

    def rank(parts: Parts) -> tuple[bool, bool, bool]:
        # `20h` is a time of day wherever it is the usual way to write one.
        is_evening = language != ENGLISH and parts.time is not None and 12 < parts.time.hour < 24
        # `mañana 9:00` is tomorrow, though the word also means the morning.
        has_day = parts.names_a_day or not any(way.days_ahead for way in ways)
        return not _has_only_a_number(parts), has_day, is_evening and not parts.names_a_day

    best = max(map(rank, ways))
    return [parts for parts in ways if rank(parts) == best]


def _has_only_a_number(parts: Parts) -> bool:
    time = parts.time
    return time is not None and time.written is Written.NUMBER and time.period is None
