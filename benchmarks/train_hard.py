"""Fit the weights of one of `hard`'s networks by playing rounds, and write them out.

    python -m benchmarks.train_hard one_stock

The method is proximal policy optimisation. The player in training picks moves at random, in
proportion to how good they look, and leans towards those after which things went better than
expected. The expectation comes from a second network, the critic, which may see every card. It is
thrown away afterwards.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import fmean

import click
import numpy as np

from benchmarks.network import Network
from engine.match import Checkpoint, Match
from engine.moves import Move, PlayCard
from engine.opponents import Level, choose, weights
from engine.opponents.facts import Survey
from engine.opponents.judgement import GameKind
from engine.opponents.outcome import match_margin
from engine.round import Round
from engine.rules import RULE_SETS, Rules
from engine.views import SeatView
from tests.engine.random_play import random_rules

TABLES = dict.fromkeys(RULE_SETS, 1.0) | {"classic": 6, "hollywood": 10, "mau_mau": 2, "house": 1}
"""How often each set is dealt. Those with few decisions in a round need more rounds."""
PLAYERS = {2: 10, 3: 3, 4: 5, 5: 1, 6: 0.5, 7: 0.5}
BATCHES = {GameKind.ONE_STOCK: 1000, GameKind.RESHUFFLED: 300, GameKind.CROWD: 450}
SELF_PLAY = 0.15
"""The share of rounds against itself. The rest are against `normal`."""
MOST_MOVES = 250
UNITS, CRITIC_UNITS = 48, 96
BATCH, PARTS, PASSES = 4000, 6, 2
POINTS = 40
"""The points that make a reward of 1."""
DELAY_COST = 0.1 / POINTS
"""Charged for drawing or passing by choice, so that it does so only for a gain."""
TRACE = 0.45
"""How much of the next decision's surprise counts towards this one's."""
CENTRE = 0.4
"""Taken off every fact while fitting, which goes faster with inputs around zero."""
WEIGHTS_FILE = '''\
"""The weights for `{kind}` games. `benchmarks.train_hard` writes this file."""

# ruff: noqa: E501
TABLE = """
{table}
"""
'''


@dataclass
class Choice:
    """One decision of the player in training."""

    facts: np.ndarray
    taken: int
    chance: float
    overview: np.ndarray
    """What the critic sees."""
    reward: float
    last: bool = False


def deal(kind: GameKind, rng: Random) -> tuple[str, Match]:
    """A round in the middle of a match, and the name of its rules."""
    while True:
        (players,) = rng.choices(list(PLAYERS), list(PLAYERS.values()))
        (name,) = rng.choices(list(TABLES), list(TABLES.values()))
        rules = RULE_SETS.get(name) or house_rules(rng, players)
        if GameKind.of(rules, players) is kind:
            break
    target = rules.target_for(players)
    totals = tuple(int(rng.random() ** 1.5 * target) for _ in range(players))
    return name, Match(Checkpoint(rules, str(rng.random()), target, totals, rng.randrange(players)))


def house_rules(rng: Random, players: int) -> Rules:
    """Random rules, with hands of a size that people deal."""
    while (rules := random_rules(rng, players)).cards_dealt(players) not in range(4, 9):
        pass
    return replace(rules, rounds=None)


def secrets(table: Round, seat: int) -> list[float]:
    """What the critic knows of the next player's hand and the stock."""
    other = (seat + table.direction) % len(table.hands)
    hand, rules = table.hands[other], table.seat_rules[other]
    suits = {card.suit for card in hand if card not in rules.wilds}
    return [
        0 if table.rules.countdown else min(3, table.values()[other] / 50),
        min(3, sum(card in rules.wilds for card in hand)),
        min(3, sum(card in rules.effects for card in hand) / 2),
        min(3, sum(rules.effect(card).draws for card in hand) / 2),
        not rules.fitting(table.discards[-1], table.suit, table.suit_called).isdisjoint(hand),
        len(suits) / 2,
        2 * fmean([card.suit not in suits for card in table.hands[seat]]),
    ]


def inputs(view: SeatView) -> np.ndarray:
    """A row of facts for each choice."""
    survey = Survey(view)
    shared = survey.position().values()
    rows = [[*shared, *survey.move(move).values()] for move in view.choices]
    return np.array(rows, float) - CENTRE


def decide(policy: Network, view: SeatView, table: Round, rng: Random) -> tuple[Move, Choice]:
    """Pick a move at random, the better-looking the likelier."""
    moves, facts = view.choices, inputs(view)
    rated = policy(facts)
    chances = np.exp(rated - rated.max())
    chances /= chances.sum()
    (taken,) = rng.choices(range(len(moves)), chances.tolist())
    overview = np.concatenate([chances @ facts, secrets(table, view.seat)])
    delays = not isinstance(moves[taken], PlayCard) and bool(view.playable)
    return moves[taken], Choice(facts, taken, chances[taken], overview, -DELAY_COST * delays)


def play_round(
    kind: GameKind, policy: Network, rng: Random, results: dict[str, list[float]]
) -> Iterator[Choice]:
    """Play a round, and yield each learning seat's decisions in order."""
    name, match = deal(kind, rng)
    table, alone = match.round, rng.random() > SELF_PLAY
    views = [match.view(seat) for seat in range(1 if alone else len(table.hands))]
    made: list[list[Choice]] = [[] for _ in views]
    while not table.over and match.step < MOST_MOVES:
        seat, moves = table.turn, table.choices()
        if len(moves) == 1:
            move = moves[0]
        elif seat < len(made):
            move, choice = decide(policy, match.view(seat), table, rng)
            made[seat].append(choice)
        else:
            move = choose(match.view(seat), Level.NORMAL, "")
        if table.rules.must_call and (call := match.view(seat).call_first(move)) != move:
            match.apply(seat, call)
        match.apply(seat, move)
    for view, choices in zip(views, made, strict=True):
        worth = match_margin(table.points(), view)
        if alone:
            results[name].append(worth)
        if choices:
            choices[-1].reward += max(-4, min(4, worth / POINTS))
            choices[-1].last = True
        yield from choices


def learn(policy: Network, critic: Network, batch: list[Choice], left: float) -> None:
    """Improve both networks on a batch. Steps shrink with the share of the training left."""
    overviews = np.array([choice.overview for choice in batch])
    expected, surprise = critic(overviews), np.zeros(len(batch))
    for i, choice in reversed(list(enumerate(batch))):
        later = 0 if choice.last else expected[i + 1] + TRACE * surprise[i + 1]
        surprise[i] = choice.reward + later - expected[i]
    earned, advantage = expected + surprise, (surprise - surprise.mean()) / surprise.std()
    for _ in range(PASSES):
        for part in np.array_split(policy.rng.permutation(len(batch)), PARTS):
            critic.climb(earned[part] - critic(overviews[part]), 0.0005 + 0.003 * left)
            lean(policy, [batch[i] for i in part], advantage[part], left)


def lean(policy: Network, choices: list[Choice], advantage: np.ndarray, left: float) -> None:
    """Make moves likelier in proportion to their advantage, by a quarter at most."""
    sizes = np.array([len(choice.facts) for choice in choices])
    starts = np.cumsum(sizes) - sizes

    def by_choice(combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        return np.repeat(combine.reduceat(values, starts), sizes)

    rated = policy(np.concatenate([choice.facts for choice in choices]))
    rated -= by_choice(np.maximum, rated)
    logs = rated - np.log(by_choice(np.add, np.exp(rated)))
    chances, taken = np.exp(logs), starts + [choice.taken for choice in choices]
    ratio = chances[taken] / [choice.chance for choice in choices]
    pull = advantage * ratio * np.where(advantage > 0, ratio < 1.25, ratio > 0.8)
    slope = -chances * np.repeat(pull, sizes)
    slope[taken] += pull
    # A reward for staying unsure keeps it trying other moves.
    slope -= (0.025 + 0.03 * left) * chances * (logs - by_choice(np.add, chances * logs))
    policy.climb(slope, 0.0001 + 0.004 * left)


def fact_names() -> list[str]:
    """The names of the facts, in the order that the network takes them."""
    match = Match.start(Rules(), 2, "any")
    view = match.view(match.round.turn)
    survey = Survey(view)
    return [*survey.position(), *survey.move(view.choices[0])]


def table(policy: Network, names: list[str]) -> str:
    """The weights, as `engine.opponents.judgement` reads them."""
    hidden, bias, output, direct = policy.weights
    rows = dict(zip(names, np.column_stack([direct, hidden]), strict=True))
    rows |= {"bias": np.array([0, *(bias - CENTRE * hidden.sum(0))]), "output": output}
    return "\n".join(
        " ".join([name, *(str(round(100 * weight)) for weight in row)])
        for name, row in rows.items()
    )


@click.command(help=__doc__)
@click.argument("kind", type=click.Choice(GameKind, case_sensitive=False))
@click.option("--batches", type=click.IntRange(1), help="Of 4,000 decisions each.")
@click.option("--seed", default=1, show_default=True)
def main(kind: GameKind, batches: int | None, seed: int) -> None:
    """Train, printing the points gained in a round against `normal` as that grows."""
    rng, names, batches = Random(f"training/{seed}"), fact_names(), batches or BATCHES[kind]
    policy = Network(len(names), UNITS, seed)
    # Starting out reluctant to draw or pass keeps the first rounds short.
    policy.weights[-1][[names.index(name) for name in ("draws", "pays_chain", "passes")]] = -3
    critic = Network(len(names) + len(secrets(deal(kind, rng)[1].round, 0)), CRITIC_UNITS, seed)
    results: dict[str, list[float]] = defaultdict(list)
    for number in range(1, batches + 1):
        batch: list[Choice] = []
        while len(batch) < BATCH:
            batch += play_round(kind, policy, rng, results)
        learn(policy, critic, batch, 1 - number / batches)
        if number % 50 == 0 or number == batches:
            gains = (f"{name} {fmean(worths):+.1f}" for name, worths in sorted(results.items()))
            click.echo(f"{number}: {', '.join(gains)}")
            results.clear()
    module = Path(weights.__file__).with_name(f"{kind}.py")
    module.write_text(WEIGHTS_FILE.format(kind=kind, table=table(policy, names)), encoding="ascii")


if __name__ == "__main__":
    main()
