"""Which decisions of a finished match a person's review covers."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.coaching.refusals import NotYourMatch, ReviewSealed, StillPlaying
from bot.features.records.history.score_sheet import transcript_of
from bot.games.game import Game
from bot.games.seats import Author
from engine.coaching.decisions import Decision, decisions
from engine.coaching.review import MOST_DECISIONS


@dataclass(frozen=True)
class Coverage:
    """What a reader should know about the decisions that were reviewed."""

    cut_short: bool
    """Whether there were too many, so that only the last ones were reviewed."""
    authors_unknown: bool
    """Whether some may have been made for the person, because release 1.0 did not keep that."""


def seat_to_review(game: Game, user_id: int, now: float) -> int:
    """The person's seat. Refuses unless they may review this match now."""
    seat = game.find_seat(user_id)
    if seat is None:
        raise NotYourMatch
    if not game.status.over:
        raise StillPlaying
    if now < game.sealed_until:
        raise ReviewSealed(game.sealed_until)
    return seat


async def own_decisions(
    game: Game, logs: Sequence[Sequence[str]], seat: int
) -> tuple[list[Decision], Coverage]:
    """The latest decisions that the person made, as many as one review takes."""
    # The computer certainly played for someone who left or ended up away, and nothing says when.
    own = {Author.PERSON, Author.UNKNOWN} if game.seats[seat].present else {Author.PERSON}
    rounds = []
    for played in transcript_of(game, logs).rounds:
        rounds.append(played)
        # Other tables move between the rounds of a long match.
        await asyncio.sleep(0)
    found: list[Decision] = []
    while rounds and len(found) <= MOST_DECISIONS:
        found[:0] = decisions(rounds.pop(), seat, lambda step: game.authors[step] in own)
        await asyncio.sleep(0)
    latest = found[-MOST_DECISIONS:]
    unknown = any(game.authors[one.view.public.step] == Author.UNKNOWN for one in latest)
    return latest, Coverage(cut_short=len(found) > len(latest), authors_unknown=unknown)
