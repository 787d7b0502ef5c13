"""Agreeing on pace and length, one-suit turns, and holidays that cover a deal."""

import pytest

from bot.games.setup import DAY, HOUR, MINUTE, Pace
from bot.games.status import Ending, Status
from tests.world import about, buttons_of, moves_on, said, text_of

HANDS = ("2H 3H", "7H 8S")


async def propose(world, member, label):
    listed = await world.press(member, world.table, "Propose…")
    return await world.press(member, listed.response, label)


async def agree(world, member):
    request = world.dms(member)[-1]
    label = next(label for label in buttons_of(request).values() if label.startswith("Agree"))
    return await world.press(member, request, label)


async def go_live(world):
    await world.deal_rigged(*HANDS, top="5H", target=500)
    await propose(world, world.alice, "Play live now")
    assert (await world.game()).setup.pace is Pace.DAILY
    await agree(world, world.bob)
    game = await world.game()
    assert (game.setup.pace, game.deadline) == (Pace.LIVE, about(world.now + 2 * MINUTE))


async def test_a_table_agrees_to_play_live_and_to_slow_down(world):
    await go_live(world)
    await propose(world, world.bob, "Back to the slow pace")
    await agree(world, world.alice)
    game = await world.game()
    assert (game.setup.pace, game.deadline) == (Pace.DAILY, about(world.now + DAY))


async def test_stepping_away_from_agreed_live_play_costs_no_turn(world):
    await go_live(world)
    await world.wait(HOUR)
    game = await world.game()
    assert (game.setup.pace, game.match.step, game.seats[0].timeouts) == (Pace.DAILY, 0, 0)
    assert moves_on(world.dms(world.alice)[-1])


async def test_finishing_after_this_round_counts_and_the_rematch_is_full_length(world):
    await world.deal_rigged(*HANDS, top="5H", target=500)
    await world.type_move()
    await world.type_move()
    await propose(world, world.bob, "Finish after this round")
    await agree(world, world.alice)
    await world.restart()
    game = await world.finish()
    assert (game.ending, len(game.recaps)) == (Ending.TARGET, 1)
    assert world.sql("SELECT place FROM results WHERE counted ORDER BY place") == [(1,), (2,)]
    transcript = await world.run(world.alice, "history", transcript=True)
    assert transcript.response.message.attachments
    await world.press(world.alice, world.table, "Rematch")
    (rematch,) = await world.bot.core.games.of_person(world.alice.id)
    assert (rematch.setup.rules.target, rematch.setup.rules.rounds) == (500, None)


@pytest.mark.parametrize("motion", ["live", "slow", "last_round"])
async def test_nobody_changes_a_match_alone_or_from_outside(world, motion):
    await world.deal(1, computers=1, target=500)
    before = await world.game()
    for member in (world.alice, world.bob):
        await world.forge(member, f"c8:propose:{motion}:{world.game_id}")
        await world.forge(member, f"c8:{motion}:{world.game_id}")
    after = await world.game()
    assert (after.setup, after.checkpoint, after.votes) == (before.setup, before.checkpoint, ())


async def test_a_notice_says_who_is_at_the_table_and_offers_live_play(world):
    await world.stay_at_the_table()
    await world.deal_rigged(*HANDS, top="5H")
    await world.wait(10 * MINUTE)
    await world.tap_move()
    notice = world.dms(world.bob)[-1]
    assert f"At the table: Alice · <t:{int(world.now)}:R>" in text_of(notice)
    await world.press(world.bob, notice, "Play live now")
    assert "Bob proposes playing live" in text_of(world.table) + text_of(world.dms(world.alice)[-1])


async def test_one_suit_turns_are_offered_and_then_played_only_while_away(world):
    await world.deal_rigged("2H 3H KH 9S", "7H 4H 6H 10C", top="5H")
    answer = await world.press(world.alice, world.dms(world.alice)[-1], "Auto-play one-suit turns")
    assert (await world.game()).match.step == 0
    assert "one-suit" not in " ".join(buttons_of(answer.response).values())
    await world.run(world.alice, "play", card="2H")
    assert (await world.game()).match.step == 1
    await world.run(world.bob, "play", card="7H")
    assert (await world.game()).log == ("2H", "7H", "KH")


@pytest.mark.parametrize("players", [2, 3])
async def test_a_holiday_covers_a_lobby_that_is_dealt_while_it_lasts(world, players):
    await world.seat(players)
    assert "covers any match" in await world.ask(world.bob, "away", days=5)
    await world.wait(HOUR)
    await world.run(world.alice, "deal")
    for _ in range(4):
        if (await world.game()).waiting_on:
            await world.type_move()
    seat = (await world.game()).seats[1]
    assert seat.holiday.until == about(world.now - HOUR + 5 * DAY)
    await world.wait(4 * DAY)
    assert (world.dms(world.bob), (await world.game()).seats[1].timeouts) == ([], 0)


async def test_resume_ends_a_holiday_that_no_match_has_begun(world):
    await world.seat(2)
    await world.run(world.bob, "away", days=5)
    assert "Welcome back" in await world.ask(world.bob, "resume")
    await world.run(world.alice, "deal")
    game = await world.game()
    assert (game.status, game.seats[1].holiday) == (Status.PLAYING, None)


async def test_every_proposal_that_can_be_open_at_once_fits_the_table_and_a_hand(world):
    await world.deal(4)
    await propose(world, world.alice, "Play live now")
    assert "can't be proposed" in said(
        await world.forge(world.bob, f"c8:propose:slow:{world.game_id}")
    )
    for command in ("pause", "end"):
        await world.run(world.alice, command)
    await world.run(world.carol, "away", days=1)
    on_turn = world.member((await world.game()).waiting_on)
    assert moves_on((await world.run(on_turn, "hand")).response)
    for message in (world.table, (await world.run(world.bob, "hand")).response):
        assert sum(label.startswith("Agree") for label in buttons_of(message).values()) == 3


async def test_a_late_agreement_to_play_live_asks_the_proposer_again(world):
    await world.deal_rigged(*HANDS, top="5H")
    await propose(world, world.alice, "Play live now")
    await world.wait(6 * HOUR)
    await agree(world, world.bob)
    assert (await world.game()).setup.pace is Pace.DAILY
    assert "Bob proposes playing live" in world.dms(world.alice)[-1].content
    await agree(world, world.alice)
    assert (await world.game()).setup.pace is Pace.LIVE


async def test_a_holiday_ends_live_play_so_that_the_match_waits(world):
    await go_live(world)
    await world.run(world.alice, "away", days=3)
    game = await world.game()
    assert (game.setup.pace, game.match.step, game.seats[0].away) == (Pace.DAILY, 0, False)
