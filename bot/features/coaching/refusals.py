"""Why a hint or a review was refused."""

from dataclasses import dataclass

from bot.render.context import RenderContext
from bot.render.names import when
from bot.render.refusals import WordedRefusal


class NoHints(WordedRefusal):
    """Another person plays in this game, or everyone must play it unaided."""

    def words(self, say: RenderContext) -> str:
        return say(
            "This game has no hints. They are for playing alone against computers, "
            "outside the daily deal."
        )


class NotYourMatch(WordedRefusal):
    """The person had no seat in the match, or there is no such match."""

    def words(self, say: RenderContext) -> str:
        return say("You can only review a match that you played in.")


class StillPlaying(WordedRefusal):
    """The match is not over."""

    def words(self, say: RenderContext) -> str:
        return say("You can review this match when it is over.")


@dataclass
class ReviewSealed(WordedRefusal):
    """Other people may still be playing the same cards."""

    until: float

    def words(self, say: RenderContext) -> str:
        text = say("Others are still playing these cards, so the review opens after today (UTC).")
        return f"{text} ⏳ {when(self.until)}"


class TooBusy(WordedRefusal):
    """The worker processes can't take the work just now."""

    def words(self, say: RenderContext) -> str:
        return say("I'm too busy to work that out just now. Please try again in a minute.")
