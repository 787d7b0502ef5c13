"""What a finished match counts for."""

import asyncio

import pytest

from bot.games.refusals import GameOver
from bot.storage import rows
from tests.features.records.scoring import COMPUTER, deal_in_earnest, dealt, finish, ranked, score
from tests.world import text_of


def recorded(world):
    return world.sql(
        "SELECT name, league, place, points, rating FROM results JOIN players "
        "USING (user_id, guild_id) ORDER BY game_id, name"
    )


async def quit_match(world, member):
    await world.press(member, (await world.run(member, "leave")).response, "Leave the match")


async def test_the_closing_message_shows_each_rating_change(world):
    await deal_in_earnest(world, "2H", "8S", top="5H", target=25)
    await world.finish()
    assert "**Alice** · 50 points\n-# rating 1069 (+69)" in text_of(world.table)
    assert "**Bob** · 0 points\n-# rating 963 (−37)" in text_of(world.table)
    assert recorded(world) == [("Alice", "people", 1, 50, 1069), ("Bob", "people", 2, 0, 963)]
    again = await score(world, {world.alice: 0, world.bob: 100})
    assert [seat.rating[0] for seat in again.seats] == [1069, 963]


async def test_two_endings_at_once_and_a_restart_record_one_result(world):
    core = world.bot.core
    game = await dealt(core, world.guild.id, {world.alice: 100, world.bob: 7})
    _, second = await asyncio.gather(*(finish(core, game) for _ in "12"), return_exceptions=True)
    assert isinstance(second, GameOver)
    await world.restart()
    await world.bot.core.games.change(game.id, lambda game: None, always_write=True)
    assert len(recorded(world)) == 2
    assert world.sql("SELECT DISTINCT matches FROM tallies") == [(1,)]


async def test_a_last_move_that_fails_to_commit_records_nothing(world, monkeypatch):
    game = await dealt(world.bot.core, world.guild.id, {world.alice: 100, world.bob: 7})
    with monkeypatch.context() as patch:
        patch.setattr(rows, "encode", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await finish(world.bot.core, game)
    assert world.sql("SELECT * FROM tallies") == recorded(world) == []
    assert (await finish(world.bot.core, game)).seats[0].rating == (1000, 1069)


async def test_matches_that_share_a_commit_build_on_each_other(world):
    core, totals = world.bot.core, {world.alice: 100, world.bob: 7}
    games = [await dealt(core, world.guild.id, totals) for _ in range(3)]
    ended = await asyncio.gather(*(finish(core, game) for game in games))
    first, second, third = sorted(game.seats[0].rating for game in ended)
    assert (first[1], second[1]) == (second[0], third[0])
    assert world.sql("SELECT DISTINCT matches FROM tallies") == [(3,)]


async def test_an_unfinished_match_counts_for_nothing(world):
    await world.deal(2)
    await world.admin("end")
    assert world.sql("SELECT * FROM tallies") == recorded(world) == []


async def test_a_leaver_places_last_whatever_their_total(world):
    await deal_in_earnest(world, "2H", "8S", "8D", top="5H")
    await world.type_move()
    await quit_match(world, world.alice)
    await quit_match(world, world.bob)
    alice, bob, carol = recorded(world)
    assert [row[2:4] for row in (alice, bob, carol)] == [(3, 100), (2, 0), (1, 0)]
    assert alice[4] < 1000 == bob[4] < carol[4]


async def test_a_late_joiner_is_neither_rated_nor_counted(world):
    await deal_in_earnest(world, "2H", "8S", top="5H", target=25)
    await world.admit(world.carol)
    game = await world.finish()
    assert [seat.rating for seat in game.seats] == [(1000, 1069), (1000, 963), None]
    assert [row[0] for row in recorded(world)] == ["Alice", "Bob"]


async def test_a_match_against_computers_has_its_own_board_and_no_rating(world):
    game = await score(world, {world.alice: 120, COMPUTER: 30})
    assert game.seats[0].rating is None
    assert ranked(await world.ask(world.alice, "leaderboard")) == []
    board = await world.ask(world.alice, "leaderboard", board="computers", by="rating")
    assert ranked(board) == ["🥇 Alice · 1 win out of 1 👈"]
    assert "so this is by wins" in board


async def test_conceding_to_computers_is_a_loss(world):
    await deal_in_earnest(world, "2H", "8S", top="5H", computers=1)
    await quit_match(world, world.alice)
    assert recorded(world) == [("Alice", "computers", 2, 0, None)]


async def test_a_friend_who_joins_and_leaves_wins_nobody_a_match_against_computers(world):
    await deal_in_earnest(world, "2H", "8S", top="5H", computers=1)
    await world.admit(world.bob)
    await world.type_move()
    await quit_match(world, world.bob)
    assert not (await world.game()).status.over
    assert recorded(world) == []


async def test_a_mixed_match_rates_its_people_and_a_computers_win_is_nobodys(world):
    await score(world, {world.alice: 40, COMPUTER: 160, world.bob: 10})
    assert recorded(world) == [("Alice", "people", 2, 40, 1069), ("Bob", "people", 3, 10, 963)]
    assert world.sql("SELECT DISTINCT league, wins FROM tallies") == [("people", 0)]
