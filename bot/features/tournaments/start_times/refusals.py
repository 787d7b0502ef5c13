"""Why a starting time was refused."""

from datetime import date

from bot.features.tournaments.start_times.model import Start
from bot.games.refusals import WordedRefusal
from bot.locales import translatable

_READ_AS = translatable("I read it as: {time}")
_CHOICES = "\n", translatable("You can type one of these:"), "\n{listed}"


class StartRefusal(WordedRefusal):
    """The text means no moment, or more than one."""


class UnknownWord(StartRefusal):
    text: str
    """Already made safe to show."""
    message = (
        "I don't understand “{text}” in `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class StartUnclear(StartRefusal):
    message = (
        "I can't make one day and time of `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class NoTimeOfDay(StartRefusal):
    day: date | None
    zone: str | None
    message = (
        "I can't find a time of day in `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class ZoneUnknown(StartRefusal):
    message = (
        "I don't know your time zone. Set it with `/crazy8 settings`, or add it to the time, as "
        "in `friday 8pm UTC+2`."
    )


class ClocksChange(StartRefusal):
    message = "The clocks change then, so that time is skipped or comes twice. Choose another."


class WrongWeekday(StartRefusal):
    date: str
    message = "The weekday doesn't match the date, which is {date}. Give just one of them."


class WhichStart(StartRefusal):
    """The text has several meanings."""

    choices: list[Start]
    listed: str
    """The choices in words."""
    message = translatable("That could mean more than one time."), *_CHOICES


class MorningOrEvening(WhichStart):
    message = translatable("That time could be morning or evening."), *_CHOICES


class HourOrDay(WhichStart):
    message = translatable("A number alone could be an hour or a day."), *_CHOICES


class DayOrMonth(WhichStart):
    message = translatable("That date could be read two ways."), *_CHOICES


class WhichZone(WhichStart):
    message = translatable("That could mean more than one time zone."), *_CHOICES


class StartHasPassed(StartRefusal):
    time: float
    message = translatable("That time has passed."), "\n", _READ_AS


class StartTooFar(StartRefusal):
    time: float
    days: int
    message = translatable("A tournament must start within {days} days."), "\n", _READ_AS
