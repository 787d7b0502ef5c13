"""Why a request for records is refused, in the words of the reply."""

from dataclasses import dataclass

from bot.render.context import RenderContext
from bot.render.refusals import WordedRefusal


@dataclass
class NoSuchSeason(WordedRefusal):
    """The server has not reached that season."""

    running: int

    def words(self, say: RenderContext) -> str:
        return say("This server is only in season {number}.", number=self.running)


@dataclass
class NoSuchMatch(WordedRefusal):
    """The match does not exist, or is not one that the reader may see."""

    game_id: int

    def words(self, say: RenderContext) -> str:
        return say(
            "I have no match #{number} here. `/crazy8 history` lists them.", number=self.game_id
        )


class MembersUnknown(WordedRefusal):
    """Discord did not say in time whether a season's leaders are still in the server."""

    def words(self, say: RenderContext) -> str:
        return say(
            "Discord couldn't tell me whether the leaders are still in this server, so the season "
            "is still open. Try again in a minute."
        )


class StillSealed(WordedRefusal):
    """Others may yet play the same cards."""

    def words(self, say: RenderContext) -> str:
        return say(
            "Others are still playing these cards, so the transcript opens after today (UTC)."
        )
