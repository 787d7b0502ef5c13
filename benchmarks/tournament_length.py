"""How well a sign-up's "time to allow" and the waits between stages match tournaments played out.

Each table is a `SimulatedMatch`, seated and scored by the tournament's own rules. Each entrant has
a chance of never coming. The table gives the estimate as a multiple of the median length, the share
of tournaments that it had within a quarter, and the median multiple for a wait between stages.

python -m benchmarks.tournament_length [--runs 20] [--no-shows 0.15]
"""

import math
import statistics
from collections.abc import Collection
from random import Random

import click

from benchmarks.simulated_match import SimulatedMatch
from bot.features.tournaments import estimates, sign_up, stages
from bot.features.tournaments.model import Terms, Tournament
from bot.games.kinds import Kind
from bot.games.people import Player
from bot.games.place import Place
from bot.games.setup import DAY, MINUTE, HouseRules, Pace, Setup

LATEST_ARRIVAL_SECONDS = 90
HOURS_AHEAD = (0, 0, 1, 6)
"""Each player's clock is one of these: most of a server is on one continent."""
CASES = (
    (Pace.LIVE, "classic", 6),
    (Pace.LIVE, "classic", 13),
    (Pace.LIVE, "classic", 30),
    (Pace.LIVE, "mau_mau", 13),
    (Pace.DAILY, "classic", 13),
    (Pace.DAILY, "classic", 30),
)


class TableWithNoShows(SimulatedMatch):
    """The people in the `absent` seats never look, and the others take a moment to arrive."""

    def __init__(self, setup: Setup, players: int, absent: Collection[int], seed: str) -> None:
        self.absent = {seat + 1 for seat in absent}
        random = Random(seed)
        super().__init__(setup, tuple(random.choice(HOURS_AHEAD) for _ in range(players)), seed)
        self.game.kind = Kind.TOURNAMENT
        self.arrives_at = {
            u: self.now + random.uniform(0, LATEST_ARRIVAL_SECONDS) for u in self.people
        }

    def _moves_at(self, user: int) -> float:
        return (
            math.inf if user in self.absent else max(self.arrives_at[user], super()._moves_at(user))
        )

    def _at_table(self) -> frozenset[int]:
        return super()._at_table() - self.absent


def signed_up(setup: Setup, people: int, seed: str) -> Tournament:
    tournament = sign_up.open_sign_up(Terms("Cup", setup, 3), Place(1, 1, "", "", "en"), None, 0)
    tournament.seed = seed
    for user_id in range(1, people + 1):
        sign_up.enter(tournament, Player(user_id, ""))
    return tournament


def play(tournament: Tournament, no_shows: float) -> tuple[float, list[float]]:
    """Its length in seconds, and each wait that a table was told as a multiple of the real one."""
    random, began_at, waits = Random(tournament.seed), float(DAY), []
    absent = {n for n in range(len(tournament.entrants)) if random.random() < no_shows}
    stages.draw(tournament, now := began_at)
    while not tournament.outcome:
        tournament.dealt_at, games = now, []
        for table in tournament.stage_tables:
            seats = [seat for seat, index in enumerate(table.entrants) if index in absent]
            seed = f"{tournament.seed}/{table.stage}/{table.number}"
            match = TableWithNoShows(tournament.terms.setup, len(table.entrants), seats, seed)
            match.play()
            match.game.ended_at = now + match.seconds
            table.game_id = match.game.id = table.number
            games.append(match.game)
        now = max(game.ended_at for game in games)
        for game in sorted(games, key=lambda game: game.ended_at):
            stages.score(tournament, game)
            if (said := estimates.stage_ends_at(tournament, game.ended_at)) and now > game.ended_at:
                waits.append((said - game.ended_at) / (now - game.ended_at))
        stages.advance(tournament, now)
    return now - began_at, waits


@click.command(help=__doc__)
@click.option("--runs", default=20)
@click.option("--no-shows", default=0.15)
def main(runs: int, no_shows: float) -> None:
    print("| Pace | Rules | People | Estimate | Median | Multiple | Within a quarter | Waits |")
    for pace, rules, people in CASES:
        setup = Setup(rules, pace, HouseRules(rounds=2))
        estimate = estimates.whole_seconds(signed_up(setup, people, ""))
        played = [play(signed_up(setup, people, f"series{run}"), no_shows) for run in range(runs)]
        median = statistics.median(seconds for seconds, _ in played)
        within = statistics.mean(abs(estimate / seconds - 1) <= 0.25 for seconds, _ in played)
        waits = statistics.median(wait for _, waits in played for wait in waits)
        unit, name = (MINUTE, "min") if pace is Pace.LIVE else (DAY, "days")
        lengths = f"{estimate / unit:.0f} {name} | {median / unit:.0f} {name}"
        figures = f"{estimate / median:.2f} | {within:.0%} | {waits:.2f}"
        print(f"| {pace} | {rules} | {people} | {lengths} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
