"""An open hand gets a new picture only when its owner's cards or choices change."""

from dataclasses import replace

import pytest

from tests.world import moves_on, text_of

HANDS = ("QH 2H 9H JH 2S", "3H 4H 7H KH KS", "6H 10H AH 6D 9S", "6C 7C 9C JC QC")


@pytest.fixture
async def hands(world):
    world.intervals = replace(world.intervals, table_edit_seconds=18)
    await world.stay_at_the_table()
    await world.deal_rigged(*HANDS, top="5H")
    return [(await world.run(member, "hand")).response for member in world.people[:4]]


def picture(hand):
    (attachment,) = hand.message.attachments
    return attachment.id


async def test_others_moves_reach_a_waiting_hand_as_one_edit_of_its_text(world, hands):
    before = picture(hands[3])
    for _ in range(2):
        await world.type_move()
    assert "Alice to play" in hands[3].content
    await world.wait(18)
    assert "Carol to play" in hands[3].content
    assert "Top card: 3" in text_of(hands[3])
    assert picture(hands[3]) == before


async def test_a_turn_reaches_its_hand_at_once_with_a_new_picture(world, hands):
    before = picture(hands[1])
    await world.type_move()
    assert moves_on(hands[1])
    assert picture(hands[1]) != before


async def test_a_pause_reaches_every_hand_at_once(world, hands):
    for member in world.people[:4]:
        await world.run(member, "pause")
    assert all("paused" in hand.content for hand in hands)
