"""Why something can't be done to a tournament, with the words for each reason."""

from bot.features.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.games.refusals import WordedRefusal
from bot.locales import translatable

_READ_AS = translatable("I read it as: {time}")


class NoSuchTournament(WordedRefusal):
    message = "That tournament no longer exists."


class TournamentOver(WordedRefusal):
    message = "This tournament is over."


class AlreadyBegun(WordedRefusal):
    message = "This tournament has begun, so its sign-up is closed."


class AlreadyEntered(WordedRefusal):
    message = "You have already entered."


class NotEntered(WordedRefusal):
    message = "You aren't in this tournament."


class Removed(WordedRefusal):
    message = "A moderator removed you from this tournament."


class OrganiserOnly(WordedRefusal):
    message = "Only the organiser, or someone who can manage this server, can do that."


class NameMissing(WordedRefusal):
    message = "Give the tournament a name that people can see."


class NotATextChannel(WordedRefusal):
    message = (
        "A tournament's tables are threads, so open it in an ordinary text channel, and not in "
        "a thread, a forum, a voice channel or an announcement channel."
    )


class StartUnreadable(WordedRefusal):
    message = (
        "I can't find a time of day in `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class ZoneUnknown(WordedRefusal):
    message = (
        "I don't know your time zone. Set it with `/crazy8 settings`, or add it to the time, as "
        "in `friday 8pm UTC+2`."
    )


class MorningOrEvening(WordedRefusal):
    message = "That time could be morning or evening. Write it like `8:30pm`, `20:30` or `08:30`."


class DayOrMonth(WordedRefusal):
    message = "That date could be read two ways. Name the month, as in `5 June 8pm`."


class ClocksChange(WordedRefusal):
    message = "The clocks change then, so that time is skipped or comes twice. Choose another."


class StartHasPassed(WordedRefusal):
    time: float
    message = translatable("That time has passed."), " ", _READ_AS


class StartTooFar(WordedRefusal):
    time: float
    days: int
    message = translatable("A tournament must start within {days} days."), " ", _READ_AS


class TournamentFull(WordedRefusal):
    most: int = MOST_ENTRANTS
    message = "This tournament is full: it takes {most} people."


class TooFewEntrants(WordedRefusal):
    entered: int
    fewest: int = FEWEST_ENTRANTS
    message = "A tournament needs at least {fewest} people. Entered so far: {entered}."


class TooManyTournaments(WordedRefusal):
    most: int
    message = "A server can have {most} tournaments at once. Cancel one, or wait for one to end."


class CannotHost(WordedRefusal):
    permissions: tuple[str, ...]
    message = "To run a tournament in this channel I need {permissions}. Grant that, and try again."
