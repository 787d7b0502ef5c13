"""What a use case says has happened. `bot.outbox.planning` decides who is told.

A change that only needs to show on the table needs no event.
"""

from dataclasses import dataclass

from bot.games.news import News
from bot.games.recaps import Recap


class Event:
    """Something that happened in a game. Events last for one change, and are not stored."""


@dataclass(frozen=True)
class PersonalEvent(Event):
    """Something that concerns one person."""

    user_id: int


class TableOpened(Event):
    """The game is new."""


class TableRequested(Event):
    """Someone asked to see the table at the bottom of the channel."""


class MovedInChannel(Event):
    """A player made their move in the game's channel, and not by DM."""


@dataclass(frozen=True)
class ClockSetBack(Event):
    """The system clock went back, so every stored time is this much too late."""

    seconds: float


class RoundDealt(Event):
    """Everyone has new cards."""


@dataclass(frozen=True)
class RoundScored(Event):
    """A round is over."""

    recap: Recap


class GameEnded(Event):
    """The game is over, with or without a result."""


class TurnWaiting(PersonalEvent):
    """The game is waiting for a person who is not at the table."""


class LookedAway(PersonalEvent):
    """A person at the table didn't move in time, so no longer counts as being there."""


class TimeRunningOut(PersonalEvent):
    """A person has a quarter of their turn's time left."""


class WentAway(PersonalEvent):
    """A person missed so many turns that the computer now holds their seat."""


class WentPrivate(PersonalEvent):
    """A table against computers has given up its channel, and goes on for its player alone."""


@dataclass(frozen=True)
class Reported(Event):
    """Something happened that people should hear of, though it is nobody's turn."""

    news: News


class PersonForgotten(PersonalEvent):
    """A person deleted their data, so nothing may name them any more."""
