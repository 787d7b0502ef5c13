"""How often one player beats a table of another.

    python -m benchmarks.opponents hard greedy --matches 400

Each deal is played once from every seat, so that the luck of the cards mostly cancels. The rival
`hard-1.1` is that release's `hard`, which needs the git history and one of its six rule sets.
"""

import math
import statistics
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field

import click

from benchmarks.earlier_hard import earlier_hard
from benchmarks.reference import greedy, obvious, random_legal
from engine.match import Match
from engine.moves import Move
from engine.opponents import Level, choose
from engine.opponents.outcome import points_margin
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_SETS, Rules
from engine.views import SeatView

Player = Callable[[SeatView, str], Move]


def _computer(level: Level) -> Player:
    return lambda view, seed: choose(view, level, seed)


PLAYERS: dict[str, Player] = {"greedy": greedy, "random": random_legal, "obvious": obvious} | {
    level.value: _computer(level) for level in Level
}


@dataclass
class Timed:
    """A player whose CPU time is recorded for each move that has an alternative."""

    player: Player
    seconds: list[float] = field(default_factory=list)

    def __call__(self, view: SeatView, seed: str) -> Move:
        start = time.process_time()
        move = self.player(view, seed)
        spent = time.process_time() - start
        if len(view.choices) > 1:
            self.seconds.append(spent)
        return move


def play_match(rules: Rules, seats: list[Player], seed: str) -> Match:
    """Play a whole match."""
    match = Match.start(rules, len(seats), seed)
    while not match.over:
        seat = match.round.turn
        match.apply(seat, seats[seat](match.view(seat), f"{seed}/move{match.step}"))
    return match


def play_deal(rules: Rules, players: int, hero: Player, rival: Player, seed: str) -> list[Match]:
    """The same deals with the hero in seat 0, then in seat 1, and so on."""
    return [
        play_match(rules, [hero if seat == own else rival for seat in range(players)], seed)
        for own in range(players)
    ]


def share_won(matches: list[Match]) -> float:
    """The share of one deal's matches that the hero won."""
    return statistics.fmean(match.winner == own for own, match in enumerate(matches))


def lead_a_round(matches: list[Match]) -> float:
    """The points by which the hero's lead grew in the average round of one deal's matches."""
    lead = sum(points_margin(match.totals, match.view(own)) for own, match in enumerate(matches))
    return lead / sum(len(match.summaries) for match in matches)


def margin(by_deal: list[float]) -> float:
    """Half the 95% interval of a mean. The matches of a deal are not independent."""
    return 1.96 * statistics.stdev(by_deal) / math.sqrt(len(by_deal))


@click.command(help=__doc__)
@click.argument("hero", type=click.Choice(PLAYERS))
@click.argument("rival", type=click.Choice([*PLAYERS, "hard-1.1"]))
@click.option("--matches", default=400, type=click.IntRange(2 * MAX_PLAYERS), show_default=True)
@click.option("--rules", default="classic", type=click.Choice(RULE_SETS), show_default=True)
@click.option("--players", default=2, type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS))
@click.option("--seed", default="report", show_default=True, help="Tune on any other.")
def main(hero: str, rival: str, matches: int, rules: str, players: int, seed: str) -> None:
    """Print the hero's share of wins and what its moves cost."""
    timed = Timed(PLAYERS[hero])
    shares, leads, moves = [], [], []
    with nullcontext(PLAYERS[rival]) if rival in PLAYERS else earlier_hard(rules) as other:
        for deal in range(math.ceil(matches / players)):
            played = play_deal(RULE_SETS[rules], players, timed, other, f"{seed}/{deal}")
            shares.append(share_won(played))
            leads.append(lead_a_round(played))
            moves += [match.step for match in played]
    cpu = sorted(1000 * seconds for seconds in timed.seconds)
    click.echo(
        f"{hero} against {rival}, {rules}, {players} players, {len(moves)} matches: "
        f"{statistics.fmean(shares):.1%} ± {margin(shares):.1%} won (even is {1 / players:.1%})\n"
        f"  lead gained a round: {statistics.fmean(leads):.1f} ± {margin(leads):.1f}\n"
        f"  CPU ms a move with a choice: mean {statistics.fmean(cpu):.3f}, "
        f"99th percentile {cpu[len(cpu) * 99 // 100]:.3f}, most {cpu[-1]:.3f}\n"
        f"  moves a match: mean {statistics.fmean(moves):.0f}, most {max(moves)}"
    )


if __name__ == "__main__":
    main()
