"""Whom an ended match counts for, in which place, and who may gain by it.

A match is at stake for whoever `Seat.competes`. For them a loss always counts, and a win counts
if they earned it themselves.
"""

from dataclasses import dataclass
from enum import StrEnum

from bot.games import results
from bot.games.game import Game
from bot.games.seats import Seat, Standing
from bot.games.status import Ending, Status


class NoGain(StrEnum):
    """Why a person can't gain a win or rating from a match."""

    JOINED_LATE = "joined_late"
    NEVER_MOVED = "never_moved"
    """They made no move before the computer took their seat."""
    UNFINISHED = "unfinished"
    HELPED = "helped"
    """They took a hint, or used a moderator's powers."""
    ABSENT = "absent"
    """The computer made most of their choices, or held their seat at the end."""
    UNOPPOSED = "unopposed"
    """The others left before a round was scored, or had nothing at stake."""


@dataclass(frozen=True)
class Verdict:
    """What a match means for one person."""

    seat: int
    place: int
    """Among all the seats, so a match that a computer wins is nobody's win."""
    total: int
    no_gain: NoGain | None
    """None if they may gain."""
    lost: bool
    """Whether it goes on their record as a loss."""

    @property
    def counts(self) -> bool:
        """Whether it goes on their record at all."""
        return self.lost or self.no_gain is None


def verdicts(game: Game) -> tuple[Verdict, ...]:
    """A verdict for each person who had cards, best first. There are none until the game ends."""
    standings = results.standings(game) if game.status.over else ()
    return tuple(_verdict(game, s) for s in standings if game.seats[s.seat].level is None)


def _verdict(game: Game, standing: Standing) -> Verdict:
    seat, place = game.seats[standing.seat], standing.place
    abandoned = game.ending is Ending.ABANDONED
    if seat.moderated or (abandoned and len(game.starters) == 1):
        # Walking away from a match against computers is conceding it.
        lost, place = True, len(game.dealt_seats)
    elif game.status is Status.FINISHED:
        lost = place > 1
    else:
        lost = bool(seat.left) or (abandoned and results.is_behind(game, standing.seat))
    no_gain = _why_no_gain(game, seat)
    return Verdict(standing.seat, place, standing.total, no_gain, lost and seat.competes)


def _why_no_gain(game: Game, seat: Seat) -> NoGain | None:
    if not seat.competes:
        return NoGain.JOINED_LATE if seat.late else NoGain.NEVER_MOVED
    if game.status is not Status.FINISHED:
        return NoGain.UNFINISHED
    if game.hinted or seat.moderated:
        return NoGain.HELPED
    if seat.mostly_absent or not seat.present:
        return NoGain.ABSENT
    rivals = sum(other.competes for other in game.seats) - 1
    contested = rivals and game.match.checkpoint.round_number > 1
    return NoGain.UNOPPOSED if game.ending is Ending.WALKOVER and not contested else None
