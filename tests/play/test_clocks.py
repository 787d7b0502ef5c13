"""Deadlines, reminders, absence, outages, forced turns and quiet hours, on virtual time."""

import asyncio
from datetime import UTC, datetime

import pytest

from bot.games import moves, timing
from bot.games.refusals import GameOver
from bot.games.setup import DAY, HOUR, MINUTE, Pace
from bot.games.status import Ending, Status
from bot.outbox import outcomes as outbox
from engine.moves import MOVES
from tests.world import about, buttons_of, moves_on, said, text_of

HANDS = ("QH 2H 9H JH 2S", "3H 4H 7H KH KS")


def utc(moment):
    return datetime.fromtimestamp(moment, UTC).strftime("%d %H:%M")


async def fall_asleep(world):
    await world.deal_rigged(*HANDS, top="5H", pace="live")
    await world.wait(4 * 2 * MINUTE)
    assert (await world.game()).status is Status.ASLEEP


@pytest.mark.parametrize("pace", Pace)
async def test_one_reminder_with_a_quarter_left_and_then_the_computer_plays(world, pace):
    game = await world.deal_rigged(*HANDS, top="5H", pace=pace.value)
    assert game.deadline == about(world.now + pace.turn_seconds)
    await world.wait(pace.turn_seconds * 0.75 - 25)
    # The dealer's silent first hand, and the notice that came when she didn't move.
    assert [m.flags.suppress_notifications for m in world.dms(world.alice)] == [True, False]
    await world.wait(25)
    reminders = world.dms(world.alice)[2:]
    assert ["running out" in m.content and bool(moves_on(m)) for m in reminders] == (
        [] if pace is Pace.LIVE else [True]
    )
    await world.wait(pace.turn_seconds * 0.25)
    assert len(world.dms(world.alice)) == 2 + len(reminders)
    assert "the computer played for Alice" in text_of(world.table)
    assert (await world.game()).waiting_on == world.bob.id
    await world.tap_move()
    assert "the computer played for Alice" in text_of(world.dms(world.alice)[-1])


async def test_drawing_does_not_restart_the_clock(world):
    game = await world.deal_rigged("2S 3S", "3H 4D", top="5H")
    await world.wait(HOUR)
    await world.run(world.alice, "draw")
    assert (await world.game()).deadline == game.deadline


async def test_time_running_out_between_an_eight_and_its_suit(world):
    await world.deal_rigged("8C 2D 3D", "3H 4S KS", top="5H", pace="live")
    await world.run(world.alice, "play", card="8c")
    await world.wait(2 * MINUTE)
    assert (await world.game()).log == ("8C", "=D")
    assert "Alice called" in text_of(world.table)


@pytest.mark.parametrize("how", ["button", "command"])
async def test_after_two_timeouts_the_computer_holds_the_seat_until_the_player_is_back(world, how):
    await world.deal_rigged(*HANDS, top="5H", pace="live")
    for _ in range(2):
        await world.wait(2 * MINUTE)
        await world.tap_move()
    game = await world.game()
    assert game.seats[0].away
    assert game.waiting_on == world.bob.id
    notice = world.dms(world.alice)[-1]
    assert "holding your seat" in notice.content
    if how == "button":
        answer = await world.press(world.alice, notice, "I'm back")
    else:
        answer = await world.run(world.alice, "draw")
    assert "Welcome back" in said(answer)
    await world.tap_move()
    assert (await world.game()).waiting_on == world.alice.id


async def test_timeouts_count_only_in_a_row(world):
    await world.deal_rigged(*HANDS, top="5H", pace="live")
    await world.wait(2 * MINUTE)
    for _ in range(3):
        await world.tap_move()
    await world.wait(2 * MINUTE)
    assert not (await world.game()).seats[0].away


async def test_a_sleeping_game_sends_nothing_and_closes_after_thirty_days(world):
    await fall_asleep(world)
    mark = world.mark()
    await world.wait(30 * DAY - MINUTE)
    assert world.calls(mark) == []
    await world.wait(MINUTE)
    assert (await world.game()).ending is Ending.ABANDONED
    # The table changes, and so does each player's last DM, which said that their seat was held.
    assert [request.method for request in world.calls(mark)] == ["PATCH"] * 3


async def test_any_player_wakes_a_sleeping_game(world):
    await fall_asleep(world)
    await world.wait(29 * DAY)
    await world.press(world.bob, world.table, "I'm back")
    game = await world.game()
    assert (game.status, game.waiting_on) == (Status.PLAYING, world.bob.id)


async def test_a_new_start_offers_to_close_a_sleeping_game(world):
    await fall_asleep(world)
    offer = await world.run(world.alice, "start")
    await world.press(world.alice, offer.response, "Close it")
    assert (await world.game()).status is Status.CLOSED
    assert "table is open" in await world.ask(world.carol, "start")


async def test_a_game_that_woke_meanwhile_is_not_closed(world):
    await fall_asleep(world)
    offer = await world.run(world.alice, "start")
    await world.run(world.bob, "resume")
    assert "stays open" in said(await world.press(world.alice, offer.response, "Close it"))


async def test_an_outage_costs_nobody_their_turn(world):
    game = await world.deal_rigged(*HANDS, top="5H", pace="hourly")
    await world.wait(10 * MINUTE)
    await world.restart(down_seconds=2 * DAY)
    after = await world.game()
    assert (after.match.step, after.deadline) == (0, about(game.deadline + 2 * DAY))
    assert f"<t:{int(after.deadline)}:R>" in text_of(world.table)
    await world.wait(50 * MINUTE)
    assert (await world.game()).match.step == 1


async def test_time_cut_off_from_discord_is_added_back_too(world):
    game = await world.deal_rigged(*HANDS, top="5H", pace="live")
    world.bot.dispatch("shard_disconnect", 0)
    await world.wait(HOUR)
    await world.bot.on_shard_resumed(0)
    await world.run(world.alice, "hand")
    after = await world.game()
    assert (after.match.step, after.deadline) == (0, about(game.deadline + HOUR))


@pytest.mark.parametrize("first", ["player", "clock"])
async def test_the_winning_play_racing_the_clock_gives_one_result(world, first):
    await world.deal_rigged("2H", "8S", top="5H", target=25, pace="live")

    def play(game):
        moves.check_turn(game, world.alice.id, 0)
        moves.play(game, MOVES["2H"], world.now)

    def ring(game):
        timing.ring(game, world.now + 2 * MINUTE)

    racers = (play, ring) if first == "player" else (ring, play)
    changes = (world.bot.core.games.change(world.game_id, racer) for racer in racers)
    outcomes = await asyncio.gather(*changes, return_exceptions=True)
    assert isinstance(outcomes[1], GameOver) == (first == "clock")
    await world.restart()
    assert world.sql("SELECT totals FROM rounds") == [("50 0",)]
    # A match that the clock played for her is not hers to win.
    assert world.sql("SELECT place FROM results WHERE counted") == (
        [(1,)] if first == "player" else []
    )


async def test_forced_turns_are_offered_played_at_once_and_reported(world):
    await world.deal_rigged("2H 2C 9S KS", "3H 4H 4C 4S", top="5H", stock="KD 7H")
    offer = world.dms(world.alice)[-1]
    await world.press(world.alice, offer, "Auto-play forced turns")
    assert (await world.game()).log == ("2H",)
    assert "Auto-play forced turns" not in buttons_of(world.dms(world.bob)[-1]).values()
    await world.run(world.bob, "play", card="3h")
    await world.run(world.bob, "play", card="4h")
    assert (await world.game()).log[:5] == ("2H", "3H", "draw", "7H", "4H")
    text = await world.ask(world.alice, "hand")
    assert "Played for you: Draw, 7" in text
    assert "played for" not in text_of(world.table)
    assert len(world.dms(world.alice)) == 1


async def test_forced_moves_that_end_a_round_are_reported_with_the_next_deal(world):
    await world.run(world.alice, "settings", forced_turns=True)
    await world.deal_rigged("2H", "KS", top="5H")
    assert "Played for you: 2\u202f<:hearts:" in text_of(world.dms(world.alice)[-1])
    assert "Played for you" not in text_of(world.dms(world.bob)[-1])


async def test_notices_wait_out_quiet_hours_and_no_deadline_falls_in_them(world):
    await world.run(world.bob, "settings", quiet_hours="23-8", time_zone="Berlin")
    await world.wait(12 * HOUR)
    await world.deal_rigged(*HANDS, top="5H")
    await world.wait(11 * HOUR)
    await world.tap_move()
    assert (utc(world.now), utc((await world.game()).deadline)) == ("01 23:00", "03 09:00")
    await world.wait(8 * HOUR - MINUTE)
    assert len(world.dms(world.bob)) == 1
    await world.wait(MINUTE)
    assert "Your turn" in world.dms(world.bob)[-1].content
    await world.wait(DAY)
    assert utc(world.dms(world.bob)[-1].created_at.timestamp()) == "03 07:00"


async def test_changing_quiet_hours_never_moves_a_deadline_and_quick_games_ignore_them(world):
    game = await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.alice, "settings", quiet_hours="17-5", time_zone="UTC")
    assert (await world.game()).deadline == game.deadline
    await world.wait(18 * HOUR)
    assert "running out" in world.dms(world.alice)[-1].content
    quick = await world.deal(2, world.guild.create_text_channel("q"), pace="hourly", hand_size=5)
    assert quick.deadline == about(world.now + HOUR)
    assert "#q" in world.dms(world.alice)[-1].content


async def test_quiet_hours_need_a_time_zone(world):
    assert "need your `time_zone`" in await world.ask(world.bob, "settings", quiet_hours="22-7")
    assert "up to 12 hours" in await world.ask(world.bob, "settings", quiet_hours="8-22")
    assert world.sql("SELECT quiet_start_minute, time_zone FROM people") == [(22 * 60, None)]


async def test_a_restart_does_not_let_new_quiet_hours_move_a_deadline(world):
    game = await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.alice, "settings", quiet_hours="23-11", time_zone="UTC")
    await world.restart(down_seconds=MINUTE)
    await world.run(world.alice, "hand")
    assert (await world.game()).deadline == about(game.deadline + MINUTE)


async def test_an_outage_pushes_no_deadline_into_quiet_hours(world):
    await world.run(world.alice, "settings", quiet_hours="1-8", time_zone="UTC")
    await world.deal_rigged(*HANDS, top="5H")
    await world.restart(down_seconds=2 * HOUR)
    await world.run(world.alice, "hand")
    assert utc((await world.game()).deadline) == "02 10:00"


async def test_someone_awake_in_their_quiet_hours_can_play_on(world):
    await world.deal_rigged(*HANDS, top="5H", computers=1)
    await world.run(world.alice, "settings", quiet_hours="23-8", time_zone="UTC")
    await world.tap_move()
    (hand,) = world.dms(world.alice)
    assert next(iter(moves_on(hand).values())).startswith("c8:move:1:2:")


async def test_nobody_times_out_while_discord_cannot_tell_them_it_is_their_turn(world, monkeypatch):
    monkeypatch.setattr(outbox, "FIRST_RETRY_SECONDS", 50)
    await world.deal_rigged(*HANDS, top="5H", pace="live")
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.type_move()
    await world.wait(HOUR)
    assert (await world.game()).match.step == 1
    world.env.backend.faults.clear()
    while not world.table.mentions:
        await world.wait(MINUTE)
    game = await world.game()
    assert [user.id for user in world.table.mentions] == [game.waiting_on] == [world.bob.id]
    assert game.deadline - world.now > 55


async def test_a_turn_that_comes_straight_back_is_sent_at_once_only_if_the_answer_was_lost(world):
    await world.deal_rigged("JH JS 2S", "3H 4D KS", top="5H", rules="action")
    await world.run(world.alice, "play", card="jh")
    assert len(world.dms(world.alice)) == 1
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.slash(world.channel, "crazy8 play", card="js")
    assert moves_on(world.dms(world.alice)[-1])["2S"] == "c8:move:1:2:2S"


async def test_a_game_opened_before_the_clocks_start_gains_no_earlier_downtime(world):
    await world.bot.close()
    await world.wait(3 * DAY)
    bot = world.make_bot()
    start, bot.scheduler.start = bot.scheduler.start, lambda *_: None
    await world.env.restart_bot(bot)
    game = await world.deal_rigged(*HANDS, top="5H", pace="live")
    start(1, [0])
    await bot.on_shard_resumed(0)
    await world.env.settle()
    assert (await bot.core.games.refresh(game.id)).deadline == about(game.deadline)
