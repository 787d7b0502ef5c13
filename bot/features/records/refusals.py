"""Why a request for records is refused, in the words of the reply."""

from dataclasses import dataclass

from bot.games.refusals import WordedRefusal
from bot.locales import translatable


@dataclass
class NoSuchSeason(WordedRefusal):
    """The server has not reached that season."""

    number: int

    message = translatable("This server is only in season {number}.")


@dataclass
class NoSuchMatch(WordedRefusal):
    """The match does not exist, or is not one that the reader may see."""

    number: int

    message = translatable("I have no match #{number} here. `/crazy8 history` lists them.")


class MembersUnknown(WordedRefusal):
    """Discord did not say in time whether a season's leaders are still in the server."""

    message = translatable(
        "Discord couldn't tell me whether the leaders are still in this server, so the season "
        "is still open. Try again in a minute."
    )


class StillSealed(WordedRefusal):
    """Others may yet play the same cards."""

    message = translatable(
        "Others are still playing these cards, so the transcript opens after today (UTC)."
    )
