"""Why something can't be done to a tournament, with the words for each reason."""

from dataclasses import dataclass

from bot.features.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.games.refusals import WordedRefusal
from bot.locales import translatable

_READ_AS = translatable("I read it as: {time}")


class NoSuchTournament(WordedRefusal):
    message = translatable("That tournament no longer exists.")


class TournamentOver(WordedRefusal):
    message = translatable("This tournament is over.")


class AlreadyBegun(WordedRefusal):
    message = translatable("This tournament has begun, so its sign-up is closed.")


class AlreadyEntered(WordedRefusal):
    message = translatable("You have already entered.")


class NotEntered(WordedRefusal):
    message = translatable("You aren't in this tournament.")


class Removed(WordedRefusal):
    message = translatable("A moderator removed you from this tournament.")


class OrganiserOnly(WordedRefusal):
    message = translatable(
        "Only the organiser, or someone who can manage this server, can do that."
    )


class NameMissing(WordedRefusal):
    message = translatable("Give the tournament a name that people can see.")


class NotATextChannel(WordedRefusal):
    message = translatable(
        "A tournament's tables are threads, so open it in an ordinary text channel, and not in "
        "a thread, a forum, a voice channel or an announcement channel."
    )


class StartUnreadable(WordedRefusal):
    message = translatable(
        "I can't find a time of day in `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class ZoneUnknown(WordedRefusal):
    message = translatable(
        "I don't know your time zone. Set it with `/crazy8 settings`, or add it to the time, as "
        "in `friday 8pm UTC+2`."
    )


class MorningOrEvening(WordedRefusal):
    message = translatable(
        "That time could be morning or evening. Write it like `8:30pm`, `20:30` or `08:30`."
    )


class DayOrMonth(WordedRefusal):
    message = translatable("That date could be read two ways. Name the month, as in `5 June 8pm`.")


class ClocksChange(WordedRefusal):
    message = translatable(
        "The clocks change then, so that time is skipped or comes twice. Choose another."
    )


@dataclass
class StartHasPassed(WordedRefusal):
    time: float

    message = translatable("That time has passed."), " ", _READ_AS


@dataclass
class StartTooFar(WordedRefusal):
    time: float
    days: int

    message = translatable("A tournament must start within {days} days."), " ", _READ_AS


@dataclass
class TournamentFull(WordedRefusal):
    most: int = MOST_ENTRANTS

    message = translatable("This tournament is full: it takes {most} people.")


@dataclass
class TooFewEntrants(WordedRefusal):
    entered: int
    fewest: int = FEWEST_ENTRANTS

    message = translatable(
        "A tournament needs at least {fewest} people. Entered so far: {entered}."
    )


@dataclass
class TooManyTournaments(WordedRefusal):
    most: int

    message = translatable(
        "A server can have {most} tournaments at once. Cancel one, or wait for one to end."
    )


@dataclass
class CannotHost(WordedRefusal):
    permissions: tuple[str, ...]

    message = translatable(
        "To run a tournament in this channel I need {permissions}. Grant that, and try again."
    )
