"""`/crazy8 leaderboard` and seasons."""

import random

import pytest

from bot.features.records.leaderboards import queries as boards
from bot.features.records.leaderboards.model import Measure
from bot.features.records.results.queries import upsert, write_tallies
from bot.features.records.results.ratings import Skill
from bot.features.records.results.tallies import LeaderboardKey, Tally
from bot.features.records.schema import players
from bot.games.people import Player
from bot.games.setup import DAY
from tests.features.records.scoring import (
    COMPUTER,
    board,
    choose,
    close_season,
    deal_in_earnest,
    ranked,
    score,
    second_server,
    take_everyone_for_a_member,
)
from tests.world import buttons_of, said, text_of

HOSTILE = ("@everyone", "[x](https://a.b)", "**`||_~", "<@1> <t:1>", "# a\n> b\u202e", "@" * 32)


async def fill(world, tallies):
    """Put {user id: tally} straight into the server's main leaderboard."""
    take_everyone_for_a_member(world)
    database, key = world.bot.database, LeaderboardKey(world.guild.id)
    seen = {"guild_id": world.guild.id, "played_at": 0}
    names = {world.alice.id: "Alice"}
    async with database.write() as connection:
        await write_tallies(database, connection, {(key, n): t for n, t in tallies.items()})
        rows = [seen | {"user_id": n, "name": names.get(n, f"p{n}")} for n in tallies]
        await upsert(database, connection, players, rows)


async def test_an_empty_board_says_how_to_get_on_it(world):
    answer = await world.run(world.alice, "leaderboard", page=7)
    assert "Nobody is on this board yet" in said(answer)
    assert buttons_of(answer.response) == {}


async def test_each_measure_orders_the_board_and_ties_share_a_rank(world):
    await score(world, {world.alice: 100, world.bob: 90}, times=4)
    await score(world, {world.bob: 150, world.carol: 1, world.dave: 1})
    assert await board(world, by="points") == [
        "🥇 Bob · 510 points",
        "🥈 Alice · 400 points 👈",
        "🥉 Dave · 1 point",
        "🥉 Carol · 1 point",
    ]
    assert (await board(world, by="wins"))[0] == "🥇 Alice · 4 wins out of 4 👈"
    by_rate = await world.ask(world.alice, "leaderboard", by="win_rate")
    assert ranked(by_rate) == ["🥇 Bob · 20%"]
    assert "Finish 1 more match to be ranked" in by_rate
    usual = await world.ask(world.alice, "leaderboard")
    assert "🥇 **Alice** · 1204 👈\n-# 4 wins out of 4 · 400 points" in usual


async def test_periods_and_rule_sets_count_only_their_own_matches(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await world.wait(5 * DAY)
    await score(world, {world.alice: 20, world.bob: 100}, rules="party")
    assert "🥇 Alice · 120 points 👈" in await board(world, by="points", period="month")
    assert await board(world, period="week") == ["🥇 Bob · 1069", "🥈 Alice · 963 👈"]
    assert await board(world, rules="classic") == ["🥇 Alice · 1069 👈", "🥈 Bob · 963"]
    assert await board(world, rules="classic", period="week") == []
    assert world.sql("SELECT count(DISTINCT number) FROM tallies WHERE period = 'week'") == [(1,)]
    await world.wait(27 * DAY)
    assert await board(world, period="month") == []
    assert len(await board(world, period="season")) == 2


async def test_a_hundred_pages_always_show_the_callers_rank(world):
    crowd = {n: Tally(9, 1, 2 * n, Skill()) for n in range(1, 1000)}
    await fill(world, crowd | {world.alice.id: Tally(9, 1, 1001, Skill())})
    answer = await world.run(world.alice, "leaderboard", by="points")
    own = "`500` Alice · 1001 points 👈"
    for button, page, top in [
        ("Next", 2, "`11` p989"),
        ("100", 100, "`991` p10"),
        ("Previous", 99, "`981` p20"),
        ("My rank", 50, "`491` p509"),
        ("1", 1, "🥇 p999"),
    ]:
        answer = await world.press(world.alice, answer.response, button)
        lines = ranked(said(answer))
        assert f"Page {page} of 100 · 1000 players" in said(answer)
        assert lines[0].startswith(top)
        assert (lines[-1], len(lines)) == (own, 10 if page == 50 else 11)
    assert "Page 100 of 100" in await world.ask(world.alice, "leaderboard", page=999_999_999)


@pytest.mark.parametrize("measure", Measure)
async def test_every_page_agrees_with_sorting_the_whole_board(world, measure):
    rng = random.Random(8)
    crowd = {
        n: Tally(
            rng.randint(4, 6), rng.randint(0, 3), rng.randint(0, 9), Skill(rng.randint(-40, -35))
        )
        for n in range(1, 58)
    }
    await fill(world, crowd)
    values = {n: v for n, tally in crowd.items() if (v := getattr(tally, measure)) is not None}
    order = sorted(values, key=lambda n: (values[n], n), reverse=True)
    ranks = {n: 1 + sum(other > values[n] for other in values.values()) for n in order}
    for index, reader in enumerate(order):
        number = index % -(-len(order) // 10)
        page = await boards.page(
            world.bot.database, LeaderboardKey(world.guild.id), measure, number, reader
        )
        expected = [(n, ranks[n]) for n in order[number * 10 : number * 10 + 10]]
        assert [(line.user_id, line.rank) for line in page.rows] == expected
        assert (page.own.rank, page.own_page, page.players) == (
            ranks[reader],
            index // 10,
            len(order),
        )


async def test_the_menus_reach_other_boards_and_keep_the_other_choices(world):
    await score(world, {world.alice: 100, world.bob: 5}, rules="party")
    answer = await world.run(world.alice, "leaderboard")
    for label in ("By points", "This week", "Party"):
        answer = await choose(world.alice, answer, label)
    assert "By points · This week · Party" in said(answer)
    assert ranked(said(answer))[1] == "🥈 Bob · 5 points"
    answer = await choose(world.alice, answer, "Against computers")
    assert ranked(said(answer)) == []
    with pytest.raises(LookupError):
        await choose(world.alice, answer, "By rating")


async def test_hostile_names_stay_text(world):
    take_everyone_for_a_member(world)
    await score(world, {Player(n, name): 100 - n for n, name in enumerate(HOSTILE, 1)})
    await close_season(world)
    for text in (await world.ask(world.alice, "leaderboard"), text_of(world.table)):
        assert len(ranked(text)) >= 3
        for live in ("@everyone", "[x]", "https://", "||", "<@1>", "<t:1>", "\n> ", "\u202e"):
            assert live not in text


async def test_a_record_follows_its_id_through_a_change_of_name(world):
    await score(world, {Player(world.alice.id, "Al"): 100, world.bob: 0})
    await score(world, {Player(world.alice.id, "Ali"): 100, world.bob: 0})
    assert (await board(world, world.bob, by="wins"))[0] == "🥇 Ali · 2 wins out of 2"
    await board(world, world.alice)
    assert (await board(world, world.bob, by="wins"))[0] == "🥇 Alice · 2 wins out of 2"


async def test_only_the_global_board_crosses_servers_and_only_for_those_who_opt_in(world):
    guild, channel, alice, dave = second_server(world, world.alice, world.dave)
    await score(world, {world.alice: 100, world.bob: 30})
    await score(world, {Player(alice.id, "Alice"): 11, world.carol: 200}, guild=guild)
    assert await board(world, by="points") == ["🥇 Alice · 100 points 👈", "🥈 Bob · 30 points"]
    assert await board(world, board="global") == []
    await world.run(world.alice, "settings", global_board=True)
    seen = await board(world, dave, channel, board="global", by="points")
    assert seen == ["🥇 Alice · 111 points"]
    assert world.sql("SELECT DISTINCT user_id FROM tallies WHERE guild_id = 0") == [(alice.id,)]
    await score(world, {world.alice: 1, world.bob: 100})
    by_dm = said(await world.bob.user.slash("crazy8 leaderboard", period="season"))
    assert ranked(by_dm) == ["🥇 Alice · 1 win out of 3"]
    assert "Seasons belong to one server" in by_dm
    assert "and you haven't" in by_dm
    assert "not in a DM" in said(await world.bob.user.slash("crazy8 leaderboard", board="server"))
    await world.run(world.alice, "settings", global_board=False)
    assert await board(world, dave, channel, board="global") == []


async def test_closing_a_season_announces_its_winner_and_leaves_it_readable(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await close_season(world)
    assert world.table.content == "🏆 Season 1 goes to **Alice**!\nSeason 2 starts now."
    assert await board(world, period="season") == []
    await score(world, {world.alice: 0, world.bob: 100})
    first = ["🥇 Alice · 1069 👈", "🥈 Bob · 963"]
    assert await board(world, period="season") == ["🥇 Bob · 1069", "🥈 Alice · 963 👈"]
    assert await board(world, season=1) == first
    assert ranked(said(await world.press(world.alice, world.table, "Final standings"))) == first
    answer = await world.run(world.alice, "leaderboard")
    assert ranked(said(await choose(world.alice, answer, "Season 1"))) == first
    assert "1 win out of 2" in said(await world.run(world.alice, "leaderboard"))
    assert "only in season 2" in await world.ask(world.alice, "leaderboard", season=3)


async def test_a_season_closes_once_and_only_by_a_moderators_own_button(world):
    questions = [await world.moderator.slash(world.channel, "crazy8-admin season") for _ in "12"]
    assert "don't know that button" in said(await world.forge(world.alice, "c8:season:1"))
    assert world.sql("SELECT number FROM seasons") == []
    for question in questions:
        answer = await world.press(world.moderator, question.response, "Close the season")
    assert "already closed" in said(answer)
    assert [m.content.splitlines()[0] for m in world.public()] == [
        "Season 1 is over, with no winner."
    ]


async def test_a_shared_lead_shares_the_season(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await score(world, {world.carol: 100, world.dave: 0})
    await close_season(world)
    assert "goes to **Carol** and **Alice**!" in world.table.content


async def test_the_oldest_of_many_seasons_still_opens(world):
    for number in range(1, 40):
        world.sql("INSERT INTO seasons VALUES (?, ?, ?)", world.guild.id, number, number)
    answer = await world.run(world.alice, "leaderboard", season=1)
    assert "Season 39" in said(await choose(world.alice, answer, "Season 39"))


@pytest.mark.parametrize(
    "custom_id",
    [
        "c8:board:0:x:server.rating.any.all",
        "c8:board:0:x:server.mu.any.all.0",
        "c8:board:0:x:server.wins.'--.all.0",
        "c8:board:0:x:server.wins.any.season.-1",
        "c8:history:9999999999999999999:0:x",
        "c8:history:x:0:x",
        "c8:erase:1",
        "c8:relist:1",
    ],
)
async def test_a_malformed_button_gets_an_answer(world, custom_id):
    assert "don't know that button" in said(await world.forge(world.alice, custom_id))


async def test_a_board_says_whose_it_is_and_its_menus_show_what_is_selected(world):
    await score(world, {world.alice: 100, world.bob: 0})
    answer = await world.run(world.alice, "leaderboard", by="wins", period="week")
    assert "**By wins · This week · All rule sets**\n-# Card Club · Against people" in said(answer)
    menus = [row.children[0] for row in answer.response.message.components[-4:]]
    selected = [option.label for menu in menus for option in menu.options if option.default]
    assert selected == ["By wins", "This week", "All rule sets", "This server"]
    assert "Every server" in await world.ask(world.alice, "leaderboard", board="global")


async def test_an_empty_board_points_to_the_computers_board_only_if_anyone_is_on_it(world):
    assert "computers" not in await world.ask(world.alice, "leaderboard")
    await score(world, {world.bob: 100, COMPUTER: 0})
    assert "computers" not in await world.ask(world.alice, "leaderboard", rules="party")
    answer = await world.run(world.alice, "leaderboard")
    assert "a board of their own" in said(answer)
    answer = await world.press(world.alice, answer.response, "Against computers")
    assert ranked(said(answer)) == ["🥇 Bob · 1 win out of 1"]


async def test_the_newest_name_survives_a_match_that_is_finished_by_dm(world):
    await score(world, {world.alice: 100, world.bob: 0})
    await deal_in_earnest(world, "2H", "8S", top="5H", target=25)
    member = await world.bot.get_guild(world.guild.id).fetch_member(world.alice.id)
    await member.edit(nick="Alicia")
    await board(world, rules="party")
    await world.finish(world.tap_move)
    assert (await board(world, world.bob, by="wins"))[0] == "🥇 Alicia · 2 wins out of 2"


async def test_usernames_tell_namesakes_apart_but_only_in_their_own_server(world):
    for sam in (world.alice, world.bob):
        member = await world.bot.get_guild(world.guild.id).fetch_member(sam.id)
        await member.edit(nick="Sam")
        await world.run(sam, "settings", global_board=True)
    await deal_in_earnest(world, "2H", "8S", top="5H", target=25)
    await world.finish()
    assert await board(world, world.carol) == ["🥇 Sam (Alice) · 1069", "🥈 Sam (Bob) · 963"]
    assert (await board(world, world.carol, board="global"))[0] == "🥇 Sam · 1 win out of 1"
