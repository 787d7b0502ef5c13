"""What a finished round is worth to one seat: its own gain, less the others' average gain."""

from collections.abc import Sequence
from operator import add

from engine.rules import NO_TARGET
from engine.scoring import ends_match
from engine.views import PublicView, SeatView

MATCH_POINTS = 25
"""What winning the match is worth, beyond the points that it took."""


def points_margin(points: Sequence[int], view: SeatView) -> float:
    """The worth of a round that added these points to the totals, ignoring the match.

    Where totals count rounds, winning one is worth 100 more than losing it, so that an average
    difference is a percentage.
    """
    rules, players = view.public.rules, len(points)
    margin = rules.merit(points[view.seat] * players - sum(points)) / (players - 1)
    return margin * 100 * (players - 1) / players if rules.countdown else margin


def match_margin(points: Sequence[int], view: SeatView) -> float:
    """The round's worth to the match: a win earns a bonus, and surplus points are wasted."""
    public = view.public
    winners = match_winners(points, public)
    if not winners:
        return points_margin(points, view)
    if public.target != NO_TARGET:
        needed = (max(0, public.target - total) for total in public.dealt_totals)
        points = list(map(min, points, needed))
    share = ((view.seat in winners) * len(points) - len(winners)) / (len(points) - 1)
    return points_margin(points, view) + MATCH_POINTS * share


def match_winners(points: Sequence[int], public: PublicView) -> list[int]:
    """The seats with the best total if these points end the match, and otherwise none."""
    rules, totals = public.rules, list(map(add, public.dealt_totals, points))
    if not ends_match(rules, public.target, public.round_number, totals):
        return []
    best = max(totals, key=rules.merit)
    return [seat for seat, total in enumerate(totals) if total == best]
