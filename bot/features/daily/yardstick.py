"""What `hard` scores with the player's cards, against the same computer."""

from functools import partial

from bot.features.daily.model import OPPONENT, PLAYER_SEAT, SETUP, score_of
from bot.service.workers import Workers
from engine.match import Match
from engine.opponents import Level, choose
from engine.rules import MIN_PLAYERS


async def hard_score(workers: Workers, seed: str) -> int:
    """Play a day's deal through. Each search is its own job, so live moves go in between.

    If the workers fail this raises, where a live computer would fall back on `normal`.
    """
    match = Match.start(SETUP.rules, MIN_PLAYERS, seed)
    while not match.over:
        view = match.view(match.round.turn)
        level = Level.HARD if view.seat == PLAYER_SEAT else OPPONENT
        decide = partial(choose, view, level, f"hard/{match.step}")
        searches = level is Level.HARD and len(view.choices) > 1
        match.apply(view.seat, await workers.run_in_background(decide) if searches else decide())
    return score_of(match)
