"""Why a hint or a review was refused."""

from bot.games.refusals import WAIT, WordedRefusal
from bot.locales import translatable


class NoHints(WordedRefusal):
    message = (
        "This game has no hints. They are for playing alone against computers, "
        "outside the daily deal."
    )


class NotYourMatch(WordedRefusal):
    message = "You can only review a match that you played in."


class StillPlaying(WordedRefusal):
    message = "You can review this match when it is over."


class ReviewSealed(WordedRefusal):
    until: float
    message = (
        translatable(
            "Others are still playing these cards, so the review opens after today (UTC)."
        ),
        WAIT,
    )


class TooBusy(WordedRefusal):
    message = "I'm too busy to work that out just now. Please try again in a minute."
