"""What any release stored opens whole, and plays on."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.private import private_screen
from bot.render.table import table_screen
from bot.render.voice import Voice
from bot.storage.migrate import newest_revision
from bot.storage.records import boards
from bot.tables import lobby
from bot.tables.parts import Status
from bot.tables.records.boards import Measure
from bot.tables.records.books import Book
from bot.tables.views import table_view
from tests.releases.record import FOLDER, GUILD, open_dealer, play_until, seen

RELEASES = sorted(FOLDER.glob("*.sql"))


async def matches_played(dealer):
    page = await boards.page(dealer.database, Book(GUILD), Measure.WINS, 0, 1)
    return page.own.tally.matches


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
async def test_a_released_database_opens_and_every_game_plays_to_its_end(dump, tmp_path):
    path = tmp_path / "crazy8.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    assert {facts["status"] for facts in expected.values()} >= set(Status)
    async with open_dealer(path) as dealer:
        alice = await dealer.people.get(1)
        assert (alice.language, alice.four_colour, alice.quiet.minutes) == ("de", True, 540)
        usual = await dealer.servers.defaults(GUILD)
        assert (usual.language, usual.setup.rule_set, usual.setup.rules.hand_size) == (
            "fr",
            "party",
            6,
        )
        assert await matches_played(dealer) == 1
        for game_id, facts in expected.items():
            game = await dealer.games.get(int(game_id))
            assert seen(game) == facts
            assert table_screen(Voice(), table_view(game)).panels
            if game.status is Status.LOBBY:
                game = await dealer.change(game.id, lambda game: lobby.deal(game, 1, 0))
            assert private_screen(Voice(), game, alice, by_dm=True).panels
            await dealer.change(game.id, play_until(lambda game: game.status.over))
        assert await matches_played(dealer) == len(expected) - 1


def test_todays_schema_has_been_recorded():
    stamp = f"""INSERT INTO "alembic_version" VALUES('{newest_revision()}')"""
    assert any(stamp in dump.read_text(encoding="utf-8") for dump in RELEASES)
