"""Reading when a tournament starts, as its organiser typed it.

`parser` finds every way to account for the whole text, and `meanings` turns each into moments.
`reading` accepts the text only if one moment is left, so nothing is ever guessed.
"""


def read_start(text: str, time_zone: str | None, language: str, now: float) -> float:
    """Only the moment of `reading.read_start`."""
    from bot.features.tournaments.start_times import reading

    return reading.read_start(text, time_zone, language, now).moment
