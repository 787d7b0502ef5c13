"""Why the daily deal was refused."""

from bot.games.refusals import WordedRefusal
from bot.locales import translatable


class AttemptUsed(WordedRefusal):
    """The person has had this day's cards, and has since deleted their data."""

    until: float
    message = (
        translatable("You've had your one attempt at today's deal."),
        "\n-# ",
        translatable("Next deal"),
        " · {until}",
    )


class ReminderNeedsDms(WordedRefusal):
    message = (
        "A reminder comes by DM. Turn on **Turns by DM** in `/crazy8 settings`, and ask again."
    )


class NothingToShare(WordedRefusal):
    message = "You have no result for that day. `/crazy8 daily` deals today's cards."
