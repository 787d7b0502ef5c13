"""The phrases that a starting time is made of, such as a weekday, a date or a wait."""

import re
from collections.abc import Callable
from datetime import timedelta, timezone
from functools import cache

from babel import Locale

from bot.features.tournaments.start_times import words
from bot.features.tournaments.start_times.parts import Parts, WrittenDate
from bot.locales import ENGLISH
from bot.zones.search import read_offset
from bot.zones.spelling import key
from bot.zones.times import HALF_PAST, Period, time_reader

_FIXED = {
    words.SMALL_WORDS: Parts(),
    words.THE_DAY: Parts(),
    words.TODAY: Parts(days_ahead=0),
    words.TONIGHT: Parts(days_ahead=0, period=Period((*range(16, 24), *range(4)))),
    words.TOMORROW: Parts(days_ahead=1),
    words.DAY_AFTER_TOMORROW: Parts(days_ahead=2),
    words.THIS: Parts(is_next=False),
    words.NEXT: Parts(is_next=True),
    words.THIS_WEEK: Parts(weeks_ahead=0),
    words.NEXT_WEEK: Parts(weeks_ahead=1),
}
_PUNCTUATION = r"[-–—,.;:!()·、。]"
_FARTHEST_OFFSET = timedelta(hours=14)
_Read = Callable[[re.Match[str]], Parts | None]


class Phrases:
    """The phrases of English and one other language. Get them from `phrases_of`."""

    def __init__(self, language: str) -> None:
        self._language, self._times = language, time_reader(language)
        self._weekdays, self._months = words.weekdays(language), words.months(language)
        self._units = words.units(language)
        small, the, ordinal, in_, one, and_, half = (
            words.listed(ways, language)
            for ways in (
                *(words.SMALL_WORDS, words.THE_DAY, words.ORDINAL),
                *(words.IN, words.ONE, words.AND, HALF_PAST),
            )
        )
        weekday, month = rf"(?P<weekday>{self._weekdays.pattern})", self._months.pattern
        number = r"(?P<day>\d\d?)"
        day, year = rf"{number}(?:[\s-]*{ordinal}|\.)?", r"(?P<year>20\d\d)"
        gap = rf"[\s,.-]*(?:{small}\s*)?"
        # `1.30 hours` is not read, since it is hardly meant as 78 minutes.
        count, unit = r"\d{1,5}(?:[.,](?:5|25|75))?", self._units.pattern
        wait = (
            rf"(?:(?P<count>{count})|{one})?\s*(?<![a-z])(?P<unit>{unit})"
            rf"(?:[\s,]*(?:{and_}\s*)?(?P<more>\d\d?)\s*(?P<lesser>{unit})?|\s*(?P<half>{half}))?"
        )
        rules: list[tuple[str, _Read]] = [
            (_PUNCTUATION, lambda found: Parts()),
            (self._times.pattern, self._time),
            (self._times.periods.pattern, self._period),
            (weekday, lambda found: Parts(weekday=self._weekdays[found[0]])),
            (rf"{weekday}[\s,]*{number}\.?", self._date),
            (rf"{the}\s*{day}", self._date),
            (rf"{number}[\s-]*{ordinal}", self._date),
            (rf"{day}{gap}(?P<month>{month})(?:{gap}{year})?", self._date),
            (rf"(?P<month>{month}){gap}{day}(?:{gap}{year})?", self._date),
            (rf"{year}{gap}(?P<month>{month}){gap}{day}", self._date),
            (r"(\d\d?|\d{4})([/-]|\. ?)(\d\d?)(?:\2(\d\d?|\d{4}))?", self._numeric_date),
            (rf"{in_}\s*{wait}(?:\s*{in_})?", self._wait),
            (rf"{wait}\s*(?<![a-z]){in_}", self._wait),
            (r"(?:utc|gmt|\+).*", _offset),
        ]
        self._rules = [(re.compile(pattern), read) for pattern, read in rules]
        self._fixed = [(re.compile(words.listed(w, language)), p) for w, p in _FIXED.items()]
        self._plain_wait = re.compile(rf"(?=\d|{one}\s){wait}")
        self.wait_word = re.compile(f"{in_}|{unit}")
        """Matches a word that is known, but means nothing without the rest of a wait."""
        days = "|".join((self._weekdays.pattern, words.listed(words.TOMORROW, language)))
        self.compound_start = rf"(?:{days})(?={self._times.periods.pattern}\b)"
        """Matches the day in one word that holds a day and a part of it, such as `Freitagabend`."""

    def read(self, phrase: str) -> list[Parts]:
        """Everything that the whole of a folded phrase can mean."""
        matches = ((pattern.fullmatch(phrase), read) for pattern, read in self._rules)
        found = [parts for match, read in matches if match and (parts := read(match))]
        return found + [parts for pattern, parts in self._fixed if pattern.fullmatch(phrase)]

    def read_plain_wait(self, text: str) -> Parts | None:
        """A wait without its "in", such as `90 minutes`. It must be all that was typed."""
        found = self._plain_wait.fullmatch(text)
        return self._wait(found) if found else None

    def _time(self, found: re.Match[str]) -> Parts | None:
        time = self._times.time_in(found)
        return Parts(time=time) if time else None

    def _period(self, found: re.Match[str]) -> Parts | None:
        # These belong to the number before them.
        if key(found[0]) in ("am", "pm"):
            return None
        return Parts(period=self._times.periods[found[0]])

    def _date(self, found: re.Match[str]) -> Parts | None:
        weekday, month, year = map(found.groupdict().get, ("weekday", "month", "year"))
        date = WrittenDate(
            int(found["day"]), self._months[month] if month else None, int(year) if year else None
        )
        return Parts(dates=(date,), weekday=self._weekdays[weekday] if weekday else None)

    def _numeric_date(self, found: re.Match[str]) -> Parts | None:
        first, second = int(found[1]), int(found[3])
        order = Locale.parse(self._language).date_formats["short"].pattern
        if found[4] and (len(found[1]) == 4 or order.startswith("y")):
            date = WrittenDate(int(found[4]), second, _full_year(found[1]))
            return Parts(dates=(date,), year_first=True)
        year = _full_year(found[4]) if found[4] else None
        dates = [WrittenDate(first, second, year), WrittenDate(second, first, year)]
        if order.index("M") < order.index("d"):
            dates.reverse()
        possible = [date for date in dates if 1 <= date.day <= 31 and 1 <= (date.month or 0) <= 12]
        # English is written in both orders, and every other language in one.
        meant = possible if self._language == ENGLISH else possible[:1]
        return Parts(dates=tuple(meant)) if meant else None

    def _wait(self, found: re.Match[str]) -> Parts | None:
        unit = self._units[found["unit"]]
        wait = unit * float((found["count"] or "1").replace(",", "."))
        if found["lesser"]:
            wait += self._units[found["lesser"]] * int(found["more"])
        elif found["more"] or found["half"]:
            if unit != timedelta(hours=1):
                return None
            wait += timedelta(minutes=int(found["more"] or 30))
        return Parts(wait=wait) if wait else None


@cache
def phrases_of(language: str) -> Phrases:
    """The phrases that someone who uses the bot in this language may type."""
    return Phrases(language)


def _offset(found: re.Match[str]) -> Parts | None:
    offset = read_offset(found[0])
    if offset is None or abs(offset) > _FARTHEST_OFFSET:
        return None
    return Parts(zones=(str(timezone(offset)),))


def _full_year(typed: str) -> int:
    return int(typed) if len(typed) == 4 else 2000 + int(typed)
