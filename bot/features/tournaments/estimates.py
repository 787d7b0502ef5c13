"""How long a tournament should take. Each stage lasts as long as its slowest table.

A match's length is taken to be log-normal, fitted to the range that a lobby would give.
`benchmarks/tournament_length.py` checks the result against tournaments that are played out.
"""

from math import exp, log
from statistics import NormalDist

from bot.features.tournaments import seating
from bot.features.tournaments.model import Tournament
from bot.games.estimates import match_length
from bot.games.seats import TIMEOUTS_TO_AWAY
from bot.games.setup import Setup

USUAL_TABLE = 4
_NINTH_TENTH = NormalDist().inv_cdf(0.9)
_NEARLY_ALL = 0.99


def whole_seconds(tournament: Tournament) -> float:
    """The likely length from the start to the podium, for the number of people entered."""
    setup = tournament.terms.setup
    sizes = seating.table_sizes(max(USUAL_TABLE, len(tournament.entrants)))
    stage = _slowest(setup, max(sizes), len(sizes), at_least=0)
    return stage * tournament.terms.stages + _no_show_seconds(setup)


def stage_ends_at(tournament: Tournament, now: float) -> float | None:
    """When the tables that are still open should all have finished. None if there are none."""
    open_ones = [len(table.entrants) for table in tournament.stage_tables if not table.scores]
    if not open_ones:
        return None
    setup, began_at = tournament.terms.setup, tournament.dealt_at or now
    if tournament.stage == 1:
        began_at += _no_show_seconds(setup)
    return began_at + _slowest(setup, max(open_ones), len(open_ones), at_least=now - began_at)


def _no_show_seconds(setup: Setup) -> float:
    """What someone who never comes costs their table. They are withdrawn after one stage."""
    return TIMEOUTS_TO_AWAY * setup.pace.turn_seconds


def _slowest(setup: Setup, seats: int, tables: int, at_least: float) -> float:
    """The median length of the longest of so many matches, which have all lasted `at_least`."""
    _, usual, most = match_length(setup, (None,) * seats, seats)
    lengths = NormalDist(log(usual), max(log(most / usual) / _NINTH_TENTH, 0.01))
    over = lengths.cdf(log(max(at_least, 1)))
    # Tables that have outlasted nearly every match get as long again as one at that point would.
    overdue = max(0, at_least - exp(lengths.inv_cdf(_NEARLY_ALL)))
    over = min(over, _NEARLY_ALL)
    return overdue + exp(lengths.inv_cdf(over + (1 - over) * 0.5 ** (1 / tables)))
