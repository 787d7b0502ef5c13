"""Whether the review's verdicts hold when checked by other means, and how many blunders it finds.

    python -m benchmarks.review classic action --players 2 --moves 40

`easy` and `normal` take turns to be reviewed, in matches against `normal`. Each flagged move is
measured again by `benchmarks.second_opinion`. A review shows three moves at most, so blunders are
counted apart: random moves of `easy` are compared with `normal`'s by the second opinion alone, and
each that proves to cost 10 points is reviewed on its own.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice, takewhile
from random import Random
from statistics import fmean
from typing import TypeVar

import click

from benchmarks.opponents import PLAYERS, play_match
from benchmarks.second_opinion import gains_with_normal, minimax
from engine.coaching.decisions import Decision, decisions
from engine.coaching.review import Review, review
from engine.coaching.trials import standard_error
from engine.opponents import Level, intention
from engine.opponents.ending import is_known
from engine.replay import replay_match
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS, Rules

FIRST_SAMPLES, MOST_SAMPLES = 120, 2400
BLUNDER_POINTS, BLUNDER_SAMPLES = 10, (20, 80)

T = TypeVar("T")


@dataclass
class Findings:
    """What the reviews of some matches claimed, and what the second opinion made of it."""

    claimed: list[float] = field(default_factory=list)
    checked: list[float] = field(default_factory=list)
    held: list[bool] = field(default_factory=list)
    solved: int = 0
    too_big: int = 0
    blunders_found: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"{sum(self.held)} of {len(self.held)} held ({self.solved} solved, "
            f"{self.too_big} more too big to check); "
            f"cost {fmean(self.claimed):.1f}, checked {fmean(self.checked):.1f}; "
            f"{sum(self.blunders_found)} of {len(self.blunders_found)} blunders found; "
            f"CPU seconds for {len(self.seconds)} reviews: "
            f"mean {fmean(self.seconds):.1f}, most {max(self.seconds):.1f}"
        )


async def run_here(job: Callable[[], T], _done: float) -> T:
    """Run a piece of a review in this process."""
    return job()


def reviewed(made: list[Decision], seed: str) -> Review:
    """The review of some decisions."""
    return asyncio.run(review(made, seed, run_here))


def decisions_of(player: str, rules: Rules, players: int, seed: str) -> Iterator[Decision]:
    """The decisions that a player makes in seat 0 of one match against `normal`."""
    match = play_match(rules, [PLAYERS[player]] + [PLAYERS["normal"]] * (players - 1), seed)
    for played in replay_match(rules, players, seed, (s.log for s in match.summaries)):
        yield from decisions(played, 0, lambda _step: True)


def check(decision: Decision, seed: str) -> tuple[float, bool] | None:
    """What the first alternative gains, and whether it is better. None if it is too big to solve.

    Sampling goes on while the sign is in doubt. Stopping on a good result would flatter the gain,
    so that is taken from the first samples alone.
    """
    if is_known(decision.view):
        made, better = (
            minimax(decision.view, m) for m in (decision.made, decision.alternatives[0])
        )
        return None if made is None or better is None else (better - made, better > made)
    more = gains_with_normal(decision, seed)
    gains = list(islice(more, FIRST_SAMPLES))
    while len(gains) < MOST_SAMPLES and abs(fmean(gains)) < 2.5 * standard_error(gains):
        gains += islice(more, FIRST_SAMPLES)
    return fmean(gains[:FIRST_SAMPLES]), fmean(gains) > 0


def is_blunder(decision: Decision, seed: str) -> bool:
    """Whether `normal`'s move is much better, in a first look and again in a longer one."""
    against = replace(decision, alternatives=(intention(decision.view, Level.NORMAL, ""),))
    if against.alternatives == (decision.made,):
        return False
    if is_known(decision.view):
        found = check(against, seed)
        return found is not None and found[0] >= BLUNDER_POINTS
    more = gains_with_normal(against, seed)
    if fmean(islice(more, BLUNDER_SAMPLES[0])) < BLUNDER_POINTS:
        return False
    gains = list(islice(more, BLUNDER_SAMPLES[1]))
    return fmean(gains) >= max(BLUNDER_POINTS, 2.5 * standard_error(gains))


def measure(rules: Rules, players: int, moves: int, suspects: int, seed: str) -> Findings:
    """Review matches until this many flagged moves have been checked."""
    findings = Findings()
    for number in takewhile(lambda _: len(findings.held) < moves, count()):
        player, deal = ("easy", "normal")[number % 2], f"{seed}/{number}"
        made = list(decisions_of(player, rules, players, deal))
        start = time.process_time()
        mistakes = reviewed(made, deal).mistakes
        findings.seconds.append(time.process_time() - start)
        for mistake in mistakes[: moves - len(findings.held)]:
            if found := check(Decision(mistake.view, mistake.made, (mistake.better,)), deal):
                findings.claimed.append(mistake.points)
                findings.checked.append(found[0])
                findings.held.append(found[1])
                findings.solved += mistake.outcome is not None
            else:
                findings.too_big += 1
        if player == "easy":
            for one in Random(deal).sample(made, min(suspects, len(made))):
                if is_blunder(one, deal):
                    findings.blunders_found.append(bool(reviewed([one], deal).mistakes))
    return findings


@click.command(help=__doc__)
@click.argument("rule_sets", nargs=-1, type=click.Choice(RULE_SETS))
@click.option("--moves", default=40, type=click.IntRange(1), help="Flagged moves to check.")
@click.option("--suspects", default=15, show_default=True, help="Moves tested in `easy`'s match.")
@click.option("--players", default=2, type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS))
@click.option("--seed", default="report", show_default=True, help="Tune on any other.")
def main(rule_sets: tuple[str, ...], moves: int, suspects: int, players: int, seed: str) -> None:
    """Print a line for each rule set."""
    for name in rule_sets or RULE_SETS:
        findings = measure(RULE_SETS[name], players, moves, suspects, f"{seed}/{name}")
        click.echo(f"{name}, {players} players: {findings}")


if __name__ == "__main__":
    main()
