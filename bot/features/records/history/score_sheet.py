"""A match round by round: its score sheet, and its replay for a transcript."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.games.game import Game
from bot.games.results import standings
from bot.games.seats import Author, Standing
from bot.games.views import TableView, table_view
from engine.replay import PlayedRound, replay_match
from engine.rules import Rules
from engine.views import Step


@dataclass(frozen=True)
class MatchView:
    """What anyone in its server may know of a match, over or not."""

    table: TableView
    standings: tuple[Standing, ...]
    at: float
    """When it ended or, until then, when it was dealt."""


@dataclass(frozen=True)
class RoundScore:
    """What every seat scored in a round. Those who had yet to join score nothing."""

    number: int
    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Transcript:
    """A match move by move, as far as it is no secret."""

    match: MatchView
    rounds: Iterator[PlayedRound]
    """Each round is replayed as it is read, so these can be read only once."""
    seed: str | None
    authors: str

    def author_of(self, step: Step) -> Author:
        """Who made a move, if that is known and no secret."""
        return Author(self.authors[step.number])


def match_view(game: Game) -> MatchView:
    """The view of a game that has been dealt."""
    return MatchView(table_view(game), standings(game), game.ended_at or game.dealt_at)


def score_sheet(
    totals: Sequence[Sequence[int]], seats: int, rules: Rules | None = None
) -> list[RoundScore]:
    """Each round's points, worked out from the totals after each round."""
    sheet, before = [], (0,) * seats
    for number, dealt_in in enumerate(totals, 1):
        waiting = seats - len(dealt_in)
        points = (*(new - old for new, old in zip(dealt_in, before, strict=False)), *(0,) * waiting)
        # Someone who has yet to join is shown at the total with which they would start.
        before = (*dealt_in, *(rules.joining_total(dealt_in) if rules else 0,) * waiting)
        sheet.append(RoundScore(number, points, before))
    return sheet


def transcript_of(game: Game, logs: Sequence[Sequence[str]]) -> Transcript:
    """Replay a game from its finished rounds' logs. The deals and seed are secret until it ends."""
    now = game.match.checkpoint
    players = sum(not seat.late for seat in game.seats)
    all_logs = (*logs[: now.round_number - 1], game.match_seen_by(None).log)
    rounds = replay_match(now.rules, players, now.seed, all_logs)
    if game.status.over:
        return Transcript(match_view(game), rounds, now.seed, game.authors)
    # Auto-play moves only when there is little choice, so naming it would hint at a hand.
    authors = game.authors.replace(Author.AUTO_PLAY, Author.PERSON)
    return Transcript(match_view(game), (replace(r, dealt=()) for r in rounds), None, authors)
