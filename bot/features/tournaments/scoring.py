"""The points that places earn, and the standings that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.tournaments.model import Entrant, Score, Tournament
from bot.games import results
from bot.games.game import Game

WIN_POINTS = 24
"""The least number that gives whole points for every place and tie at tables of two to five."""
AVERAGE_POINTS = WIN_POINTS // 2
PODIUM_PLACES = 3


@dataclass(frozen=True)
class Row:
    """One line of the standings. People level on both kinds of points share a place."""

    place: int
    index: int
    entrant: Entrant
    points: int
    card_points: int


def place_points(places: Sequence[int]) -> list[int]:
    """The points for each place at one table: the share of opponents beaten, a tie being half."""
    halves = [sum(2 * (other > own) + (other == own) for other in places) - 1 for own in places]
    return [WIN_POINTS * won // (2 * (len(places) - 1)) for won in halves]


def table_scores(game: Game) -> list[Score]:
    """Each seat's score from a game as it stands.

    Those who were there place first, then those whom the computer stood in for, then forfeits.
    """
    by_seat = sorted(results.standings(game), key=lambda standing: standing.seat)
    merits = [
        (2, 0) if seat.forfeits else (int(seat.away or seat.mostly_absent), standing.place)
        for seat, standing in zip(game.seats, by_seat, strict=True)
    ]
    places = [1 + sum(other < merit for other in merits) for merit in merits]
    earned = place_points(places), game.setup.rules.points_earned([one.total for one in by_seat])
    return [
        Score(0, 0)
        if seat.forfeits or seat.mostly_absent
        else Score(min(points, AVERAGE_POINTS) if seat.away else points, cards)
        for seat, points, cards in zip(game.seats, *earned, strict=True)
    ]


def standings(tournament: Tournament) -> list[Row]:
    """Every entrant, best first: by points, then by card points."""
    totals = [(0, 0)] * len(tournament.entrants)
    for table in tournament.tables:
        if not (table.scores and table.counts):
            continue
        for index, score in zip(table.entrants, table.scores, strict=True):
            if tournament.entrants[index].scores:
                points, cards = totals[index]
                totals[index] = points + score.points, cards + score.card_points
    rows: list[Row] = []
    for index in sorted(range(len(totals)), key=totals.__getitem__, reverse=True):
        tied = rows and totals[rows[-1].index] == totals[index]
        place = rows[-1].place if tied else len(rows) + 1
        rows.append(Row(place, index, tournament.entrants[index], *totals[index]))
    return rows


def podium(tournament: Tournament) -> list[Row]:
    """Those in the first three places who earned any points."""
    return [row for row in standings(tournament) if row.place <= PODIUM_PLACES and row.points]
