"""The whole database is searched for a person who has used everything and deleted their data."""

import pytest

from bot.features.records.privacy.personal_tables import person_columns
from bot.games.setup import DAY
from tests.features.records.scoring import erase, records
from tests.features.records.test_privacy import export, traces
from tests.tour import use_every_feature
from tests.walk.walker import walk

pytestmark = pytest.mark.slow
SHORT_LIVED = {"tournament_notices"}


async def test_after_every_feature_a_deletion_leaves_the_name_nowhere(world):
    await use_every_feature(world)
    bob, others = world.bob, [world.alice, world.carol, world.dave]
    named_in = {column.table.name for column in person_columns()}
    assert named_in - traces(world, bob.id, "Bob") <= SHORT_LIVED, "Add a step to the tour"
    for member in others:
        assert "Bob" not in await export(world, member)

    since = world.mark()
    await erase(world, bob)
    assert traces(world, bob.id, "Bob") == set()
    await world.restart()
    await world.wait(2 * DAY)
    shown = [await world.ask(member, name) for member in others for name in ("games", "history")]
    sent = [call.json for call in world.calls(since)]
    assert "Former player" in repr(sent)
    assert "Bob" not in repr([shown, sent])
    assert traces(world, bob.id, "Bob") == set()


async def test_after_a_random_walk_each_deletion_leaves_the_name_nowhere(tmp_path, monkeypatch):
    await walk(2, 300, tmp_path, monkeypatch, then=delete_everyone)


async def delete_everyone(world):
    # The walk's restore leaves whole copies beside the database.
    for copy in [*world.path.parent.glob("*.replaced*"), *world.path.parent.glob("*.backup")]:
        copy.unlink()
    stored = [member for member in world.people if traces(world, member.id, member.name)]
    assert len(stored) > 2
    for member in stored:
        await records(world).privacy.erase(member.id)
        assert traces(world, member.id, member.name) == set()
