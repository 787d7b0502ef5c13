"""Drawing a stage, scoring its tables, and moving on to the next stage or the end."""

from collections.abc import Collection
from random import Random

from bot.features.tournaments import estimates, scoring, seating
from bot.features.tournaments.model import Notice, Outcome, Score, Table, Tournament
from bot.games.game import Game
from bot.games.guest_list import mark_of
from bot.games.seats import StageResult

FEWEST_AT_A_TABLE = 2
COMING_BACK_TURNS = 0.2
"""How much of a turn's time the next stage waits for a no-show: a minute in `live`."""


def has_work(tournament: Tournament, now: float) -> bool:
    """Whether the tournament is waiting for the bot, and not for its people."""
    tables = tournament.stage_tables
    if tournament.outcome:
        return any(table.playing for table in tables)
    if tournament.signing_up:
        return now >= tournament.sign_up_ends_at
    return any(table.undealt for table in tables) or not any(table.playing for table in tables)


def advance(tournament: Tournament, now: float, on_holiday: Collection[int] = ()) -> None:
    """Once a stage's tables are all scored, draw the next or end the tournament."""
    tables = tournament.stage_tables
    if tournament.outcome or not (tables and all(table.scores for table in tables)):
        return
    if tournament.stage == tournament.terms.stages:
        finish(tournament, Outcome.COMPLETED, now)
    elif now < tournament.draws_at:
        return
    elif len(available(tournament, on_holiday)) < FEWEST_AT_A_TABLE:
        finish(tournament, Outcome.CUT_SHORT, now)
    else:
        draw(tournament, now, on_holiday)


def available(tournament: Tournament, on_holiday: Collection[int]) -> set[int]:
    """The indexes of the entrants who can be seated now."""
    entrants = enumerate(tournament.entrants)
    return {n for n, one in entrants if not (one.withdrawn or one.user_id in on_holiday)}


def draw(tournament: Tournament, now: float, on_holiday: Collection[int] = ()) -> None:
    """Plan the next stage's tables. People who are level, as all are at first, go by lot."""
    seated = available(tournament, on_holiday)
    for index in available(tournament, ()) - seated:
        # They are told once, and not again at each stage that the same holiday covers.
        newly = not tournament.stage or tournament.table_of(index)
        if newly and (user_id := tournament.entrants[index].user_id):
            tournament.notices.append((user_id, Notice.SITS_OUT))
    tournament.stage += 1
    tournament.begun_at = tournament.begun_at or now
    tournament.dealt_at = tournament.threads_at = None
    random = Random(f"{tournament.seed}/{tournament.stage}")
    rows = [row for row in scoring.standings(tournament) if row.index in seated]
    rows.sort(key=lambda row: (row.place, random.random()))
    earlier = [table.entrants for table in tournament.tables if table.game_id]
    for number, entrants in enumerate(seating.seat([r.index for r in rows], earlier, random), 1):
        tournament.tables.append(Table(tournament.stage, number, entrants))


def withdraw(tournament: Tournament, *indexes: int) -> None:
    """Withdraw entrants. If an undealt table is left with one person, that person wins it."""
    for index in indexes:
        tournament.entrants[index].withdrawn = True
    for index in indexes:
        if (table := tournament.table_of(index)) and table.undealt:
            table.entrants.remove(index)
            if len(table.entrants) < FEWEST_AT_A_TABLE:
                deserted = table.entrants[0] in indexes
                table.scores = [Score(0 if deserted else scoring.WIN_POINTS, 0)]


def note_moderators(tournament: Tournament, since: float, marks: Collection[str]) -> None:
    """Record who has used a moderator's powers, by their marks for the time `since`."""
    tournament.moderators += [(since, m) for m in marks if (since, m) not in tournament.moderators]
    for entrant in tournament.entrants:
        entrant.moderated |= bool(entrant.user_id and mark_of(entrant.user_id, since) in marks)


def score(tournament: Tournament, game: Game) -> None:
    """Score the table of a game that has ended, however it did, and withdraw those who forfeit.

    The game is told what each seat earned and what comes next, for its closing messages.
    """
    if not (table := playing_table(tournament, game.id)):
        return
    table.scores, table.counts = scoring.table_scores(game), not tournament.outcome
    table.finished_a_round = bool(game.recaps)
    if not table.counts:
        return
    if game.moderators:
        note_moderators(tournament, game.opened_at, game.moderators)
    tables_left = sum(not other.scores for other in tournament.stage_tables)
    ends_at = estimates.stage_ends_at(tournament, game.ended_at)
    _withdraw_forfeits(tournament, table, game)
    goes_on = tournament.takes_entries and len(available(tournament, ())) >= FEWEST_AT_A_TABLE
    for number, (index, earned) in enumerate(zip(table.entrants, table.scores, strict=True)):
        entrant = tournament.entrants[index]
        result = StageResult(
            points=earned.points if entrant.scores else 0,
            plays_on=goes_on and not entrant.withdrawn,
            tables_left=tables_left,
            next_at=ends_at,
            may_return=entrant.withdrawn and tournament.takes_entries and not entrant.removed,
            moderated=entrant.moderated,
        )
        game.update_seat(number, stage_result=result)


def _withdraw_forfeits(tournament: Tournament, table: Table, game: Game) -> None:
    for index, seat in zip(table.entrants, game.seats, strict=True):
        entrant = tournament.entrants[index]
        if seat.removed and seat.user_id:
            entrant.withdrawn = entrant.removed = True
            tournament.barred.append(mark_of(seat.user_id, tournament.opened_at))
        elif seat.forfeits and not entrant.withdrawn and entrant.returned_in != tournament.stage:
            entrant.withdrawn = True
            if not seat.left:
                wait = COMING_BACK_TURNS * tournament.terms.setup.pace.turn_seconds
                tournament.draws_at = game.ended_at + wait


def finish(tournament: Tournament, outcome: Outcome, now: float) -> None:
    """End the tournament with a result, unless nobody has earned one."""
    played = any(table.counts and table.finished_a_round for table in tournament.tables)
    end(tournament, outcome if played and scoring.podium(tournament) else Outcome.DESERTED, now)


def end(tournament: Tournament, outcome: Outcome, now: float) -> None:
    """End the tournament if it is still open. Every way of ending one comes through here."""
    if not tournament.outcome:
        tournament.outcome, tournament.ended_at = outcome, now
        tournament.blocked_since = tournament.threads_at = None
        tournament.barred, tournament.moderators = [], []
        tournament.tell_entrants(Notice.ENDED)


def playing_table(tournament: Tournament, game_id: int) -> Table | None:
    """A game's table, unless that has been scored."""
    tables = tournament.stage_tables
    return next((table for table in tables if table.game_id == game_id and table.playing), None)
