"""CPU time and size of each kind of picture: `python -m benchmarks.pictures`."""

import random
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate
from statistics import mean

from bot.render.pictures import (
    Deck,
    Piles,
    Sitter,
    line_chart,
    position_picture,
    suit_icon,
    table_picture,
)
from engine.cards import DECK, Suit
from engine.rules import Rules

Job = Callable[[], bytes]
PLAIN = Deck.of(Rules(), four_colour=False)


def report(name: str, jobs: Iterable[Job]) -> None:
    """Run each job once and print the mean and worst CPU time, and the mean size."""
    milliseconds, sizes = [], []
    for job in jobs:
        start = time.process_time()
        picture = job()
        milliseconds.append((time.process_time() - start) * 1000)
        sizes.append(len(picture))
    print(f"{name:36}{mean(milliseconds):9.3f}{max(milliseconds):10.3f}{mean(sizes):9,.0f}")


def piles(rng: random.Random) -> Piles:
    """A random top card and stock."""
    top = rng.choice(DECK)
    return Piles(top, top.suit, rng.randrange(40))


def position(rng: random.Random, size: int) -> Job:
    """A random hand on its turn, with one card just drawn."""
    middle = piles(rng)
    cards = sorted(rng.sample(DECK * 3, size))
    fits = PLAIN.seat_rules.after_card[middle.top]
    return partial(position_picture, middle, cards, PLAIN, fits, [rng.choice(cards)])


def table(rng: random.Random, seats: int) -> Job:
    """A table with random card counts."""
    sitters = [Sitter(letter, rng.randrange(1, 15)) for letter in "ABCDEFG"[:seats]]
    return partial(table_picture, piles(rng), sitters, rng.randrange(seats), 1, PLAIN)


def chart(rng: random.Random, players: int, rounds: int) -> Job:
    """A random race to a target."""
    scores = [[rng.choice((0, 0, 30)) for _ in range(rounds)] for _ in range(players)]
    totals = [list(accumulate(row, initial=0)) for row in scores]
    return partial(line_chart, totals, goal=10 * rounds)


def main() -> None:
    """Print the table, with first uses before anything has drawn their sprites."""
    rng = random.Random(8)
    print(f"{'':36}{'mean ms':>9}{'worst ms':>10}{'bytes':>9}")
    report("first hand of the process, 7 cards", [position(rng, 7)])
    report("next hand, 50 cards", [position(rng, 50)])
    for _ in range(300):
        position(rng, 50)()
        table(rng, 4)()
    for size in 1, 5, 8, 13, 25, 50, 136:
        report(f"hand of {size}", [position(rng, size) for _ in range(300)])
    report("hand of 5, unchanged", [position(rng, 5)] * 300)
    report("table of 4", [table(rng, 4) for _ in range(300)])
    report("suit icon", [partial(suit_icon, suit, True) for suit in Suit])
    for players, rounds in (2, 5), (7, 300):
        jobs = [chart(rng, players, rounds) for _ in range(10)]
        report(f"chart, {players} players, {rounds} rounds", jobs)


if __name__ == "__main__":
    main()
