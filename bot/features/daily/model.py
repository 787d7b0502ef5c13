"""The rules of the daily deal. A day is numbered from the Unix epoch, and runs in UTC."""

import hmac
from dataclasses import dataclass

from bot.features.daily.streaks import Totals
from bot.games import solo
from bot.games.game import Game
from bot.games.kinds import Kind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import DAY, HOUR, HouseRules, Setup
from engine.auto_play import AutoPlay
from engine.match import Match
from engine.opponents import Level

OPPONENT = Level.NORMAL
"""It uses neither chance nor a worker process, so it always answers the same play the same way."""
SETUP = Setup("classic", house=HouseRules(rounds=2), auto_play=AutoPlay.OFF)
PLAYER_SEAT, COMPUTER_SEAT = 0, 1
LATE_FINISH_SECONDS = HOUR
"""How long after midnight a deal that was begun in time can still be finished."""
MOST_IGNORED_REMINDERS = 3


@dataclass(frozen=True)
class Attempt:
    """One person's try at one day's deal."""

    day: int
    game_id: int
    score: int | None
    """None until both rounds are played, and for ever if they never are."""


@dataclass(frozen=True)
class Rank:
    """A place among those in a server who have finished today's deal. Equal scores share one."""

    place: int
    out_of: int


@dataclass(frozen=True)
class Result:
    """How an attempt went. It holds no card, so it is safe to show to anyone."""

    day: int
    score: int
    hard_score: int | None
    """What `hard` scored with the same cards, once that has been worked out."""
    rank: Rank | None
    """None in a DM, and once the day is over."""
    streak: int


@dataclass(frozen=True)
class Record:
    """All of a person's finished deals."""

    totals: Totals
    """Its streak is 0 once it is too late to add to it."""
    latest_scores: tuple[int, ...]
    """Newest first."""


def day_at(moment: float) -> int:
    """The day that a time falls in."""
    return int(moment // DAY)


def end_of(day: int) -> float:
    """The midnight that ends a day."""
    return (day + 1) * DAY


def deal(place: Place, player: Player, day: int, seed: str, now: float) -> Game:
    """A person's game with a day's cards. The deal passes on, so each side leads one round."""
    game = solo.deal(place, player, SETUP, [OPPONENT], seed, now)
    game.kind, game.part_of = Kind.DAILY, day
    game.sealed_until, game.closes_at = end_of(day), end_of(day) + LATE_FINISH_SECONDS
    return game


def score_of(match: Match) -> int:
    """The player's points less the computer's."""
    return match.totals[PLAYER_SEAT] - match.totals[COMPUTER_SEAT]


def mark_of(seed: str, user_id: int) -> str:
    """Stands for a person on one day. It can't be matched with their mark of any other day."""
    return hmac.digest(seed.encode(), str(user_id).encode(), "sha256").hex()[:16]
