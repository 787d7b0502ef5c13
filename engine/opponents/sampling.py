"""Deals of the hidden cards that agree with all that one seat has seen."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from engine.cards import Card
from engine.opponents.inference import BITS, Trust, read_hand, unseen_cards
from engine.opponents.lookahead import own_hand
from engine.opponents.playout import PLAYOUT_COST
from engine.round import Round
from engine.views import SeatView


def samples(view: SeatView, seed: str, trust: Trust = Trust.HUNCHES) -> Iterator[Round]:
    """An endless supply of rounds that the real one could be, for all that the seat knows."""
    rng = Random(seed)
    trusting, certain = Sampler(view, rng, trust), Sampler(view, rng, Trust.FACTS)
    # One sample in four keeps to the facts, in case the other player is bluffing.
    return (sampler.sample() for sampler in cycle((trusting, trusting, trusting, certain)))


def sample_cost(view: SeatView) -> int:
    """About how many simulated decisions take as long as making one sample."""
    return sum(view.public.hand_sizes) + PLAYOUT_COST


class Sampler:
    """Makes rounds that look, from one seat, just like the real one."""

    def __init__(self, view: SeatView, rng: Random, trust: Trust) -> None:
        self._view = view
        self._random = rng.random
        self._hand, self._unseen = own_hand(view), unseen_cards(view)
        places = [
            (seat, [i for i, card in enumerate(self._unseen) if possible & BITS[card]])
            for seat in range(len(view.public.hand_sizes))
            if seat != view.seat
            for possible in read_hand(view.public, seat, trust)
        ]
        places.sort(key=lambda place: len(place[1]))
        self._seats = [seat for seat, _ in places]
        self._options = [options for _, options in places]
        """For each place in a hidden hand, the indexes of the unseen cards that could fill it."""
        # Hunches can ask for more cards of a kind than there are; such places take any card.
        filled: dict[int, int] = {}
        for place in range(len(places)):
            if not self._fill(place, filled, set()):
                self._options[place] = list(range(len(self._unseen)))

    def sample(self) -> Round:
        """One such round, with the stock in a random order."""
        view, public, random = self._view, self._view.public, self._random
        filled: dict[int, int] = {}
        for place in range(len(self._options)):
            self._fill(place, filled, set())
        hands: list[list[Card]] = [[] for _ in public.hand_sizes]
        for index, place in filled.items():
            hands[self._seats[place]].append(self._unseen[index])
        hands[view.seat] = self._hand.copy()
        stock = [card for index, card in enumerate(self._unseen) if index not in filled]
        stock.sort(key=lambda _: random())
        return view.round_with(hands, stock, str(random()))

    def _fill(self, place: int, filled: dict[int, int], tried: set[int]) -> bool:
        """Give a place a random free card. If none is free, take one from a place that can swap."""
        options = self._options[place]
        if free := [index for index in options if index not in filled]:
            filled[free[int(self._random() * len(free))]] = place
            return True
        for index in options:
            if index not in tried:
                tried.add(index)
                if self._fill(filled[index], filled, tried):
                    filled[index] = place
                    return True
        return False
