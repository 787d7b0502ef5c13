"""The results of a match that has ended, as `bot.games.verdicts` decides them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.features.records.history.score_sheet import RoundScore
from bot.games.game import Game
from bot.games.seats import Seat
from bot.games.setup import Setup
from bot.games.verdicts import verdicts


class OpponentKind(StrEnum):
    """Whom a match was played against. It is people if at least two competed."""

    PEOPLE = "people"
    COMPUTERS = "computers"


@dataclass(frozen=True)
class Result:
    """How a match ended for one person."""

    seat: int
    user_id: int | None
    place: int
    """Among all the seats, so a match that a computer wins is nobody's win."""
    points: int
    best_round: int
    counts: bool = True
    """If not, nothing is recorded: the person is only an opponent for the others' ratings."""
    may_gain: bool = True
    """If not, their rating can only fall."""

    @property
    def won(self) -> bool:
        """Whether the match went to this person."""
        return self.place == 1


def is_for_the_boards(setup: Setup, seats: Sequence[Seat]) -> bool:
    """Against computers, only a named set that was begun alone is.

    Anything else could be chosen to suit, or be called off with the help of an idle friend.
    """
    began = sum(not (seat.level or seat.late) for seat in seats)
    return sum(seat.competes for seat in seats) > 1 or (began == 1 and setup.is_named_set)


def outcome(game: Game, rounds: Sequence[RoundScore]) -> tuple[OpponentKind, list[Result]]:
    """Whom the match was played against, and a result for each person who competed."""
    rules = game.match.checkpoint.rules
    points = rules.points_earned(game.match.totals)
    rounds = rounds if rules.winner_collects else ()

    def scores(number: int) -> bool:
        seat = game.seats[number]
        return not (rules.countdown or game.hinted or seat.moderated or seat.mostly_absent)

    results = [
        Result(
            verdict.seat,
            game.seats[verdict.seat].user_id,
            verdict.place,
            points[verdict.seat] if scores(verdict.seat) else 0,
            max((one.points[verdict.seat] for one in rounds if scores(verdict.seat)), default=0),
            verdict.counts,
            may_gain=verdict.no_gain is None,
        )
        for verdict in verdicts(game)
        if game.seats[verdict.seat].competes
    ]
    return OpponentKind.PEOPLE if len(results) > 1 else OpponentKind.COMPUTERS, results
