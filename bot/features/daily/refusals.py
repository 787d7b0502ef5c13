"""Why the daily deal was refused."""

from dataclasses import dataclass

from bot.features.daily.screens import next_deal
from bot.render.context import RenderContext
from bot.render.refusals import WordedRefusal
from bot.render.screen import lines


@dataclass
class AttemptUsed(WordedRefusal):
    """The person has had this day's cards, and has since deleted their data."""

    day: int

    def words(self, say: RenderContext) -> str:
        return lines(say("You've had your one attempt at today's deal."), next_deal(say, self.day))


class NothingToShare(WordedRefusal):
    """The person has no score for that day."""

    def words(self, say: RenderContext) -> str:
        return say("You have no result for that day. `/crazy8 daily` deals today's cards.")
