"""A player's newest DM never says what is no longer so. These tests read the messages' words."""

from random import Random

import pytest

from bot.games.setup import DAY, HOUR, MINUTE
from bot.games.status import Status, Vote
from bot.outbox import outcomes
from bot.storage import backup
from tests.world import buttons_of, moves_on, text_of

HANDS = ("QH 2H 9H JH 2S", "3H 4H 7H KH KS")


def newest(world, member):
    return world.dms(member)[-1]


def newest_hand(world, member):
    return next(m for m in reversed(world.dms(member)) if m.content.startswith("Your "))


def labels(message):
    return list(buttons_of(message).values())


def rung(world, member):
    return sum(not message.flags.suppress_notifications for message in world.dms(member))


def check(world, game, member):
    if not (dms := world.dms(member)):
        return
    text, buttons = text_of(dms[-1]), labels(dms[-1])
    on_turn, seat = game.waiting_on == member.id, game.seats[game.find_seat(member.id)]
    first_line = dms[-1].content.partition("\n")[0]
    assert on_turn or seat.holiday or not ("Your turn" in text or moves_on(dms[-1])), text
    assert not (on_turn and first_line.endswith(" to play.")), text
    assert game.status is Status.PAUSED or not ("is paused" in text or "Resume" in buttons), text
    assert any(s.holiday for s in game.seats) or "🧳" not in text, text
    assert seat.away or seat.holiday or "I'm back" not in buttons, text
    proposed = any(motion is Vote.PAUSE for motion, _ in game.votes)
    assert proposed or not ("proposes a pause" in text or "Agree to pause" in buttons), text
    for message in dms:
        assert game.guests.requests or "Admit" not in labels(message)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 9))]
)
async def test_whatever_happens_the_newest_dm_is_true(world, seed):
    random, players = Random(seed), world.people[: 2 + seed % 2]
    await world.stay_at_the_table()
    await world.deal(len(players), target=500, pace="live" if seed % 4 == 3 else "daily")

    async def tap(member):
        if (dms := world.dms(member)) and (
            ids := list(buttons_of(message := random.choice(dms[-2:])))
        ):
            wanted = [
                i for i in ids if i.split(":")[1] in ("move", "hand", "pause", "resume", "back")
            ]
            if wanted:
                await world.press(member, message, custom_id=random.choice(wanted))

    async def move(_):
        if (await world.game()).waiting_on:
            await world.type_move()

    actions = [
        *[tap] * 6,
        *[move] * 3,
        *[lambda member: world.run(member, "pause")] * 2,
        *[lambda member: world.run(member, "resume")] * 2,
        lambda member: world.run(member, "hand"),
        lambda member: world.run(member, "away", days=1),
        lambda _: world.run(world.dave, random.choice(["join", "leave"])),
        lambda _: world.wait(random.choice([25, 16 * MINUTE, DAY])),
        lambda _: world.restart(),
    ]
    for _ in range(150 if seed else 30):
        await random.choice(actions)(random.choice(players))
        game = await world.game()
        for member in players:
            check(world, game, member)


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_pause_and_its_end_are_shown_silently(world, restarting):
    await world.deal_rigged(*HANDS, top="5H")
    await world.wait(MINUTE)
    await world.run(world.alice, "pause")
    assert "Agree to pause" in labels(request := newest(world, world.bob))
    before = [rung(world, member) for member in (world.alice, world.bob)]
    if restarting:
        await world.restart()
    await world.run(world.bob, "pause")
    assert "The game is paused" in (shown := newest(world, world.alice)).content
    assert (moves_on(shown), labels(shown)) == ({}, ["My hand", "Resume"])
    assert (newest(world, world.bob).id, labels(newest(world, world.bob))) == (
        request.id,
        ["My hand"],
    )
    assert [rung(world, member) for member in (world.alice, world.bob)] == before
    await world.run(world.bob, "resume")
    assert not any("paused" in text_of(message) for message in world.dms(world.bob))
    assert moves_on(newest(world, world.alice))
    assert [rung(world, member) for member in (world.alice, world.bob)] == [
        before[0] + 1,
        before[1],
    ]


async def test_a_return_and_a_withdrawal_are_told_without_ringing(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.alice, "away", days=3)
    assert "waits until Alice is back" in newest_hand(world, world.bob).content
    assert not moves_on(newest(world, world.alice))
    await world.run(world.alice, "resume")
    await world.run(world.alice, "pause")
    before = rung(world, world.bob)
    await world.run(world.alice, "resume")
    texts = "\n".join(map(text_of, world.dms(world.bob)))
    assert not any(words in texts for words in ("🧳", "proposes"))
    assert (len(world.dms(world.bob)), rung(world, world.bob)) == (5, before)
    assert before == 3


async def test_a_turn_that_comes_just_after_the_deal_can_be_played_from_the_dm(world):
    await world.stay_at_the_table()
    await world.deal_rigged(*HANDS, top="5H")
    assert "Alice to play" in (dealt := newest(world, world.bob)).content
    await world.type_move()
    assert (newest(world, world.bob).id, rung(world, world.bob)) == (dealt.id, 1)
    assert "3H" in moves_on(newest(world, world.bob))


async def test_playing_in_the_channel_costs_one_edit_of_the_dm_however_long_it_lasts(world):
    await world.stay_at_the_table()
    await world.deal_rigged(*HANDS, top="5H")
    mark, path = world.mark(), f"/channels/{world.alice.user.dm_channel.id}/"
    for _ in range(6):
        await world.type_move()
    assert [call.method for call in world.calls(mark) if call.path.startswith(path)] == ["PATCH"]
    assert labels(newest(world, world.alice)) == ["My hand"]


async def test_quiet_hours_hold_back_the_notice_but_not_the_truth(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.bob, "settings", quiet_hours="23-8", time_zone="UTC")
    await world.type_move()
    (hand,) = world.dms(world.bob)
    assert moves_on(hand)
    await world.wait(8 * HOUR)
    assert rung(world, world.bob) == 2


@pytest.mark.parametrize("notices", ["dm", "channel"])
async def test_an_answered_request_loses_its_buttons(world, notices):
    await world.run(world.bob, "settings", notices=notices)
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.carol, "join")

    def shown():
        messages = world.dms(world.bob) + world.public()
        return next(m for m in messages if "Carol" in m.content and not m.embeds)

    assert "Admit" in labels(shown())
    await world.type_move()
    await world.restart()
    await world.press(world.alice, next(m for m in world.public() if m.embeds), "Admit")
    assert shown().content.startswith("Carol joins at the next deal.")
    assert "Admit" not in labels(shown())


async def test_a_correction_outlasts_an_outage_and_never_holds_up_a_notice(world):
    await world.deal_rigged(*HANDS, top="5H")
    path = f"/channels/{world.alice.user.dm_channel.id}/messages/*"
    await world.bot.scheduler.stop()
    world.env.inject_error("PATCH", path, status=503, times=None)
    await world.type_move()
    assert moves_on(newest(world, world.alice))
    await world.type_move()
    assert len(world.dms(world.alice)) == 2
    await world.type_move()
    world.env.backend.faults.clear()
    await world.restart(MINUTE)
    assert not moves_on(newest(world, world.alice))


async def test_a_deleted_dm_is_not_edited_again(world):
    await world.deal_rigged(*HANDS, top="5H")
    await newest(world, world.bob).delete()
    mark, path = world.mark(), f"/channels/{world.bob.user.dm_channel.id}/messages/"
    for command in ("pause", "resume"):
        await world.run(world.bob, command)
    assert len([call for call in world.calls(mark) if call.path.startswith(path)]) == 1


async def test_a_notice_that_may_have_arrived_is_found_again_once_it_is_outdated(world):
    world.monkeypatch.setattr(outcomes, "FIRST_RETRY_SECONDS", 40)
    await world.deal_rigged(*HANDS, top="5H")
    path = f"/channels/{world.bob.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503)
    mark = world.mark()
    for _ in range(2):
        await world.type_move()
    await world.wait(MINUTE)
    first, second = (call.json["nonce"] for call in world.calls(mark) if call.path == path)
    assert (first, rung(world, world.bob), moves_on(newest(world, world.bob))) == (second, 1, {})


async def test_a_finished_game_keeps_no_record_of_its_messages(world):
    await world.deal_rigged("2H", "3S", top="5H", rounds=1)
    await world.run(world.carol, "join")
    await world.type_move()
    assert (await world.stored()).outbox.sent == ()


async def test_someone_who_left_is_told_silently_of_their_loss(world):
    await world.deal_rigged("2H 3H 4H", "6H 7H 9H", "JH QH KH", top="5H", rounds=1)
    for _ in range(3):
        await world.type_move()
    await world.press(
        world.carol,
        (await world.run(world.carol, "leave")).response,
        custom_id=f"c8:quit:{world.game_id}",
    )
    assert "no longer at this table" in newest(world, world.carol).content
    before = rung(world, world.carol)
    await world.finish()
    assert "Final standings" in text_of(newest(world, world.carol))
    assert rung(world, world.carol) == before


@pytest.mark.parametrize("by_dm", [False, True])
async def test_a_loss_by_abandoning_a_match_is_told_silently(world, by_dm):
    if by_dm:
        await world.alice.user.slash("crazy8 start", computers=1)
    else:
        await world.deal(1, computers=1)
        await world.type_move()
    await world.wait(20 * DAY)
    before = len(world.dms(world.alice)), rung(world, world.alice)
    await world.wait(20 * DAY)
    assert "Counted as a loss" in text_of(newest(world, world.alice))
    assert (len(world.dms(world.alice)) - 1, rung(world, world.alice)) == before


async def test_after_a_restore_everyone_has_a_current_hand_and_the_turn_begins_anew(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.wait(20 * HOUR)
    backup.back_up(world.path, copy := world.path.with_name("copy"))
    for _ in range(3):
        await world.type_move()
    used = {call.json["nonce"] for call in world.calls() if "nonce" in (call.json or ())}
    before = [rung(world, member) for member in (world.alice, world.bob)]
    await world.bot.close()
    backup.restore(copy, world.path)
    mark = world.mark()
    await world.restart(9 * HOUR)
    await world.wait(1)
    hands = [newest(world, member) for member in (world.alice, world.bob)]
    assert all("restored from a backup" in hand.content for hand in hands)
    assert [list(moves_on(hand))[:1] for hand in hands] == [["2H"], []]
    assert [rung(world, member) for member in (world.alice, world.bob)] == [
        before[0] + 1,
        before[1],
    ]
    assert not used & {c.json["nonce"] for c in world.calls(mark) if "nonce" in (c.json or ())}
    assert (await world.game()).deadline > world.now + DAY - MINUTE
    assert "Alice** to play" in world.table.content
