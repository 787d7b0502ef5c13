"""What becomes of a tournament when a game is damaged, Discord refuses it, or the bot is down."""

from bot.features.tournaments import scoring, stages
from bot.features.tournaments.model import Outcome, Score, Tournament
from bot.games.setup import HOUR, Pace

LONGEST_LIVE_OUTAGE_SECONDS = HOUR
"""After that the players have gone, and playing on would crown whoever is still awake."""


def score_as_tie(tournament: Tournament, game_id: int) -> None:
    """Score a table whose game is lost or damaged."""
    if table := stages.playing_table(tournament, game_id):
        table.scores = [Score(scoring.AVERAGE_POINTS, 0)] * len(table.entrants)


def note_stall(tournament: Tournament, game_id: int, step: int | None) -> None:
    """Record the step at which a game's clock has stopped. None means that it is running."""
    if table := stages.playing_table(tournament, game_id):
        table.stalled_at_step = step


def gives_up_at(tournament: Tournament) -> float | None:
    """When the tournament will end if Discord goes on refusing to make its threads."""
    since, turn_seconds = tournament.blocked_since, tournament.terms.setup.pace.turn_seconds
    return since and since + max(HOUR, turn_seconds)


def note_blocked(tournament: Tournament, now: float) -> None:
    """Record that Discord refused a thread, and end the tournament if that has gone on too long."""
    if tournament.outcome:
        return
    tournament.blocked_since = tournament.blocked_since or now
    if now >= (gives_up_at(tournament) or 0):
        _give_up_stage(tournament, Outcome.NO_THREADS, Outcome.CUT_SHORT, now)


def note_downtime(tournament: Tournament, total_seconds: float, now: float) -> None:
    """End a live tournament if the bot's total downtime has grown too much since it began."""
    if not tournament.stage or tournament.outcome or tournament.terms.setup.pace is not Pace.LIVE:
        return
    if tournament.downtime is None:
        tournament.downtime = total_seconds
    elif total_seconds - tournament.downtime > LONGEST_LIVE_OUTAGE_SECONDS:
        _give_up_stage(tournament, Outcome.OFFLINE, Outcome.INTERRUPTED, now)


def _give_up_stage(
    tournament: Tournament, if_first: Outcome, if_later: Outcome, now: float
) -> None:
    """End the tournament without counting the stage that is being played."""
    for table in tournament.stage_tables:
        table.counts = False
    if tournament.stage == 1:
        stages.end(tournament, if_first, now)
    else:
        stages.finish(tournament, if_later, now)
