"""Why a request for records is refused, in the words of the reply."""

from bot.games.refusals import WordedRefusal


class NoSuchSeason(WordedRefusal):
    number: int
    message = "This server is only in season {number}."


class NoSuchMatch(WordedRefusal):
    number: int
    message = "I have no match #{number} here. `/crazy8 history` lists them."


class MembersUnknown(WordedRefusal):
    message = (
        "Discord couldn't tell me whether the leaders are still in this server, so the season "
        "is still open. Try again in a minute."
    )


class StillSealed(WordedRefusal):
    message = "Others are still playing these cards, so the transcript opens after today (UTC)."
