"""Running totals equal what reading every result gives, whether they were kept or migrated."""

import random
from itertools import groupby, permutations

from alembic.script import ScriptDirectory
from sqlalchemy import delete, insert, text, update

from bot import clock
from bot.features.daily import queries as daily
from bot.features.daily.schema import attempts
from bot.features.daily.streaks import Finish, Totals
from bot.features.records.schema import careers, meetings, results
from bot.features.records.stats import queries as stats
from bot.features.records.stats.model import Career, Rivalry
from bot.games.people import Player
from bot.storage.migrate import SCRIPTS
from engine.opponents import Level
from tests.features.records.scoring import COMPUTER, HARD, dealt, finish
from tests.storage.club import ALICE, BOB, GUILD

PEOPLE = [Player(ALICE + n, name) for n, name in enumerate(("Alice", "Bob", "Carol"))]
OTHER_GUILD = GUILD + 1


async def forget_totals_and_migrate(club):
    migration = ScriptDirectory(SCRIPTS).get_revision("0010").module
    for statement in (
        delete(careers),
        delete(meetings),
        update(attempts).values(dict.fromkeys(Totals._fields)),
        text(migration._FILL_CAREERS),
        text(migration._FILL_MEETINGS),
        text(migration._FILL_DAILY_TOTALS),
    ):
        await club.execute(statement)


async def play_hinted(club, guild, totals):
    game = await dealt(club, guild, totals)
    await club.games.change(game.id, lambda game: setattr(game, "hinted", True))
    await finish(club, game)


async def play_at_random(club, monkeypatch):
    """Matches end in another order than they began in, and some places are shared."""
    rng, now = random.Random(8), clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    for _ in range(12):
        games = []
        for guild in (GUILD, GUILD, rng.choice((OTHER_GUILD, None))):
            seats = rng.sample(PEOPLE, rng.randint(1, 3) if guild else 1)
            seats += [rng.choice((COMPUTER, HARD))] if len(seats) == 1 else []
            games.append(await dealt(club, guild, {who: rng.choice((9, 50, 99)) for who in seats}))
        for game in rng.sample(games, len(games)):
            now += 1
            await finish(club, game)
        now += 1
        await play_hinted(club, GUILD, {rng.choice(PEOPLE): rng.choice((9, 99, 99)), HARD: 50})


def career_from(rows):
    if not rows:
        return None
    signs = (row.counted * (1 if row.place == 1 else -1) for row in rows)
    runs = [sum(run) for _, run in groupby(signs)]
    counted = [row for row in rows if row.counted]
    return Career(
        matches=len(counted),
        wins=sum(row.place == 1 for row in counted),
        points=sum(row.points for row in counted),
        streak=runs[-1],
        best_streak=max(0, *runs),
        best_round=max((row.best_round for row in counted), default=0),
        uncounted=len(rows) - len(counted),
    )


async def assert_stats_follow_from_results(club):
    async with club.database.read() as connection:
        stored = (await connection.execute(results.select().order_by("ended_at"))).all()
    for guild in (GUILD, OTHER_GUILD, None):
        here = [row for row in stored if guild in (None, row.guild_id)]
        for reader, person in permutations(PEOPLE, 2):
            found = await stats.of_player(club.database, guild, person.id, reader.id)
            own = [row for row in here if row.user_id == person.id]
            assert [found.people, found.computers] == [
                career_from([row for row in own if row.league == league])
                for league in ("people", "computers")
            ]
            by_level = {at: [r for r in own if r.level == at and r.counted] for at in Level}
            assert found.by_level == {at: career_from(r).tally for at, r in by_level.items() if r}
            gaps = [
                theirs.place - mine.place
                for theirs in own
                for mine in here
                if (mine.user_id, mine.game_id) == (reader.id, theirs.game_id)
            ]
            met = Rivalry(sum(g > 0 for g in gaps), sum(g < 0 for g in gaps), gaps.count(0))
            assert found.rivalry == (met if guild else None)


async def test_stats_when_kept_when_migrated_and_when_a_server_is_deleted(club, monkeypatch):
    await play_at_random(club, monkeypatch)
    assert set(await club.rows(results.c.counted)) == {(True,), (False,)}
    await assert_stats_follow_from_results(club)
    kept = set(await club.rows(careers)), set(await club.rows(meetings))
    await forget_totals_and_migrate(club)
    assert (set(await club.rows(careers)), set(await club.rows(meetings))) == kept
    await club.servers.mark_removed(GUILD, 1)
    await club.records.privacy.purge_removed_servers()
    await assert_stats_follow_from_results(club)


async def test_a_server_takes_with_it_a_first_place_that_was_not_counted(club):
    await play_hinted(club, GUILD, {PEOPLE[0]: 99, HARD: 0})
    assert await club.rows(results.c.counted) == [(False,)]
    await club.servers.mark_removed(GUILD, 1)
    await club.records.privacy.purge_removed_servers()
    assert await club.rows(results) == await club.rows(careers) == []


async def test_daily_totals_are_the_same_in_any_order_and_when_migrated(club):
    rng = random.Random(8)
    opened = [(who, day) for who in (ALICE, BOB) for day in rng.sample(range(1, 25), 20)]
    await club.execute(insert(attempts).values([(*key, 0) for key in opened]))
    finished = {key: rng.randint(-99, 99) for key in rng.sample(opened, 34)}
    async with club.database.write() as connection:
        for (who, day), score in finished.items():
            await daily.add_finish(connection, who, Finish(day, None, score))
        (last,) = await daily.milestones(connection, ALICE, 99, most=1)
    scores = [score for (who, _), score in finished.items() if who == ALICE]
    streaks = "".join("x" if (ALICE, day) in finished else " " for day in range(25)).split()
    assert last.totals == (
        len(scores),
        sum(scores),
        max(scores),
        len(streaks[-1]),
        max(map(len, streaks)),
    )
    kept = set(await club.rows(attempts))
    await forget_totals_and_migrate(club)
    assert set(await club.rows(attempts)) == kept
