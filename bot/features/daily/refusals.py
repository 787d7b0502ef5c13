"""Why the daily deal was refused."""

from dataclasses import dataclass

from bot.games.refusals import WordedRefusal
from bot.locales import translatable


@dataclass
class AttemptUsed(WordedRefusal):
    """The person has had this day's cards, and has since deleted their data."""

    until: float

    message = (
        translatable("You've had your one attempt at today's deal."),
        "\n-# ",
        translatable("Next deal"),
        " · {until}",
    )


class NothingToShare(WordedRefusal):
    """The person has no score for that day."""

    message = translatable("You have no result for that day. `/crazy8 daily` deals today's cards.")
