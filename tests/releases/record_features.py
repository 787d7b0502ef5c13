"""The half of a recording that needs a Discord. `tests.releases.record` runs it through pytest."""

import os

from bot.features.daily.service import DailyService
from bot.features.tournaments import scoring
from bot.features.tournaments.service import TournamentService
from tests.releases.record import save, seen
from tests.tour import use_every_feature


async def seen_of_features(bot, game_ids, tournament_ids, attempts):
    """What people know of these games, tournaments and daily deals."""
    tournaments, daily = (bot.services.features[kind] for kind in (TournamentService, DailyService))
    facts = {f"game {key}": seen(await bot.core.games.get(key)) for key in game_ids}
    for key in tournament_ids:
        cup = await tournaments.get(key)
        rows = [
            [r.entrant.user_id, r.place, r.points, r.card_points] for r in scoring.standings(cup)
        ]
        facts[f"tournament {key}"] = {"name": cup.terms.name, "standings": rows}
    for user_id, day in attempts:
        result = await daily.result(user_id, day, None)
        facts[f"daily {user_id} {day}"] = result and [
            result.score,
            result.hard_score,
            result.streak,
        ]
    return facts


async def test_record(world):
    await use_every_feature(world)
    game_ids, tournament_ids = (
        [key for (key,) in world.sql(f"SELECT id FROM {table}")]
        for table in ("games", "tournaments")
    )
    attempts = world.sql("SELECT user_id, day FROM daily_attempts")
    facts = await seen_of_features(world.bot, game_ids, tournament_ids, attempts)
    await world.bot.close()
    save(f"features/{os.environ['RELEASE_NAME']}", world.path, {"now": world.now} | facts)
