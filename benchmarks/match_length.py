"""How long a match takes, and how many of its notices are worth a ringing phone.

Each person looks four times a day, at random through 15 waking hours. Two players share a time
zone; larger tables are spread over three, eight hours apart. "Live" has everyone watching, and a
move takes five seconds. Every kind of auto-play gets the same seeded deals and habits.

`--check` counts how often a match falls within the range that its lobby gives. `--ways` gives the
length of each of a lobby's three leading choices, for two people eight hours apart.

python -m benchmarks.match_length [--matches 200] [--rules classic] [--check] [--ways]
"""

import statistics
from collections import Counter
from dataclasses import replace

import click

from benchmarks.simulated_match import SimulatedMatch
from bot.games.estimates import match_length
from bot.games.house_rules import HouseRules
from bot.games.setup import DAY, MINUTE, WAYS_TO_PLAY, Pace, Setup
from engine.auto_play import AutoPlay
from engine.effects import Effect
from engine.rules import RULE_SETS

PLAYERS = (2, 4, 7)
_QUICKLY = Setup(auto_play=AutoPlay.OBVIOUS)
_NINES_REVERSE = HouseRules(card_effects=(("9", Effect.REVERSE),), must_call=True, rounds=3)
CHECKED_TABLES = (
    (Setup(), (0, 0)),
    (Setup(), (0, 8)),
    (_QUICKLY, (0, 8)),
    (Setup(pace=Pace.LIVE), (0, 0, 0)),
    (Setup(house=HouseRules(rounds=1)), (0, 1, 6, 9, 9)),
    (Setup("party", house=HouseRules(target=50)), (0, 0, 5, 14)),
    (Setup("mau_mau", house=_NINES_REVERSE), (0, 0, 0)),
    (Setup("switch", Pace.RELAXED, HouseRules(lowest_wins=True), AutoPlay.OFF), (0, 12)),
    (replace(_QUICKLY, rule_set="pesten"), (0, 3)),
    (Setup("countdown", Pace.LIVE), (0, 0)),
    (replace(_QUICKLY, rule_set="countdown"), (0, 0, 8)),
    (Setup(house=HouseRules(hand_size=8, draw_until_fit=False, draw_up_to=3, runs=True)), (0, 6)),
)
"""Setups, each with the hours by which its people's clocks are ahead."""


def play(setup: Setup, hours: tuple[int, ...], matches: int) -> list[SimulatedMatch]:
    """Finished matches between people in these time zones."""
    played = [SimulatedMatch(setup, hours, f"length{number}") for number in range(matches)]
    for match in played:
        match.play()
    return played


def measure(setup: Setup, players: int, matches: int) -> tuple[float, Counter[bool]]:
    """The median seconds of a match, and the notices of them all."""
    hours = tuple(0 if players == 2 else -8 * (seat % 3) for seat in range(players))
    played = play(setup, hours, matches)
    notices = sum((match.notices for match in played), Counter[bool]())
    return statistics.median(match.seconds for match in played), notices


def report_table(rules: str, players: int, matches: int) -> None:
    """Print one row of the report."""
    live, _ = measure(Setup(rules, Pace.LIVE), players, matches)
    measured = [measure(Setup(rules, auto_play=rule), players, matches) for rule in AutoPlay]
    off, *faster = (seconds / DAY for seconds, _ in measured)
    days = [f"{off:.1f}", *(f"{days:.1f} ({off / days:.1f}×)" for days in faster)]
    shares = " / ".join(f"{notices[True] / notices.total():.1%}" for _, notices in measured)
    cells = (f"`{rules}`", players, *days, f"{live / MINUTE:.0f}", shares)
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def compare(setup: Setup, hours: tuple[int, ...], matches: int) -> tuple[float, float]:
    """Print a lobby's range beside the measured one.

    Returns the share of matches within it, with the time zones known and with them unknown.
    """
    seconds = [match.seconds for match in play(setup, hours, matches)]
    known, unknown = (match_length(setup, h, len(hours)) for h in (hours, (None,) * len(hours)))
    within = [sum(e.least <= one <= e.most for one in seconds) / matches for e in (known, unknown)]
    unit, name = (MINUTE, "minutes") if setup.pace is Pace.LIVE else (DAY, "days")
    told, measured = (
        "/".join(f"{one / unit:.1f}" for one in tenths)
        for tenths in (known, statistics.quantiles(seconds, n=10)[::4])
    )
    print(
        f"{setup.rule_set} {list(setup.house.changes)} {setup.pace} {setup.auto_play} {hours}: "
        f"told {told}, measured {measured} {name}; within {within[0]:.0%}, "
        f"or {within[1]:.0%} with zones unknown",
        flush=True,
    )
    return within[0], within[1]


@click.command(help=__doc__)
@click.option("--matches", default=200)
@click.option("--rules", multiple=True, type=click.Choice(list(RULE_SETS)))
@click.option("--check", is_flag=True)
@click.option("--ways", is_flag=True)
def main(matches: int, rules: tuple[str, ...], check: bool, ways: bool) -> None:
    if check or ways:
        each_way = [(Setup().with_overrides(way), (0, 8)) for way in WAYS_TO_PLAY.values()]
        shares = [compare(*table, matches) for table in (each_way if ways else CHECKED_TABLES)]
        known, unknown = map(statistics.mean, zip(*shares, strict=True))
        print(f"In all: within {known:.0%}, or {unknown:.0%} with zones unknown")
        return
    print("| Rules | Players | Days, off | forced | obvious | Minutes, live | Useful notices |")
    for name in rules or RULE_SETS:
        for players in PLAYERS:
            report_table(name, players, matches)


if __name__ == "__main__":
    main()
