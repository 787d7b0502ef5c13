"""Reading when a tournament starts, as its organiser typed it. dateparser does the reading."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.features.tournaments import refusals
from bot.games.setup import DAY, MINUTE
from bot.locales import ENGLISH

FURTHEST_DAYS = 90

_DISCORD_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_BARE_MORNING = re.compile(r"(?<![\d:+-])(?:[1-9]|1[01])[:.]\d\d(?![\d:./]|\s*[ap]\.?m)", re.I)
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([/-]|\.(?=\d\d?\.))(\d\d?)(?![\d:])")
_NUMBER = re.compile(r"\d+")
_WHOLE_HOUR = re.compile(r"(?<=\d)\s*(?:h|uhr)(?!\w)", re.I)


class _Reading(NamedTuple):
    moment: datetime
    has_time_of_day: bool


def read_start(text: str, time_zone: str | None, language: str, now: float) -> float:
    """The moment that the text means. It takes a tenth of a second at first, so use a thread."""
    text = unicodedata.normalize("NFKC", text).strip()
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text):
        start = float(stamp[1])
    else:
        start = _Reader(time_zone, language, now).read(text)
    if start <= now - MINUTE:
        raise refusals.StartHasPassed(start)
    if start > now + FURTHEST_DAYS * DAY:
        raise refusals.StartTooFar(start, FURTHEST_DAYS)
    return start


class _Reader:
    def __init__(self, time_zone: str | None, language: str, now: float) -> None:
        self._zone = ZoneInfo(time_zone) if time_zone else None
        self._language, self._now = language.partition("_")[0], now
        self._local_now = datetime.fromtimestamp(int(now), self._zone or UTC).replace(tzinfo=None)

    def read(self, text: str) -> float:
        if (wait := self._duration(text)) is not None:
            return self._now + wait.total_seconds()
        readings = self._readings(text) or self._readings(_WHOLE_HOUR.sub(":00", text))
        if not readings:
            raise refusals.StartUnreadable
        # Other languages use the 24-hour clock and have one order for a date's numbers.
        if self._language == ENGLISH:
            _refuse_if_ambiguous(text)
        moments = [self._timestamp(reading) for reading in readings]
        return next((moment for moment in moments if moment > self._now), moments[0])

    def _duration(self, text: str) -> timedelta | None:
        """How long a wait such as "in 2 hours" is. It needs no time zone."""
        second = timedelta(seconds=1)
        reading, later = self._parse(text), self._parse(text, shift=second)
        if not reading or not later or later.moment - reading.moment != second:
            return None
        # "Tonight at 9" also moves with the clock, because the library ignores its 9.
        altered = (self._parse(other) for other in _with_each_number_changed(text))
        if any(other and other.moment == reading.moment for other in altered):
            return None
        zeroed = self._parse(_NUMBER.sub("0", text))
        if reading.has_time_of_day or (zeroed and zeroed.moment == self._local_now):
            return reading.moment.replace(tzinfo=None) - self._local_now or None
        return None

    def _readings(self, text: str) -> list[datetime]:
        """This week's meaning and the next one's, so that "friday 8pm" on a Friday is today."""
        day = timedelta(days=1)
        current, future = self._parse(text, prefer="current_period"), self._parse(text)
        tomorrow = self._parse(text, prefer="current_period", shift=day)
        # On a month's last day, the library puts a bare "8pm" that has passed in the wrong month.
        if current and tomorrow and future != current and tomorrow.moment == current.moment + day:
            future = tomorrow
        return [one.moment for one in (current, future) if one and one.has_time_of_day]

    def _parse(
        self, text: str, prefer: str = "future", shift: timedelta = timedelta()
    ) -> _Reading | None:
        from dateparser import DateDataParser

        settings: Any = {
            "RELATIVE_BASE": self._local_now + shift,
            "PREFER_DATES_FROM": prefer,
            "RETURN_TIME_AS_PERIOD": True,
        }
        languages = list(dict.fromkeys((self._language, ENGLISH)))
        parser = DateDataParser(languages, use_given_order=True, settings=settings)
        found = parser.get_date_data(text)
        return _Reading(found.date_obj, found.period == "time") if found.date_obj else None

    def _timestamp(self, moment: datetime) -> float:
        zone: tzinfo | None = moment.tzinfo or self._zone
        if zone is None:
            raise refusals.ZoneUnknown
        first, second = (moment.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
        if first != second:
            raise refusals.ClocksChange
        return first


def _with_each_number_changed(text: str) -> list[str]:
    found = _NUMBER.finditer(text)
    return [f"{text[: n.start()]}{int(n[0]) ^ 1}{text[n.end() :]}" for n in found]


def _refuse_if_ambiguous(text: str) -> None:
    if _BARE_MORNING.search(text):
        raise refusals.MorningOrEvening
    if date := _NUMERIC_DATE.search(text):
        first, second = int(date[1]), int(date[3])
        if first != second and max(first, second) <= 12:
            raise refusals.DayOrMonth
