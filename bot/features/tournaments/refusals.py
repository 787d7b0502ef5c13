"""Why something can't be done to a tournament, with the words for each reason."""

from bot.features.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from bot.games.refusals import WordedRefusal


class NoSuchTournament(WordedRefusal):
    message = "That tournament no longer exists."


class TournamentOver(WordedRefusal):
    message = "This tournament is over."


class AlreadyBegun(WordedRefusal):
    message = "This tournament has already begun."


class LastStage(WordedRefusal):
    message = "This tournament is in its last stage, so it is too late to enter."


class NotInItsChannel(WordedRefusal):
    message = "Only people who can see a tournament's channel can enter it."


class NotChecked(WordedRefusal):
    message = "I couldn't look you up in that server just now. Please try again."


class TooManyOnHoliday(WordedRefusal):
    message = "Too many of the entrants are on holiday: it takes three who can play now."


class AlreadyEntered(WordedRefusal):
    message = "You have already entered."


class NotEntered(WordedRefusal):
    message = "You aren't in this tournament."


class Removed(WordedRefusal):
    message = "A moderator removed you from this tournament."


class ThreadKept(WordedRefusal):
    message = "This thread is kept for a tournament's next stage. Start your game somewhere else."


class OrganiserOnly(WordedRefusal):
    message = "Only the organiser, or someone who can manage this server, can do that."


class NameMissing(WordedRefusal):
    message = "Give the tournament a name that people can see."


class NotATextChannel(WordedRefusal):
    message = (
        "A tournament's tables are threads, so open it in an ordinary text channel, and not in "
        "a thread, a forum, a voice channel or an announcement channel."
    )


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
