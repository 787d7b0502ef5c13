"""Who is on a server's boards: closed seasons, people who have left, and moderators' removals."""

from bot.games.setup import MINUTE
from tests.features.records.scoring import (
    board,
    choose,
    close_season,
    erase,
    ranked,
    score,
    second_server,
)
from tests.world import said


async def play_one_match(world):
    await score(world, {world.alice: 100, world.bob: 50, world.carol: 20, world.dave: 10})


async def order(world, **options):
    """Each line's medal and name, as someone who has never played sees them."""
    return [line.split(" · ")[0] for line in await board(world, world.people[-1], **options)]


def lookups(world, since):
    return [call.path for call in world.calls(since) if "/members/" in call.path]


async def test_a_closed_season_keeps_its_places_when_the_winner_deletes_their_data(world):
    await play_one_match(world)
    await close_season(world)
    await erase(world, world.alice)
    for by in ("rating", "points"):
        assert await order(world, season=1, by=by) == [
            "🥇 Former player",
            "🥈 Bob",
            "🥉 Carol",
            "`4` Dave",
        ]
    assert "🥇 Former player\n🥈" in await world.ask(world.bob, "leaderboard", season=1)
    assert await order(world) == ["🥇 Bob", "🥈 Carol", "🥉 Dave"]


async def test_a_closed_season_ignores_who_leaves_or_is_taken_off_later(world):
    await play_one_match(world)
    await close_season(world)
    final = await order(world, season=1)
    world.guild.remove_member(world.alice)
    await world.admin("leaderboard", remove=world.bob)
    await world.wait(10 * MINUTE)
    assert await order(world) == ["🥇 Carol", "🥈 Dave"]
    assert await order(world, season=1) == final


async def test_someone_who_has_left_drops_off_the_boards_until_they_are_back(world):
    await play_one_match(world)
    for member in (world.alice, world.bob):
        world.guild.remove_member(member)
    assert await order(world) == await order(world, period="week") == ["🥇 Carol", "🥈 Dave"]
    assert "Rank 1 of 2" in await world.ask(world.carol, "stats")
    alice = world.guild.add_member(world.alice.user)
    assert "Rank 1 of 3" in await world.ask(alice, "stats")
    await score(world, {world.guild.add_member(world.bob.user): 0, alice: 100})
    assert len(await order(world)) == 4


async def test_discord_is_asked_only_about_medallists_and_only_every_ten_minutes(world):
    await play_one_match(world)
    since = world.mark()
    for by in ("rating", "points", "rating"):
        await order(world, by=by)
    assert len(lookups(world, since)) == 3
    world.guild.remove_member(world.alice)
    await world.wait(10 * MINUTE)
    assert (await order(world))[0] == "🥇 Bob"


async def test_someone_who_left_a_moment_ago_does_not_win_the_season_or_ever_join_it(world):
    await play_one_match(world)
    question = await world.moderator.slash(world.channel, "crazy8-admin season")
    assert ranked(said(question))[0].startswith("🥇 Alice")
    world.guild.remove_member(world.alice)
    await world.press(world.moderator, question.response, "Close the season")
    assert "goes to **Bob**" in world.table.content
    alice = world.guild.add_member(world.alice.user)
    assert (await board(world, alice))[0].startswith("🥇 Alice")
    assert await order(world, season=1) == ["🥇 Bob", "🥈 Carol", "🥉 Dave"]


async def test_someone_who_came_back_unnoticed_still_wins_the_season(world):
    await play_one_match(world)
    world.guild.remove_member(world.alice)
    assert (await order(world))[0] == "🥇 Bob"
    world.guild.add_member(world.alice.user)
    await close_season(world)
    assert "goes to **Alice**" in world.table.content


async def test_if_discord_cannot_say_a_board_opens_and_a_season_stays_open(world):
    await play_one_match(world)
    path = f"/guilds/{world.guild.id}/members/{world.alice.id}"
    world.env.inject_error("GET", path, status=503, times=None)
    assert (await order(world))[0] == "🥇 Alice"
    assert "still open" in said(await close_season(world))
    assert world.sql("SELECT * FROM seasons") == world.sql("SELECT * FROM unlisted") == []


async def test_a_moderator_takes_someone_off_one_servers_boards_and_can_undo_it(world):
    guild, channel, alice, _ = second_server(world, world.alice, world.bob)
    await score(world, {world.alice: 100, world.bob: 0}, guild=guild)
    await play_one_match(world)
    answer = await world.moderator.slash(
        world.channel, "crazy8-admin leaderboard", remove=world.alice
    )
    assert "is off this server's boards" in said(answer)
    await play_one_match(world)
    assert await order(world) == ["🥇 Bob", "🥈 Carol", "🥉 Dave"]
    assert "A moderator has taken you off" in await world.ask(world.alice, "leaderboard")
    assert "Rank" not in await world.ask(world.alice, "stats")
    assert (await board(world, alice, channel))[0] == "🥇 Alice · 1069 👈"
    assert f"<@{world.alice.id}>" in await world.admin("leaderboard")
    assert "is back" in said(await choose(world.moderator, answer, "Alice"))
    assert (await board(world, by="wins"))[0] == "🥇 Alice · 2 wins out of 2 👈"


async def test_someone_taken_off_does_not_win_the_season(world):
    await play_one_match(world)
    await world.admin("leaderboard", remove=world.alice)
    await close_season(world)
    assert "goes to **Bob**" in world.table.content
    assert "is back" in await world.admin("leaderboard", restore=world.alice)
    assert (await order(world, season=1))[0] == "🥇 Bob"


async def test_moderating_someone_without_a_record_stores_nothing(world):
    assert "taken nobody off" in await world.admin("leaderboard")
    assert "has no result here" in await world.admin("leaderboard", remove=world.dave)
    assert "No moderator has taken" in await world.admin("leaderboard", restore=world.dave)
    assert world.sql("SELECT * FROM unlisted") == []


async def test_cancel_leaves_the_season_open(world):
    question = await world.moderator.slash(world.channel, "crazy8-admin season")
    await world.press(world.moderator, question.response, "Cancel")
    assert world.sql("SELECT * FROM seasons") == []
