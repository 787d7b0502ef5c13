"""Who is at the table decides whose phone rings, and which turns are played for them."""

from contextlib import suppress
from dataclasses import replace

import discord
import pytest

from bot.games import moves
from bot.games.refusals import OthersTurn
from bot.games.setup import HOUR, MINUTE
from bot.games.status import Status
from bot.outbox import outcomes
from engine import chance
from tests.world import buttons_of, moves_on, text_of

HANDS = ("QH 2H 9H JH 2S", "3H 4H 7H KH KS")


@pytest.fixture
async def world(world):
    await world.stay_at_the_table()
    return world


def rings(world, member):
    return [message for message in world.dms(member) if not message.flags.suppress_notifications]


def webhook_calls(world, mark):
    return [r for r in world.env.http_requests[mark:] if r.path.startswith("/webhooks/")]


async def open_hand(world, member, *, by_dm):
    """Open a hand without moving: in a DM, by a button added to the newest message."""
    custom_id = f"c8:hand:{world.game_id}"
    if not by_dm:
        return await world.press(member, world.table, custom_id=custom_id)
    return await press_in_dm(world, member, custom_id)


async def press_in_dm(world, member, custom_id):
    view = discord.ui.View().add_item(discord.ui.Button(label="Added", custom_id=custom_id))
    view.stop()
    channel = world.bot.get_partial_messageable(member.user.dm_channel.id)
    await channel.get_partial_message(world.dms(member)[-1].id).edit(view=view)
    return await world.press(member, world.dms(member)[-1], custom_id=custom_id)


async def both_open_their_dms(world, **options):
    """Deal, and have each make a move in their DM, so that it is Alice's turn again."""
    await world.deal_rigged(*HANDS, top="5H", **options)
    await open_hand(world, world.bob, by_dm=True)
    for _ in range(2):
        await world.tap_move()


async def test_the_first_hand_rings_for_all_but_the_dealer(world):
    await world.deal_rigged(*HANDS, "6H 6S 6C 6D 9S", top="5H")
    assert [len(rings(world, member)) for member in world.people[:3]] == [0, 1, 1]


@pytest.mark.parametrize("rounds", [1, 2])
async def test_an_old_button_says_that_it_did_nothing_even_if_the_round_ends_just_then(
    world, rounds
):
    await world.deal_rigged("QH 2H 9H", "3H 4H 7H", top="5H", rounds=rounds)
    old = next(iter(moves_on(world.dms(world.alice)[-1]).values()))
    await open_hand(world, world.bob, by_dm=True)
    for _ in range(4):
        await world.tap_move()
    # Alice's last card will be played for her at the game's next change.
    await world.bot.core.people.update(world.alice.id, play_forced=True)
    answer = await press_in_dm(world, world.bob, old)
    assert (await world.game()).recaps
    assert "so it did nothing" in text_of(answer.response)


async def test_the_answer_to_joining_becomes_the_hand(world):
    world.rig(*HANDS, top="5H")
    await world.seat(1, hand_size=5)
    answer = (await world.run(world.bob, "join")).response
    await world.run(world.alice, "deal")
    await world.type_move()
    assert moves_on(answer)
    assert len(world.dms(world.bob)) == 1


async def test_a_leader_who_has_just_joined_is_rung_once_for_the_first_turn(world):
    world.rig(*HANDS, top="5H")
    world.monkeypatch.setattr(chance, "pick", lambda count, key: 0)
    await world.seat(1, hand_size=5)
    await world.run(world.bob, "join")
    await world.run(world.alice, "deal")
    await world.wait(MINUTE)
    assert [bool(moves_on(message)) for message in rings(world, world.bob)] == [True]


async def test_an_open_hand_changes_in_place_and_nothing_rings(world):
    await both_open_their_dms(world)
    before = [len(world.dms(member)) for member in (world.alice, world.bob)]
    for _ in range(4):
        member, _ = await world.next_move()
        assert "Your turn" in world.dms(member)[-1].content
        await world.tap_move()
        assert not moves_on(world.dms(member)[-1])
    assert [len(world.dms(member)) for member in (world.alice, world.bob)] == before


async def test_after_twenty_seconds_the_notice_comes_and_the_old_hand_shrinks(world):
    await both_open_their_dms(world)
    await world.wait(4)
    assert rings(world, world.alice) == []
    await world.wait(16)
    old, notice = world.dms(world.alice)
    assert (buttons_of(old), old.embeds, rings(world, world.alice)) == ({}, [], [notice])
    assert "Bob played" in text_of(notice)


async def test_a_late_notice_of_an_earlier_turn_does_not_ring_at_the_table(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.wait(4 * MINUTE)
    rung = len(rings(world, world.bob))
    path = f"/channels/{world.bob.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503, times=1)
    world.monkeypatch.setattr(outcomes.random, "uniform", lambda *_: 1)
    world.monkeypatch.setattr(outcomes, "FIRST_RETRY_SECONDS", 17)
    for _ in range(3):
        await world.type_move()
    await world.wait(18)
    assert len(rings(world, world.bob)) == rung
    await world.wait(MINUTE)
    assert len(rings(world, world.bob)) == rung + 1


async def test_opening_a_hand_after_its_notice_brings_no_second_one(world):
    await both_open_their_dms(world)
    await world.wait(MINUTE)
    await world.run(world.alice, "hand")
    await world.wait(HOUR)
    assert len(rings(world, world.alice)) == 1


async def test_three_minutes_after_their_last_tap_a_person_gets_their_notice_at_once(world):
    await both_open_their_dms(world)
    await world.tap_move()
    await world.wait(3 * MINUTE)
    await world.tap_move()
    assert moves_on(rings(world, world.alice)[-1])


@pytest.mark.parametrize("how", ["restart", "refused token"])
async def test_without_a_hand_to_update_the_notice_takes_over_at_once(world, how):
    await both_open_their_dms(world)
    await world.tap_move()
    if how == "refused token":
        world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    began = world.now
    await world.tap_move()
    if how == "restart":
        await world.restart()
    assert moves_on(rings(world, world.alice)[-1])
    assert world.now - began < 1


async def test_a_hand_whose_token_is_about_to_expire_shrinks_and_leads_back(world):
    await both_open_their_dms(world)
    await world.tap_move()
    await world.wait(15 * MINUTE)
    (receipt,) = world.dms(world.alice)
    assert (receipt.embeds, list(buttons_of(receipt).values())) == ([], ["My hand"])


async def test_an_open_hand_follows_a_pause(world):
    await both_open_their_dms(world)
    hand = world.dms(world.alice)[-1].id
    for member in (world.alice, world.bob):
        await world.run(member, "pause")
    (shown,) = (message for message in world.dms(world.alice) if message.id == hand)
    assert ("paused" in shown.content, moves_on(shown)) == (True, {})


async def test_a_rounds_summary_stays_in_each_dm_above_the_new_hand(world):
    await world.deal_rigged("2H 3H", "4H KS", "6H QS", top="5H")
    await world.wait(HOUR)
    for _ in range(2):
        await world.tap_move()
    await world.wait(HOUR)
    for _ in range(2):
        await world.tap_move()
    for member in (world.alice, world.bob, world.carol):
        *_, summary, hand = world.dms(member)
        assert ("Alice won round 1" in text_of(summary), summary.components) == (True, [])
        assert hand.attachments
    assert "Alice won round 1" in text_of(world.public()[0])


async def test_a_solo_match_at_one_sitting_rings_nobody(world):
    await world.deal(1, computers=1, auto_play="forced", target=60)
    await open_hand(world, world.alice, by_dm=True)
    while not (game := await world.game()).status.over:
        await world.wait(MINUTE)
        await world.tap_move()
    assert game.recaps[-1].number > 1
    assert (rings(world, world.alice), "a" in game.authors) == ([], False)


async def test_forced_turns_are_played_for_those_away_from_the_table_and_never_missed(world):
    await world.deal_rigged("QH 2H 9H", "3H 4S KS", top="5H", auto_play="forced")
    await world.wait(HOUR)
    await world.tap_move()
    game = await world.game()
    assert (game.log, game.authors, game.seats[1].timeouts) == (("2H", "3H"), "pa", 0)
    assert len(world.dms(world.bob)) == 1
    assert "played for" not in text_of(world.table)
    assert "for you" in await world.ask(world.bob, "hand")


async def test_someone_at_the_table_plays_their_own_forced_turn_until_they_look_away(world):
    await world.deal_rigged("QH 2H 9H", "3H 4S KS", top="5H", auto_play="forced")
    hand = (await world.run(world.bob, "hand")).response
    await world.tap_move()
    assert list(moves_on(hand)) == ["3H"]
    await world.wait(20)
    assert (await world.game()).log == ("2H", "3H")
    assert (len(world.dms(world.bob)), moves_on(hand)) == (1, {})


@pytest.mark.parametrize(("rule", "log"), [("forced", ("2H",)), ("obvious", ("2H", "KH"))])
async def test_obvious_plays_the_dearest_card_of_the_one_suit(world, rule, log):
    await world.deal_rigged("5S 2H 9H", "3H 8S KH", top="5H", auto_play=rule)
    await world.wait(HOUR)
    await world.run(world.alice, "play", card="2h")
    assert (await world.game()).log == log


@pytest.mark.parametrize("target", [25, 1000])
async def test_a_table_of_forced_turns_stops_for_someone_to_see_it(world, target):
    await world.deal(3, hand_size=1, target=target, auto_play="obvious")
    await world.wait(HOUR)
    game = await world.game()
    assert game.status is Status.PLAYING or game.seen_round == game.checkpoint.round_number
    assert game.checkpoint.round_number <= 4
    assert game.status.over or moves_on(rings(world, world.member(game.waiting_on))[-1])


async def test_the_table_is_edited_when_the_turn_passes_and_not_at_a_draw(world):
    await world.deal_rigged("2S 3S", "3H 4D", top="5H", stock="KC JH")
    mark = world.mark()
    await world.run(world.alice, "draw")
    assert world.calls(mark) == []
    await world.type_move()
    assert "Alice drew 2 and played J" in text_of(world.table)


async def test_the_table_is_edited_at_most_once_in_so_many_seconds(world):
    world.intervals = replace(world.intervals, table_edit_seconds=18)
    await world.restart()
    await both_open_their_dms(world)
    mark = world.mark()
    for _ in range(3):
        await world.tap_move()
    assert world.calls(mark) == []
    await world.wait(18)
    assert [request.method for request in world.calls(mark)] == ["PATCH"]
    assert "Bob** to play" in world.table.content


@pytest.mark.parametrize(("players", "by_dm"), [(2, True), (7, True), (2, False), (7, False)])
async def test_live_play_costs_at_most_one_rate_limited_call_a_move(world, players, by_dm):
    game = await world.deal(players, pace="live", target=150, auto_play="forced")
    for member in world.people[:players]:
        await open_hand(world, member, by_dm=by_dm)
    mark, first_step = world.mark(), game.match.step
    while not (game := await world.game()).status.over:
        await (world.tap_move if by_dm else world.type_move)()
    assert len(world.calls(mark)) / (game.match.step - first_step) <= 1
    assert webhook_calls(world, mark)


async def test_a_refused_tap_does_not_hide_a_move_made_while_it_was_handled(world):
    await world.deal_rigged(*HANDS, top="5H")
    hand = (await world.run(world.bob, "hand")).response
    _, move = await world.next_move()
    hands = world.bot.services.open_hands
    with suppress(OthersTurn), hands.superseded(world.game_id, world.bob.id):
        await world.bot.core.games.change(world.game_id, lambda g: moves.play(g, move, world.now))
        await world.env.settle()
        raise OthersTurn("Alice")
    await world.env.settle()
    assert moves_on(hand)
