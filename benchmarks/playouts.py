"""Decisions a second in random playouts, beside RLCard's UNO and OpenSpiel's Crazy Eights.

    python -m benchmarks.playouts

All have two players and include the deal. They take turns in short slices of one run, so that
whatever else the machine is doing slows them alike. Needs the `bench` extra.
"""

import statistics
import time
from collections.abc import Callable
from random import Random

import click
import pyspiel
from rlcard.games.uno.game import UnoGame

from engine.cards import Suit
from engine.round import Round
from engine.rules import RULE_SETS

Playout = Callable[[Random], int]
"""Plays one round at random and returns its number of decisions."""

SUITS = tuple(Suit)
WILDS = RULE_SETS["classic"].for_total().wilds
RLCARD, OPEN_SPIEL = "RLCard UNO", "OpenSpiel"


def _deal(rng: Random) -> Round:
    return Round.deal(RULE_SETS["classic"], 2, 0, str(rng.random()))


def searched(rng: Random) -> int:
    """The engine as search drives it, with no checks and no events."""
    table, decisions = _deal(rng), 0
    while not table.over:
        decisions += 1
        if playable := table.playable():
            card = rng.choice(playable)
            table.play_card(card, rng.choice(SUITS) if card in WILDS else None)
        elif table.may_draw(playable):
            table.draw()
        else:
            table.pass_turn()
    return decisions


def checked(rng: Random) -> int:
    """The engine as a real game drives it."""
    table, decisions = _deal(rng), 0
    while not table.over:
        decisions += 1
        table.apply(rng.choice(table.legal_moves()))
    return decisions


def rlcard() -> Playout:
    """RLCard's raw game, without its environment and state encoding."""
    game = UnoGame()
    game.np_random.seed(0)

    def playout(rng: Random) -> int:
        (state, _), decisions = game.init_game(), 0
        while not game.is_over():
            decisions += 1
            state, _ = game.step(rng.choice(state["legal_actions"]))
        return decisions

    return playout


def open_spiel() -> Playout:
    """OpenSpiel's C++ game. Its chance nodes take time but are not decisions."""
    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def playout(rng: Random) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            # With one deck all chance outcomes are equally likely.
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return playout


def rate(playout: Playout, rng: Random, seconds: float) -> float:
    """Decisions for each second of CPU."""
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        decisions += playout(rng)
    return decisions / spent


@click.command(help=__doc__)
@click.option("--slices", default=10, type=click.IntRange(1), show_default=True)
def main(slices: int) -> None:
    """Print each median rate, and the median and range of its ratios."""
    playouts = {
        "engine, as search": searched,
        "engine, checked": checked,
        RLCARD: rlcard(),
        OPEN_SPIEL: open_spiel(),
    }
    rng = Random(0)
    runs = [{name: rate(one, rng, 0.5) for name, one in playouts.items()} for _ in range(slices)]
    for name in playouts:
        line = f"{name:18} {statistics.median(run[name] for run in runs):9,.0f} a second"
        for other in (RLCARD, OPEN_SPIEL):
            ratios = [run[name] / run[other] for run in runs]
            line += f"  {statistics.median(ratios):.2f}× {other}"
            line += f" ({min(ratios):.2f}–{max(ratios):.2f})"
        click.echo(line)


if __name__ == "__main__":
    main()
