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
from bot.games.setup import MINUTE, Setup

USUAL_TABLE = 4
"""Tables of three take about as long, since their rounds have about as many moves."""
GATHERING_SECONDS = MINUTE
"""How long people take to come back to their phones when a stage is dealt."""
_NINTH_TENTH = NormalDist().inv_cdf(0.9)
_NEARLY_ALL = 0.99


def whole_seconds(tournament: Tournament) -> float:
    """The likely length from the start to the podium, for the number of people entered."""
    setup = tournament.terms.setup
    tables = len(seating.table_sizes(len(tournament.entrants)))
    stage = GATHERING_SECONDS + _slowest(setup, tables, at_least=0)
    return stage * tournament.terms.stages + _no_show_seconds(setup)


def stage_ends_at(tournament: Tournament, now: float) -> float | None:
    """When the tables that are still open should all have finished. None if there are none."""
    if not (tables := sum(not table.scores for table in tournament.stage_tables)):
        return None
    setup, began_at = tournament.terms.setup, (tournament.dealt_at or now) + GATHERING_SECONDS
    if tournament.stage == 1:
        began_at += _no_show_seconds(setup)
    return began_at + _slowest(setup, tables, at_least=now - began_at)


def _no_show_seconds(setup: Setup) -> float:
    """What someone who never comes costs their table. They are withdrawn after one stage."""
    # Over days, the computer's instant moves in their seat win back the turns that they miss.
    return 0 if setup.pace.spans_nights else TIMEOUTS_TO_AWAY * setup.pace.turn_seconds


def _slowest(setup: Setup, tables: int, at_least: float) -> float:
    """The median length of the longest of so many matches, which have all lasted `at_least`."""
    least, usual, most = match_length(setup, (None,) * USUAL_TABLE, USUAL_TABLE)
    lengths = NormalDist(log(usual), max(log(most / least) / (2 * _NINTH_TENTH), 0.01))
    over = lengths.cdf(log(max(at_least, 1)))
    # Tables that have outlasted nearly every match get as long again as one at that point would.
    overdue = max(0, at_least - exp(lengths.inv_cdf(_NEARLY_ALL)))
    over = min(over, _NEARLY_ALL)
    return overdue + exp(lengths.inv_cdf(over + (1 - over) * 0.5 ** (1 / tables)))
