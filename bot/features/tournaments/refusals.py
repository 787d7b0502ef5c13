"""Why something can't be done to a tournament, with the words for each reason."""

from dataclasses import dataclass
from typing import ClassVar

from bot.features.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.locales import translatable
from bot.render.context import RenderContext
from bot.render.names import when
from bot.render.position import PERMISSION_NAMES
from bot.render.refusals import WordedRefusal


class _Fixed(WordedRefusal):
    message: ClassVar[str]

    def words(self, say: RenderContext) -> str:
        return say(self.message)


class NoSuchTournament(_Fixed):
    message = translatable("That tournament no longer exists.")


class TournamentOver(_Fixed):
    message = translatable("This tournament is over.")


class AlreadyBegun(_Fixed):
    message = translatable("This tournament has begun, so its sign-up is closed.")


class AlreadyEntered(_Fixed):
    message = translatable("You have already entered.")


class NotEntered(_Fixed):
    message = translatable("You aren't in this tournament.")


class Removed(_Fixed):
    message = translatable("A moderator removed you from this tournament.")


class OrganiserOnly(_Fixed):
    message = translatable(
        "Only the organiser, or someone who can manage this server, can do that."
    )


class NameMissing(_Fixed):
    message = translatable("Give the tournament a name that people can see.")


class NotATextChannel(_Fixed):
    message = translatable(
        "A tournament's tables are threads, so open it in an ordinary text channel, and not in "
        "a thread, a forum, a voice channel or an announcement channel."
    )


class StartUnreadable(_Fixed):
    message = translatable(
        "I can't find a time of day in `starts`. Try `friday 8pm`, `tomorrow 20:30` or "
        "`in 2 hours`."
    )


class ZoneUnknown(_Fixed):
    message = translatable(
        "I don't know your time zone. Set it with `/crazy8 settings`, or add it to the time, as "
        "in `friday 8pm UTC+2`."
    )


class MorningOrEvening(_Fixed):
    message = translatable(
        "That time could be morning or evening. Write it like `8:30pm`, `20:30` or `08:30`."
    )


class DayOrMonth(_Fixed):
    message = translatable("That date could be read two ways. Name the month, as in `5 June 8pm`.")


class ClocksChange(_Fixed):
    message = translatable(
        "The clocks change then, so that time is skipped or comes twice. Choose another."
    )


@dataclass
class StartHasPassed(WordedRefusal):
    start: float

    def words(self, say: RenderContext) -> str:
        return say("That time has passed.") + " " + _read_as(say, self.start)


@dataclass
class StartTooFar(WordedRefusal):
    start: float
    most_days: int

    def words(self, say: RenderContext) -> str:
        text = say("A tournament must start within {days} days.", days=self.most_days)
        return f"{text} {_read_as(say, self.start)}"


class TournamentFull(WordedRefusal):
    def words(self, say: RenderContext) -> str:
        return say("This tournament is full: it takes {most} people.", most=MOST_ENTRANTS)


@dataclass
class TooFewEntrants(WordedRefusal):
    entered: int

    def words(self, say: RenderContext) -> str:
        return say(
            "A tournament needs at least {fewest} people. Entered so far: {entered}.",
            fewest=FEWEST_ENTRANTS,
            entered=self.entered,
        )


@dataclass
class TooManyTournaments(WordedRefusal):
    most: int

    def words(self, say: RenderContext) -> str:
        return say(
            "A server can have {most} tournaments at once. Cancel one, or wait for one to end.",
            most=self.most,
        )


@dataclass
class CannotHost(WordedRefusal):
    permissions: tuple[str, ...]

    def words(self, say: RenderContext) -> str:
        names = [f"**{say(PERMISSION_NAMES[name])}**" for name in self.permissions]
        return say(
            "To run a tournament in this channel I need {permissions}. Grant that, and try again.",
            permissions=say.all_of(names),
        )


def _read_as(say: RenderContext, start: float) -> str:
    return say("I read it as: {time}", time=when(start, "F"))
