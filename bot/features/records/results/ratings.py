"""Ratings: openskill's Plackett-Luce model, shown as whole numbers that start at 1000."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

FIRST_RATING = 1000
POINTS_PER_UNIT = 20

# Without the limit, a match could raise its winner's uncertainty, and so lower their rating.
_MODEL = PlackettLuce(limit_sigma=True)


@dataclass(frozen=True)
class Skill:
    """The model's estimate of a player's skill (mu), and its uncertainty (sigma)."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate of the skill, so that one lucky match can't top a board."""
        return FIRST_RATING + round(POINTS_PER_UNIT * (self.mu - 3 * self.sigma))

    def is_below(self, other: "Skill") -> bool:
        """Whether both the estimate and the rating are lower. Less doubt alone raises a rating."""
        return self.mu < other.mu and self.rating < other.rating


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The skills after a match that ended in these places. Equal places are a tie."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=list(places))]
