"""Who won a round, and for how many points."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Card
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class RoundResult:
    """The hands left at the end of a round and what each seat scored."""

    hands: tuple[tuple[Card, ...], ...]
    values: tuple[int, ...]
    winners: tuple[int, ...]
    points: tuple[int, ...]

    @property
    def blocked(self) -> bool:
        """Whether the round ended with nobody out."""
        return all(self.hands)


def score(hands: Sequence[Sequence[Card]], rules: Rules) -> RoundResult:
    """Score a finished round. Going out is the same sum as a block, with an empty hand."""
    values = tuple(sum(rules.values[card] for card in hand) for hand in hands)
    standings = [(value, len(hand)) for value, hand in zip(values, hands, strict=True)]
    best = min(standings)
    winners = tuple(seat for seat, standing in enumerate(standings) if standing == best)
    losers_total = sum(values) - best[0] * len(winners)
    prize = max(0, losers_total - best[0])
    return RoundResult(
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        values=values,
        winners=winners,
        points=tuple(prize if seat in winners else 0 for seat in range(len(hands))),
    )
