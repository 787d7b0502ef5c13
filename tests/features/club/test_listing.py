"""`/crazy8 games` in a server lists its other tables too."""

from tests.features.club import organiser
from tests.features.records.scoring import second_server
from tests.world import said


async def test_lobbies_come_before_matches_each_with_a_link(world):
    await world.deal(3)
    spare = world.guild.create_text_channel("spare")
    await world.seat(2, spare, rules="party")
    await world.deal(2, world.guild.create_text_channel("late"))
    listed = await world.ask(world.dave, "games")
    assert listed.index("#spare") < listed.index("#late") < listed.index("#games")
    assert f"https://discord.com/channels/{world.guild.id}/{spare.id}" in listed
    assert "2/7" in listed
    assert (await world.ask(world.carol, "games")).count("[#games") == 1


async def test_no_table_is_listed_for_someone_who_cannot_see_it(world):
    players = world.people[:2]
    hidden = organiser.hidden_channel(world, "secret", seen_by=[*players, world.carol])
    private = await organiser.thread_in(world, world.channel, private=True, members=world.people)
    for channel in (hidden, await organiser.thread_in(world, hidden), private):
        await world.seat(2, channel)
    _, elsewhere, alice = second_server(world, world.alice)
    await world.run(alice, "start", elsewhere)
    assert "discord.com" not in await world.ask(world.dave, "games")
    assert "discord.com" not in said(await world.carol.user.slash("crazy8 games"))
    assert (await world.ask(world.carol, "games")).count("discord.com") == 2
    assert (await world.ask(world.dave, "games", private)).count("discord.com") == 1


async def test_a_table_in_a_thread_that_went_idle_is_still_listed(world):
    thread = await organiser.thread_in(world, world.channel)
    await world.deal(2, thread)
    await world.bot.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    assert str(thread.id) in await world.ask(world.carol, "games")


async def test_many_tables_turn_pages(world):
    for number in range(12):
        await world.seat(1, world.guild.create_text_channel(f"table-{number}"))
    first = await world.run(world.bob, "games")
    assert said(first).count("discord.com") == 8
    second = said(await world.press(world.bob, first.response, "Next"))
    assert (second.count("discord.com"), "Page 2 of 2" in second) == (4, True)
