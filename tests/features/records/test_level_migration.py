"""Results stored by 1.0 are attributed to the level of computer that they were against."""

import random

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import delete, update

from bot import clock
from bot.features.records.schema import results, tallies
from bot.games.people import Player
from bot.games.setup import DAY
from bot.storage.migrate import SCRIPTS
from bot.storage.schema import games
from engine.opponents import Level
from tests.features.records.scoring import COMPUTER, HARD, NORMAL, dealt, finish
from tests.features.records.test_running_totals import forget_totals_and_migrate
from tests.storage.club import ALICE, BOB, GUILD

PEOPLE = Player(ALICE, '"level":"hard"'), Player(BOB, "Bob")


async def forget_levels_and_migrate(club):
    def attribute(connection):
        migration = ScriptDirectory(SCRIPTS).get_revision("0003").module
        with Operations.context(MigrationContext.configure(connection)):
            migration._attribute_levels()
            migration._tally_levels()

    await club.execute(update(results).values(level=None))
    await club.execute(delete(tallies).where(tallies.c.league.in_(tuple(Level))))
    async with club.database.write() as connection:
        await connection.run_sync(attribute)


async def test_the_migration_gives_what_recording_each_match_today_would(club, monkeypatch):
    rng, now = random.Random(8), clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    for number in range(1, 41):
        now += rng.uniform(0, 3 * DAY)
        seats = [rng.choice(PEOPLE), *rng.sample([COMPUTER, NORMAL, HARD], rng.choice((1, 1, 2)))]
        totals = {who: rng.randrange(100) for who in seats}
        await finish(club, await dealt(club, GUILD, totals, rng.choice(("classic", "party"))))
        if number % 15 == 0:
            await club.records.seasons.close(GUILD, number // 15)
    await finish(club, await dealt(club, GUILD, dict.fromkeys((*PEOPLE, HARD), 1)))
    recorded = set(await club.rows(results)), set(await club.rows(tallies))
    assert set(await club.rows(results.c.level)) == {(level,) for level in (None, *Level)}
    await forget_levels_and_migrate(club)
    assert (set(await club.rows(results)), set(await club.rows(tallies))) == recorded


async def test_a_result_whose_game_is_lost_counts_against_computers_of_no_level(club):
    await finish(club, await dealt(club, GUILD, {PEOPLE[1]: 100, HARD: 0}))
    await club.execute(update(games).values(state=""))
    await forget_levels_and_migrate(club)
    await forget_totals_and_migrate(club)
    stats = await club.records.stats.of_player(GUILD, BOB, PEOPLE[1])
    assert (stats.computers.wins, stats.by_level) == (1, {})
    assert set(await club.rows(tallies.c.league)) == {("computers",)}
