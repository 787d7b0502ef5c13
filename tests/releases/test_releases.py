"""What any release stored opens whole, and plays on."""

import json

import pytest

from bot.delivery.player_screen import player_screen
from bot.features.records.leaderboards import queries as boards
from bot.features.records.leaderboards.model import Measure
from bot.features.records.results.tallies import LeaderboardKey
from bot.games.status import Status
from bot.games.views import table_view
from bot.render.context import RenderContext
from bot.render.table import table_screen
from bot.storage.migrate import newest_revision
from tests.releases.loading import as_a_release_left_it
from tests.releases.record import FOLDER, GUILD, open_core, play_until, seen
from tests.storage.conftest import url

__all__ = ["url"]
RELEASES = sorted(FOLDER.glob("*.sql"))


async def matches_played(core):
    page = await boards.page(core.database, LeaderboardKey(GUILD), Measure.WINS, 0, 1)
    return page.own.tally.matches


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
async def test_a_released_database_opens_and_every_game_plays_to_its_end(dump, url):
    await as_a_release_left_it(url, dump)
    expected = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    assert {facts["status"] for facts in expected.values()} >= set(Status)
    async with open_core(url=url) as core:
        alice = await core.people.get(1)
        assert (alice.language, alice.four_colour, alice.quiet.minutes) == ("de", True, 540)
        usual = await core.servers.defaults(GUILD)
        assert (usual.language, usual.setup.rule_set, usual.setup.rules.hand_size) == (
            "fr",
            "party",
            6,
        )
        assert await matches_played(core) == 1
        for game_id, facts in expected.items():
            game = await core.games.get(int(game_id))
            assert seen(game) == facts
            assert table_screen(RenderContext(), table_view(game)).panels
            if game.status is Status.LOBBY:
                game = (await core.games.deal(game.id, 1)).game
            assert player_screen(RenderContext(), game, alice, by_dm=True).panels
            await core.games.change(game.id, play_until(lambda game: game.status.over))
        assert await matches_played(core) == len(expected) - 1


def test_todays_schema_has_been_recorded():
    stamp = f"""INSERT INTO "alembic_version" VALUES('{newest_revision()}')"""
    assert any(stamp in dump.read_text(encoding="utf-8") for dump in RELEASES)
