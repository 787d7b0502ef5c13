"""A button acts only on the game that it was sent for."""

from bot.storage import backup
from tests.features.records.scoring import second_server
from tests.world import buttons_of, said


async def restore(world, file):
    await world.bot.close()
    backup.restore(file, world.path)
    await world.restart(60)


async def test_a_lobby_that_a_restore_lost_gives_no_seat_in_a_newer_one(world):
    backup.back_up(world.path, copy := world.path.with_name("copy"))
    await world.seat(1)
    lost = world.lobby
    await restore(world, copy)
    await world.seat(1, staff := world.guild.create_text_channel("staff"))
    assert "no longer exists" in said(await world.press(world.bob, lost, "Join"))
    await world.press(world.carol, world.public(staff)[-1], "Join")
    assert (await world.game()).user_ids == [world.alice.id, world.carol.id]


async def test_buttons_from_before_the_backup_still_work(world):
    await world.seat(1)
    lobby = world.lobby
    backup.back_up(world.path, copy := world.path.with_name("copy"))
    join = next(id_ for id_, label in buttons_of(lobby).items() if label == "Join")
    await restore(world, copy)
    await world.forge(world.bob, join)
    assert (await world.game()).user_ids == [world.alice.id, world.bob.id]


async def test_a_public_button_never_reaches_another_servers_game(world):
    _, channel, host = second_server(world, world.alice)
    await world.env.settle()
    await world.run(host, "start", channel)
    before = (await world.bot.core.games.get(1)).seats
    for member in (world.alice, world.bob):
        for action in ("join:1", "leave:1", "deal:1", "alone:lobby:1"):
            assert "no longer exists" in said(await world.forge(member, f"c8:{action}"))
    assert (await world.bot.core.games.get(1)).seats == before
