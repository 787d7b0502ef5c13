"""Nothing that is sent to others depends on a hidden card."""

import re

import simcord

from tests.world import World, buttons_of, text_of


async def overheard(folder, monkeypatch, carols_hand, stock):
    """Everything sent to anyone but Carol, pictures included, while Alice and Bob move."""
    folder.mkdir()
    world = World(folder, monkeypatch)
    sent = []
    async with simcord.run(world.make_bot()) as env:
        world.populate(env)
        await env.settle()
        await world.deal_rigged("QH 8C 2S", "3S 4D KS", carols_hand, top="5H", stock=stock)
        for member in (world.alice, world.bob):
            for command in ("hand", "table", "rules", "games", "history"):
                await world.run(member, command)
            await world.run(member, "play", card="8h")
            sent.append(await member.autocomplete(world.channel, "crazy8 play", "card", ""))
            while (await world.game()).waiting_on == member.id:
                await world.tap_move()
        carols_dms = f"/channels/{world.carol.user.dm_channel.id}/"
        # The private answer to her `join` has become her hand.
        (answer,) = (m for m in world.channel.history(viewer=world.carol) if m.flags.ephemeral)
        hers = (carols_dms, f"_{answer.interaction_metadata.id}/")
        sent += [r.json for r in env.http_requests if not any(part in r.path for part in hers)]
        for viewer in (world.alice, world.bob, world.dave):
            for message in world.channel.history(viewer=viewer) + viewer.user.dm_channel.history():
                sent += [await attachment.read() for attachment in message.attachments]
        await env.bot.close()
    monkeypatch.undo()
    # Messages to different recipients go out concurrently, so their order and ids may differ.
    return sorted(re.sub(r"\d{17,}", "id", repr(item)) for item in sent)


async def test_swapping_a_waiting_hand_with_the_stock_changes_nothing_for_others(
    tmp_path, monkeypatch, errors_logged
):
    one = await overheard(tmp_path / "one", monkeypatch, "8H 8D JH", "9C 7H 2C 3C 6D")
    two = await overheard(tmp_path / "two", monkeypatch, "2C 3C 6D", "9C 7H 8H 8D JH")
    assert len(one) > 20
    assert one == two


async def test_nobody_else_sees_a_run_until_it_is_over(world):
    await world.deal_rigged("5S 5C 9D", "3H 4H 6H", top="5H", rules="switch")
    before = await world.ask(world.bob, "hand")
    await world.run(world.alice, "play", card="5S")
    assert "Done" in buttons_of((await world.run(world.alice, "hand")).response).values()
    await world.run(world.bob, "table")
    assert await world.ask(world.bob, "hand") == before
    assert "played" not in text_of(world.table)
    await world.run(world.alice, "pass")
    assert "Alice played 5" in await world.ask(world.bob, "hand")
