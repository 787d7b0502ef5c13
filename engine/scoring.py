"""Who won a round, for how many points, and whether that ends the match."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Card
from engine.rules import COUNTDOWN_FROM, Rules


@dataclass(frozen=True, slots=True)
class RoundResult:
    """The hands left at the end of a round and what each seat scored."""

    hands: tuple[tuple[Card, ...], ...]
    values: tuple[int, ...]
    """What each hand counts."""
    winners: tuple[int, ...]
    points: tuple[int, ...]
    """What each seat adds to its total."""

    @property
    def blocked(self) -> bool:
        """Whether the round ended although everyone still held cards."""
        return all(self.hands)


def _winners_and_prize(
    hands: Sequence[Sequence[Card]], values: Sequence[int]
) -> tuple[list[int], int]:
    """The seats that won the round, and what each scores if the winner collects.

    The lowest hand wins, then the fewest cards. It scores the losers' hands less its own. One
    rule covers both ways to end a round, because a player who went out has the lowest hand.
    """
    standings = list(zip(values, map(len, hands), strict=True))
    best = min(standings)
    winners = [seat for seat, standing in enumerate(standings) if standing == best]
    losers_total = sum(values) - best[0] * len(winners)
    return winners, max(0, losers_total - best[0])


def winners_and_points(
    hands: Sequence[Sequence[Card]], values: Sequence[int], rules: Rules
) -> tuple[list[int], list[int]]:
    """The seats that won the round, and what each seat adds to its total."""
    winners, prize = _winners_and_prize(hands, values)
    if rules.lowest_wins:
        return winners, list(values)
    points = [0] * len(hands)
    for seat in winners:
        points[seat] = 1 if rules.countdown else prize
    return winners, points


def score(hands: Sequence[Sequence[Card]], values: Sequence[int], rules: Rules) -> RoundResult:
    """Score a finished round, given what each hand counts."""
    winners, points = winners_and_points(hands, values, rules)
    shown = tuple(tuple(sorted(hand)) for hand in hands)
    return RoundResult(shown, tuple(values), tuple(winners), tuple(points))


def ends_match(rules: Rules, target: int, round_number: int, totals: Sequence[int]) -> bool:
    """Whether a round that leaves these totals is the last.

    Where the winner collects points, a tie at the target plays on.
    """
    highest = max(totals)
    if rules.countdown and highest >= COUNTDOWN_FROM:
        return True
    if rules.rounds:
        return round_number >= rules.rounds
    return highest >= target and (rules.lowest_wins or totals.count(highest) == 1)
