"""Solo games, daily deals, clubs and tournaments that a release left in flight open and go on."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from bot import clock
from bot.app.client import Crazy8
from bot.features.daily.service import DailyService
from bot.features.records.service import RecordService
from bot.features.tournaments.service import TournamentService
from bot.games.kinds import Kind
from bot.settings import Settings
from bot.storage.schema import jobs, metadata
from tests.releases.loading import as_a_release_left_it
from tests.releases.record import FOLDER, play_until
from tests.releases.record_features import seen_of_features
from tests.storage.conftest import url

__all__ = ["url"]
IN_JSON = ("games", "tournaments")


@pytest.fixture(params=sorted(FOLDER.glob("features/*.sql")), ids=lambda path: path.stem)
def dump(request):
    return request.param


@pytest.fixture
def facts(dump, monkeypatch):
    facts = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    now = facts.pop("now")
    monkeypatch.setattr(clock, "now", lambda: now)
    return facts


@pytest.fixture
async def bot(url, dump, facts):
    """Every service on the migrated database. Nothing is sent, as there is no Discord."""
    await as_a_release_left_it(url, dump)
    bot = Crazy8(Settings(database_url=url))
    bot.core.games.listeners.clear()
    await bot.database.open()
    yield bot
    await bot.tasks.drain(5)
    await bot.database.close()


def keys(facts, subject):
    return [tuple(map(int, key.split()[1:])) for key in facts if key.startswith(subject)]


async def test_everything_reads_as_it_did_and_plays_to_its_end(bot, dump, facts):
    game_ids, cup_ids = ([key for (key,) in keys(facts, of)] for of in ("game", "tournament"))
    assert await seen_of_features(bot, game_ids, cup_ids, keys(facts, "daily")) == facts
    await assert_plain_rows_are_kept(bot, dump)

    games, features = bot.core.games, bot.services.features
    in_flight = [game for key in game_ids if not (game := await games.get(key)).status.over]
    assert {game.kind for game in in_flight} == set(Kind)
    for game in in_flight:
        if game.checkpoint:
            await games.change(game.id, play_until(lambda game: game.status.over))
    for user_id, day in keys(facts, "daily"):
        assert await features[DailyService].result(user_id, day, None)
    (running,) = {game.part_of for game in in_flight if game.kind is Kind.TOURNAMENT}
    assert all(table.scores for table in (await features[TournamentService].get(running)).tables)

    privacy = features[RecordService].privacy
    ((bob, _),) = [key for key in keys(facts, "daily") if facts["daily {} {}".format(*key)]]
    for user_id, _ in keys(facts, "daily"):
        export = json.dumps(await privacy.export(user_id))
        assert ("Bob" in export) == (user_id == bob)


async def assert_plain_rows_are_kept(bot, dump):
    """Every recorded value is still in its column, and every recorded job has its handler."""
    with closing(sqlite3.connect(":memory:")) as recorded:
        recorded.executescript(dump.read_text(encoding="utf-8"))
        names = recorded.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        async with bot.database.read() as connection:
            for name in {name for (name,) in names} - {
                "alembic_version",
                "sqlite_sequence",
                *IN_JSON,
            }:
                rows = recorded.execute(f"SELECT * FROM {name}")
                columns = [metadata.tables[name].c[column] for column, *_ in rows.description]
                assert set(rows) <= set(map(tuple, await connection.execute(select(*columns)))), (
                    name
                )
            assert (
                set(await connection.scalars(select(jobs.c.kind))) <= bot.core.jobs._handlers.keys()
            )
