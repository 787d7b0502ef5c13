"""A record against each level of computer, in a server and in a DM."""

from tests.features.records.scoring import (
    COMPUTER,
    HARD,
    NORMAL,
    board,
    choose,
    ranked,
    score,
    score_in_dm,
    second_server,
)
from tests.world import said


async def test_each_level_has_a_board_and_a_mixed_table_counts_as_its_strongest(world):
    await score(world, {world.alice: 100, COMPUTER: 0}, times=3)
    await score(world, {world.bob: 100, COMPUTER: 0, HARD: 0})
    await score(world, {world.alice: 0, HARD: 100})
    await score(world, {world.carol: 100, world.dave: 0, HARD: 0})
    assert await board(world, board="easy") == ["🥇 Alice · 3 wins out of 3 👈"]
    assert await board(world, board="normal") == []
    answer = await world.run(world.alice, "leaderboard", period="week")
    answer = await choose(world.alice, answer, "Against hard computers")
    assert "Card Club · Against hard computers" in said(answer)
    assert ranked(said(answer)) == ["🥇 Bob · 1 win out of 1", "`2` Alice · 0 wins out of 1 👈"]
    old_button = await world.forge(world.alice, "c8:board:0:open:computers.wins.any.all.0")
    assert ranked(said(old_button)) == ["🥇 Alice · 3 wins out of 4 👈", "🥈 Bob · 1 win out of 1"]


async def test_stats_in_a_dm_add_up_every_server_and_the_dm_by_level(world):
    guild, *_ = second_server(world, world.alice)
    assert "no result yet" in said(await world.alice.user.slash("crazy8 stats"))
    await score(world, {world.alice: 100, world.bob: 0})
    await score(world, {world.alice: 100, HARD: 0})
    await score(world, {world.alice: 0, HARD: 100}, guild=guild)
    await score_in_dm(world, {world.alice: 100, NORMAL: 0})
    answer = await world.alice.user.slash("crazy8 stats")
    heading, people, computers, rivalries = said(answer).split("\n\n")
    assert "Alice leads 1–0" in rivalries
    assert heading == "### Alice\n-# Every server, and your DMs"
    assert "1 win out of 1" in people
    assert computers.splitlines()[1] == "2 wins out of 3 · 67%"
    assert computers.splitlines()[-2:] == [
        "🤖 Normal · 1 win out of 1 · 100%",
        "🤖 Hard · 1 win out of 2 · 50%",
    ]
    assert "Global" in said(await world.press(world.alice, answer.response, "Leaderboard"))
    assert "Normal" not in await world.ask(world.alice, "stats")
    assert "Direct messages" in said(await world.alice.user.slash("crazy8 history"))


async def test_a_dm_shows_nobody_elses_stats(world):
    await score(world, {world.alice: 100, world.bob: 0})
    answer = await world.alice.user.slash("crazy8 stats", player=world.bob.user)
    assert "not in a DM" in said(answer)


async def test_a_match_in_a_dm_is_on_no_board(world):
    await world.run(world.alice, "settings", global_board=True)
    await score_in_dm(world, {world.alice: 100, HARD: 0})
    assert world.sql("SELECT level, place FROM results WHERE counted") == [("hard", 1)]
    assert world.sql("SELECT * FROM tallies") == []


async def test_an_uncounted_win_ends_a_streak_of_losses(world):
    for cards, top in (("2C", "5H"), ("2C", "5H"), ("2H", "5H")):
        world.rig(cards, "3H", top=top, stock="9H")
        await world.deal(1, computers=1, rounds=1, hand_size=1)
        await world.bot.core.games.change(world.game_id, lambda g: setattr(g, "hinted", True))
        await world.finish()
    stats = await world.ask(world.alice, "stats")
    assert "0 wins out of 2" in stats
    assert "Not counted: 1 first place" in stats
    assert "Lost the last" not in stats
