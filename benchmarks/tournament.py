"""A whole tournament on the real process, with all of the loopback Discord's limits on.

A stage is timed from Begin, or from the end of the stage before, until every table is shown in its
thread and every player has their hand by DM or a mention. Meanwhile the tables that have been dealt
play live, and so do ten ordinary tables in other servers, whose answers are timed.

Everyone enters in a rush and Begin follows at once, which is the worst case for opening DMs.

python -m benchmarks.tournament [--people 200] [--stages 3] [--rounds 2]
"""

import asyncio
import re
import time
from collections import defaultdict

import click

from benchmarks.load import PATIENCE_SECONDS, percentile, refused_routes
from bot.features.tournaments.model import Tournament
from bot.games.game import Game
from bot.games.seats import Author
from tests.crowd import Crowd
from tests.faults.tournaments import Club, audit_club, read_club
from tests.loopback import START_THREAD, Loopback, Message

OTHER_TABLES = 10
OTHER_TAPS_PER_SECOND = 5
TOURNAMENT_TAPS_PER_SECOND = 15


class Stamped(list[tuple[float, float | None]]):
    """A crowd's answer times, each with the time at which it came."""

    def append(self, seconds: float | None) -> None:  # type: ignore[override]
        super().append((time.time(), seconds))


class Arrivals:
    """When each thread showed a table (None), and each player heard of it by DM or a mention."""

    def __init__(self) -> None:
        self._times: dict[tuple[int, int | None], list[float]] = defaultdict(list)

    def hear(self, event: str, message: Message) -> None:
        channel = message.channel
        # A closing message belongs to the stage before.
        if event != "create" or message.ephemeral or message.buttons("c8:standings"):
            return
        if channel.parent:
            for who in (None, *message.pinged):
                self._times[channel.id, who].append(time.time())
        elif channel.recipient:
            for thread_id in re.findall(r"/channels/\d+/(\d+)", repr(message.components)):
                self._times[int(thread_id), channel.recipient.id].append(time.time())

    def first(self, game: Game, who: int | None) -> float:
        """The first after a game's deal. For someone who was never told, it is the game's end."""
        times = self._times[game.place.channel_id, who]
        return min((game.ended_at, *(at for at in times if at >= game.dealt_at)))


def seating_spans(
    tournament: Tournament, games: dict[int, Game], begun_at: float, arrivals: Arrivals
) -> list[tuple[float, float]]:
    """When the seating of each stage began and ended."""
    spans = []
    for stage in range(1, tournament.stage + 1):
        played = [games[t.game_id] for t in tournament.tables if t.stage == stage and t.game_id]
        told = (arrivals.first(g, who) for g in played for who in (None, *g.user_ids))
        spans.append((begun_at, max(told)))
        begun_at = max(game.ended_at for game in played)
    return spans


async def run(people: int, stages: int, rounds: int) -> bool:
    async with Loopback(check_schema=False, keep_files=False) as loopback:
        loopback.switch_on_hidden_limits()
        bot, arrivals = await loopback.start("bot", "run"), Arrivals()
        loopback.listeners.append(arrivals.hear)
        entrants = Crowd(loopback, 0, rate=TOURNAMENT_TAPS_PER_SECOND)
        async with Crowd(loopback, OTHER_TABLES, rate=OTHER_TAPS_PER_SECOND) as others:
            others.answer_seconds = answers = Stamped()
            async with Club(entrants, people, stages=stages, rounds=rounds, pace="live") as club:
                await club.finish(PATIENCE_SECONDS)
        await bot.terminate()
        url = bot.env["DATABASE_URL"]
        (tournament,), games, _ = await read_club(url, club)
        broken = await audit_club(url, club)
        broken["turns that timed out"] = sum(
            g.authors.count(Author.TIMEOUT) for g in games.values()
        )
        broken["DM openings refused"] = loopback.dm_limits.refused
        broken["quarantined"] = int(loopback.dm_limits.quarantined)
        threads = loopback.count(START_THREAD)
        broken["answers of 429"] = loopback.rate_limits.refused
        broken |= {f"  {route}": count for route, count in refused_routes(loopback).items()}
        broken["malformed requests"] = len(loopback.violations)
    spans = seating_spans(tournament, games, club.begun_at, arrivals)
    print(f"{people} people made {entrants.moves:,} moves at {len(games)} tables")
    print(f"{threads} threads made, {entrants.seen['mentions']} mentions in place of a DM")
    for stage, (began, ended) in enumerate(spans, 1):
        print(f"stage {stage} seated and dealt in {ended - began:.1f} s")
    seating = [took for at, took in answers if any(began <= at <= ended for began, ended in spans)]
    for name, times in (("while seating", seating), ("throughout", [took for _, took in answers])):
        p50, p99 = (percentile(times, share) for share in (0.5, 0.99))
        print(f"other tables {name}: p50 {p50:.1f} ms, p99 {p99:.1f} ms of {len(times):,} answers")
    for promise, count in broken.items():
        print(f"  {promise}: {count}")
    return any(broken.values())


@click.command(help=__doc__)
@click.option("--people", default=200)
@click.option("--stages", default=3)
@click.option("--rounds", default=2)
def main(people: int, stages: int, rounds: int) -> None:
    raise SystemExit(asyncio.run(run(people, stages, rounds)))


if __name__ == "__main__":
    main()
