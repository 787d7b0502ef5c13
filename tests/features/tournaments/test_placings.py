"""Lists of finished tournaments, on both databases."""

import pytest
from sqlalchemy import insert

from bot.features.records.history.model import EVERYONE
from bot.features.tournaments.placings import Placings
from bot.features.tournaments.schema import entries, tournaments
from bot.storage.schema import servers
from tests.storage.club import ALICE, BOB, CHANNEL, GUILD
from tests.storage.conftest import club, url

__all__ = ["club", "url"]
HIDDEN, OTHER_GUILD = CHANNEL + 1, GUILD + 1


@pytest.fixture
async def placings(club):
    """Alice placed in 1 to 25, every fifth one hidden, and in 26 elsewhere. 27 had no result."""
    await club.execute(insert(servers).values([{"id": GUILD}, {"id": OTHER_GUILD}]))
    for number in range(1, 28):
        place = None if number == 27 else 1 + number % 2
        held = {
            "guild_id": OTHER_GUILD if number == 26 else GUILD,
            "channel_id": CHANNEL if number % 5 else HIDDEN,
            "ended_at": number,
        }
        blank = {"name": "Cup", "version": 1, "state": "", "posted": ""}
        await club.execute(insert(tournaments).values(id=number, **held, **blank))
        entry = {"place": place, "points": place and number - 1, "is_organiser": False}
        await club.execute(insert(entries).values(user_id=ALICE, tournament_id=number, **entry))
    return Placings(club.database)


def listed(page):
    return [one.tournament_id for one in page.placings], page.number, page.pages


@pytest.mark.parametrize("whose", [ALICE, EVERYONE])
async def test_pages_are_full_and_newest_first_without_hidden_channels(placings, whose):
    first, past_the_end = [
        await placings.page(whose, GUILD, number, lambda channel: channel != HIDDEN)
        for number in (0, 9)
    ]
    assert listed(first) == ([24, 23, 22, 21, 19, 18, 17, 16, 14, 13], 0, 2)
    assert listed(past_the_end) == ([12, 11, 9, 8, 7, 6, 4, 3, 2, 1], 1, 2)
    assert listed(await placings.page(whose, GUILD, 0, lambda channel: False)) == ([], 0, 1)


async def test_places_are_counted_in_one_server_or_all_and_need_points(placings):
    assert await placings.places(ALICE, GUILD) == {None: 1, 1: 12, 2: 12}
    assert await placings.places(ALICE, None) == {None: 1, 1: 13, 2: 12}
    assert await placings.places(BOB, GUILD) == {}
    assert [await placings.exist(who, GUILD) for who in (ALICE, BOB, EVERYONE)] == [
        True,
        False,
        True,
    ]
