"""CPU time and size of each kind of picture: `python -m benchmarks.pictures`."""

import random
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, product
from statistics import mean

from bot.render.pictures import hand_picture, line_chart, suit_icon, table_picture
from engine.cards import DECK, EIGHTS, Suit
from engine.rules import ActionCards

Job = Callable[[], bytes]


def report(name: str, jobs: Iterable[Job]) -> None:
    """Run each job once and print the mean and worst CPU time, and the mean size."""
    milliseconds, sizes = [], []
    for job in jobs:
        start = time.process_time()
        picture = job()
        milliseconds.append((time.process_time() - start) * 1000)
        sizes.append(len(picture))
    print(f"{name:36}{mean(milliseconds):9.3f}{max(milliseconds):10.3f}{mean(sizes):9,.0f}")


def hand(rng: random.Random, size: int) -> Job:
    """A random hand facing a random top card, with one card just drawn."""
    cards, top = tuple(sorted(rng.sample(DECK * 3, size))), rng.choice(DECK)
    fits = tuple(c for c in cards if c in EIGHTS or c.suit is top.suit or c.rank is top.rank)
    return partial(hand_picture, cards, fits, (rng.choice(cards),), ActionCards.NONE, False)


def chart(rng: random.Random, players: int, rounds: int) -> Job:
    """A random race to a target."""
    scores = [[rng.choice((0, 0, 30)) for _ in range(rounds)] for _ in range(players)]
    totals = [list(accumulate(row, initial=0)) for row in scores]
    return partial(line_chart, totals, goal=10 * rounds)


def main() -> None:
    """Print the table, with first uses before anything has warmed their sprites."""
    rng = random.Random(8)
    tables = [
        partial(table_picture, top, Suit.HEARTS, stock, direction, 0, ActionCards.PRINTED, True)
        for top, stock, direction in product(DECK, (0, 9, 40), (1, -1))
    ]
    print(f"{'':36}{'mean ms':>9}{'worst ms':>10}{'bytes':>9}")
    report("first hand of the process, 7 cards", [hand(rng, 7)])
    report("next hand, 50 cards", [hand(rng, 50)])
    report("table, sprites still new", tables[::5])
    report("table, not cached", [job for number, job in enumerate(tables) if number % 5])
    report("table, cached", tables * 10)
    for _ in range(30):
        hand(rng, 50)()
    for size in 1, 5, 8, 13, 30, 50, 136:
        report(f"hand of {size}", [hand(rng, size) for _ in range(300)])
    report("suit icon", [partial(suit_icon, suit, True) for suit in Suit])
    for players, rounds in (2, 5), (7, 300):
        jobs = [chart(rng, players, rounds) for _ in range(10)]
        report(f"chart, {players} players, {rounds} rounds", jobs)


if __name__ == "__main__":
    main()
