"""Drawing a stage, scoring its tables, and moving on to the next stage or the end."""

from random import Random

from bot.features.tournaments import scoring, seating
from bot.features.tournaments.model import FEWEST_ENTRANTS, Outcome, Score, Table, Tournament
from bot.games.game import Game
from bot.games.seats import StageResult
from bot.games.setup import HOUR

FEWEST_AT_A_TABLE = 2


def has_work(tournament: Tournament, now: float) -> bool:
    """Whether the tournament is waiting for the bot, and not for its people."""
    tables = tournament.stage_tables
    if tournament.outcome:
        return any(table.playing for table in tables)
    if tournament.signing_up:
        return now >= tournament.sign_up_ends_at
    return any(table.undealt for table in tables) or not any(table.playing for table in tables)


def advance(tournament: Tournament, now: float) -> None:
    """Close a sign-up whose time has come, or move on from a stage whose tables are scored."""
    if tournament.signing_up:
        if now >= tournament.sign_up_ends_at:
            _close_sign_up(tournament, now)
    elif not tournament.outcome and all(table.scores for table in tournament.stage_tables):
        if tournament.stage == tournament.terms.stages:
            _finish(tournament, Outcome.COMPLETED, now)
        elif sum(not one.withdrawn for one in tournament.entrants) < FEWEST_AT_A_TABLE:
            _finish(tournament, Outcome.CUT_SHORT, now)
        else:
            draw(tournament)


def draw(tournament: Tournament) -> None:
    """Plan the next stage's tables. People who are level, as all are at first, go by lot."""
    tournament.stage += 1
    random = Random(f"{tournament.seed}/{tournament.stage}")
    rows = [row for row in scoring.standings(tournament) if not row.entrant.withdrawn]
    rows.sort(key=lambda row: (row.place, random.random()))
    earlier = [table.entrants for table in tournament.tables if table.game_id]
    for number, entrants in enumerate(seating.seat([r.index for r in rows], earlier, random), 1):
        tournament.tables.append(Table(tournament.stage, number, entrants))


def withdraw(tournament: Tournament, index: int) -> None:
    """Withdraw an entrant. If their undealt table is left with one person, that person wins it."""
    tournament.entrants[index].withdrawn = True
    if (table := tournament.table_of(index)) and table.undealt:
        table.entrants.remove(index)
        if len(table.entrants) < FEWEST_AT_A_TABLE:
            table.scores = [Score(scoring.WIN_POINTS, 0)]


def score(tournament: Tournament, game: Game) -> None:
    """Score the table of a game that has ended, however it did, and withdraw those who forfeit.

    The game is told what each seat earned and what comes next, for its closing messages.
    """
    if not (table := _playing_table(tournament, game.id)):
        return
    table.scores, table.counts = scoring.table_scores(game), not tournament.outcome
    table.finished_a_round = bool(game.recaps)
    for number, (index, earned) in enumerate(zip(table.entrants, table.scores, strict=True)):
        entrant = tournament.entrants[index]
        entrant.withdrawn |= game.seats[number].forfeits
        if table.counts:
            plays_on = not entrant.withdrawn and tournament.stage < tournament.terms.stages
            game.update_seat(number, stage_result=StageResult(earned.points, plays_on))


def score_as_tie(tournament: Tournament, game_id: int) -> None:
    """Score a table whose game is lost or damaged."""
    if table := _playing_table(tournament, game_id):
        table.scores = [Score(scoring.WIN_POINTS // 2, 0)] * len(table.entrants)


def note_stall(tournament: Tournament, game_id: int, step: int | None) -> None:
    """Record the step at which a game's clock has stopped. None means that it is running."""
    if table := _playing_table(tournament, game_id):
        table.stalled_at_step = step


def gives_up_at(tournament: Tournament) -> float | None:
    """When the tournament will end if Discord goes on refusing to make its threads."""
    since, turn_seconds = tournament.blocked_since, tournament.terms.setup.pace.turn_seconds
    return since and since + max(HOUR, turn_seconds)


def note_blocked(tournament: Tournament, now: float) -> None:
    """Record that Discord refused a thread, and end the tournament if that has gone on too long."""
    tournament.blocked_since = tournament.blocked_since or now
    if tournament.outcome or now < (gives_up_at(tournament) or 0):
        return
    if tournament.stage == 1:
        end(tournament, Outcome.NO_THREADS, now)
        return
    for table in tournament.stage_tables:
        table.counts = False
    _finish(tournament, Outcome.CUT_SHORT, now)


def end(tournament: Tournament, outcome: Outcome, now: float) -> None:
    """End the tournament if it is still open. Every way of ending one comes through here."""
    if not tournament.outcome:
        tournament.outcome, tournament.ended_at, tournament.blocked_since = outcome, now, None
        tournament.barred = []


def _close_sign_up(tournament: Tournament, now: float) -> None:
    if tournament.terms.starts_at is None:
        end(tournament, Outcome.LAPSED, now)
    elif len(tournament.entrants) < FEWEST_ENTRANTS:
        end(tournament, Outcome.TOO_FEW, now)
    else:
        draw(tournament)


def _finish(tournament: Tournament, outcome: Outcome, now: float) -> None:
    played = any(table.counts and table.finished_a_round for table in tournament.tables)
    end(tournament, outcome if played and scoring.podium(tournament) else Outcome.DESERTED, now)


def _playing_table(tournament: Tournament, game_id: int) -> Table | None:
    """A game's table, unless that has been scored."""
    tables = tournament.stage_tables
    return next((table for table in tables if table.game_id == game_id and table.playing), None)
