"""Finished tournaments in history and stats, and a person's data in them."""

import json

from bot.features.tournaments import scoring
from bot.games.setup import DAY
from tests.features.records.scoring import download, erase
from tests.features.records.test_privacy import traces
from tests.world import buttons_of, said


async def finished(world, cup):
    """The people of a finished tournament, best first."""
    await cup.begin(3, stages=1)
    await cup.play_stage()
    return [world.member(row.entrant.user_id) for row in scoring.standings(await cup.get())]


async def test_a_finished_tournament_is_in_stats_and_history_and_opens_from_there(world, cup):
    winner, second, _ = await finished(world, cup)
    assert "**Tournaments**\n1 played · 🥇 1" in await world.ask(winner, "stats")
    assert "Tournaments" not in await world.ask(world.dave, "stats")

    history = await world.run(world.dave, "history", player=second)
    listed = await world.press(world.dave, history.response, "Tournaments")
    assert "**Spring Cup** · Place 2 with 12 points" in said(listed)
    opened = await world.dave.select(listed.response.message, [str(cup.id)])
    assert f"🥇 {winner.user.name}" in said(opened)

    history = await world.run(world.dave, "history", everyone=True)
    assert "**Spring Cup**" in said(await world.press(world.dave, history.response, "Tournaments"))


async def test_a_cancelled_tournament_is_in_neither(world, cup):
    await cup.begin(3)
    await cup.confirm(world.moderator, "Cancel", "Call it off")
    assert "Tournaments" not in await world.ask(world.alice, "stats")
    history = await world.run(world.alice, "history", everyone=True)
    assert "Tournaments" not in buttons_of(history.response).values()


async def test_the_export_holds_my_entry_and_nobody_elses(world, cup):
    winner, *others = await finished(world, cup)
    text = await download(await world.run(winner, "privacy", action="export"))
    (entry,) = json.loads(text)["tournament_entries"]
    assert (entry["name"], entry["place"], entry["points"]) == (winner.user.name, 1, 24)
    assert not any(str(other.id) in text or other.user.name in text for other in others)


async def test_deleting_my_data_afterwards_moves_nobodys_place(world, cup):
    winner, second, _ = await finished(world, cup)
    await erase(world, winner)
    await cup.settle()
    assert traces(world, winner.id, winner.user.name) == set()
    assert "🥇 Former player · **24**" in cup.text
    assert f"🥈 {second.user.name}" in cup.text


async def test_it_goes_on_when_a_player_and_the_organiser_delete_their_data(world, cup):
    await world.bot.core.preferences.update_person(world.moderator.id, time_zone="Asia/Tokyo")
    await cup.begin(4, repeat=True)
    for member in (world.bob, world.moderator):
        await erase(world, member)
        assert traces(world, member.id, member.user.name) == set()
    await cup.settle()
    assert "Tokyo" not in repr(world.sql("SELECT * FROM tournaments"))
    await cup.play_stage()
    assert len((await cup.get()).stage_tables[0].entrants) == 3


async def test_a_damaged_tournament_lets_its_games_end_and_its_people_be_erased(
    world, cup, errors_logged
):
    (table,) = (await cup.begin(3)).tables
    world.sql("UPDATE tournaments SET state = substr(state, 2)")
    assert (await cup.play_table(table)).status.over
    await erase(world, world.bob)
    assert traces(world, world.bob.id, "Bob") == set()
    errors_logged.extend(["Tournament 1 is damaged and can't be read"] * 2)


async def test_a_servers_tournaments_go_with_its_data(world, cup):
    await finished(world, cup)
    await world.bot.get_guild(world.guild.id).leave()
    await world.env.settle()
    await world.wait(40 * DAY)
    assert (
        world.sql("SELECT id FROM tournaments UNION SELECT user_id FROM tournament_entries") == []
    )


async def test_a_notice_that_is_still_owed_is_exported_and_deleted(world, cup):
    await cup.open(3)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.admin("remove", player=world.bob)
    await cup.settle()
    text = await download(await world.run(world.bob, "privacy", action="export"))
    assert [row["notice"] for row in json.loads(text)["tournament_notices"]] == ["removed"]
    await erase(world, world.bob)
    assert traces(world, world.bob.id, "Bob") == set()
