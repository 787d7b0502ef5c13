"""Why a hint or a review was refused."""

from dataclasses import dataclass

from bot.games.refusals import WAIT, WordedRefusal
from bot.locales import translatable


class NoHints(WordedRefusal):
    """Another person plays in this game, or everyone must play it unaided."""

    message = translatable(
        "This game has no hints. They are for playing alone against computers, "
        "outside the daily deal."
    )


class NotYourMatch(WordedRefusal):
    """The person had no seat in the match, or there is no such match."""

    message = translatable("You can only review a match that you played in.")


class StillPlaying(WordedRefusal):
    """The match is not over."""

    message = translatable("You can review this match when it is over.")


@dataclass
class ReviewSealed(WordedRefusal):
    """Other people may still be playing the same cards."""

    until: float

    message = (
        translatable(
            "Others are still playing these cards, so the review opens after today (UTC)."
        ),
        WAIT,
    )


class TooBusy(WordedRefusal):
    """The worker processes can't take the work just now."""

    message = translatable("I'm too busy to work that out just now. Please try again in a minute.")
