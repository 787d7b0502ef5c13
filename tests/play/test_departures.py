"""Leaving, joining late, pausing and ending."""

import discord
import pytest

from bot.games import results
from bot.games.setup import DAY, HOUR, MINUTE
from bot.games.status import Ending, Status
from engine.match import Match
from tests.world import about, said, text_of

HANDS = ("QH 2H 9H JH", "3H 4H 7H KH", "6H 10H AH 2C")


async def quit_match(world, member):
    asked = await world.run(member, "leave")
    button, _ = asked.response.message.components[0].children
    assert button.style is discord.ButtonStyle.danger
    await world.press(member, asked.response, "Leave the match")


def order(game):
    return [(game.seats[s.seat].name, s.place) for s in results.standings(game)]


async def test_leaving_asks_first_and_then_changes_nothing_for_the_player_on_turn(world):
    game = await world.deal_rigged(*HANDS, top="5H")
    await world.wait(HOUR)
    await world.run(world.bob, "leave")
    assert not (await world.game()).seats[1].left
    await quit_match(world, world.bob)
    after = await world.game()
    assert (after.waiting_on, after.deadline) == (game.waiting_on, game.deadline)
    assert after.match.round.hands == game.match.round.hands
    assert "can't rejoin" in await world.ask(world.bob, "join")
    assert "You left" in await world.ask(world.bob, "hand")
    await world.tap_move()
    assert (await world.game()).waiting_on == world.carol.id
    assert len(world.dms(world.bob)) == 1


async def test_removing_a_player_keeps_a_reversed_order(world):
    await world.deal_rigged("QH 2H", "3H 4H", "6H 7H", "9H 10H", top="5H", rules="action")
    await world.run(world.alice, "play", card="reverse")
    assert "Carol is out" in await world.admin("remove", player=world.carol)
    assert "no seat" in await world.admin("remove", player=world.carol)
    await world.tap_move()
    game = await world.game()
    assert [step.seat for step in game.match.history] == [0, 3, 2]
    assert game.waiting_on == world.bob.id


async def test_the_last_person_left_wins_and_no_hand_is_scored(world):
    await world.deal_rigged(*HANDS, "2D 3D 4D 5D", top="5H", computers=1)
    await quit_match(world, world.bob)
    await quit_match(world, world.alice)
    game = await world.game()
    assert (game.ending, game.match.totals) == (Ending.WALKOVER, (0, 0, 0, 0))
    assert order(game) == [("Carol", 1), ("Pip", 2), ("Alice", 3), ("Bob", 4)]


async def test_a_leaver_places_last_even_if_their_seat_reaches_the_target(world):
    await world.deal_rigged("2H", "8S", "3C", top="5H", target=25)
    await quit_match(world, world.alice)
    assert order(await world.game()) == [("Carol", 1), ("Bob", 2), ("Alice", 3)]


async def test_ending_against_computers_alone_is_a_loss_and_nothing_more_is_sent(world):
    await world.deal_rigged(*HANDS, top="5H", computers=2)
    await world.tap_move()
    asked = await world.run(world.alice, "end")
    assert "counts as a loss" in said(asked)
    await world.press(world.alice, asked.response, "Leave the match")
    game, mark = await world.game(), world.mark()
    due_at = (await world.stored()).due_at
    assert (game.status, order(game)[-1], due_at) == (Status.FINISHED, ("Alice", 3), None)
    await world.wait(40 * DAY)
    assert world.calls(mark) == []


async def test_closing_ones_own_sleeping_game_against_computers_dodges_no_loss(world):
    await world.deal_rigged(*HANDS, top="5H", computers=2, pace="live")
    await world.wait(5 * MINUTE)
    offer = await world.run(world.alice, "start")
    await world.press(world.alice, offer.response, "Close it")
    assert (await world.game()).ending is Ending.CONCEDED


async def test_a_late_joiner_is_dealt_in_at_zero_and_the_log_replays(world):
    await world.deal(5)
    await world.admit(world.people[5])
    assert "no cards yet" in await world.ask(world.people[5], "hand")
    assert "Frank joins at the next deal" in text_of(world.table)
    await world.restart()
    while not (game := await world.game()).recaps:
        await world.tap_move()
    view = game.match.public_view()
    assert (view.target, view.totals[5], view.stock_size) == (250, 0, 104 - 6 * 5 - 1)
    ((log,),) = world.sql("SELECT log FROM rounds")
    replay = Match.start(view.rules, 5, game.checkpoint.seed, log.split())
    assert replay.view(5) == game.match.view(5)
    assert "You: 0 pts" in text_of(world.dms(world.people[5])[-1])


async def test_a_pause_needs_everyone_and_costs_nobody_time(world):
    await world.deal_rigged(*HANDS, top="5H", pace="hourly")
    assert "Bob and Carol" in await world.ask(world.alice, "pause")
    await world.press(world.bob, world.table, "Agree to pause")
    assert (await world.game()).status is Status.PLAYING
    await world.run(world.carol, "pause")
    assert "paused" in await world.ask(world.alice, "play", card="qh")
    await world.wait(2 * DAY)
    await world.press(world.bob, world.table, "Resume")
    game = await world.game()
    assert (game.match.step, game.deadline) == (0, about(world.now + HOUR))
    assert len(world.dms(world.alice)) == 2


async def test_a_pause_lifts_after_fourteen_days(world):
    await world.deal(1, computers=1)
    await world.run(world.alice, "pause")
    await world.wait(14 * DAY - MINUTE)
    assert (await world.game()).status is Status.PAUSED
    await world.wait(MINUTE)
    assert (await world.game()).waiting_on == world.alice.id


async def test_the_away_need_not_agree_to_a_pause_but_must_to_an_end(world):
    await world.deal_rigged(*HANDS[:2], top="5H", pace="live")
    await world.wait(2 * MINUTE)
    await world.tap_move()
    await world.wait(2 * MINUTE)
    assert "Still to agree: Alice" in await world.ask(world.bob, "end")
    assert "is paused" in await world.ask(world.bob, "pause")
    await world.run(world.alice, "end")
    assert (await world.game()).ending is Ending.AGREED


async def test_a_vote_can_be_withdrawn_and_lapses_with_the_round(world):
    await world.deal_rigged("2H", "KS", top="5H")
    await world.run(world.alice, "end")
    await world.run(world.alice, "resume")
    await world.run(world.bob, "end")
    await world.tap_move()
    assert "Still to agree: Bob" in await world.ask(world.alice, "end")


async def test_a_moderator_ends_a_game_alone(world):
    await world.deal(2)
    await world.admin("end")
    assert "A moderator ended" in text_of(world.table)
    assert (await world.game()).status is Status.CLOSED


async def test_someone_who_left_the_server_has_left_the_game(world):
    await world.deal_rigged(*HANDS, top="5H", pace="hourly")
    world.guild.remove_member(world.alice)
    await world.wait(45 * MINUTE)
    game = await world.game()
    assert (game.seats[0].left, game.waiting_on) == (1, world.bob.id)
    world.guild.remove_member(world.carol)
    world.close_dms(world.carol)
    await world.tap_move()
    assert order(await world.game())[0] == ("Bob", 1)


async def test_a_month_long_match(world):
    began = world.now
    await world.deal(4)
    erin, seen = world.people[4], set()
    while not (game := await world.game()).status.over:
        step = game.match.step
        if step >= 5 and "timeout" not in seen:
            seen.add("timeout")
            sleeper = world.member(game.waiting_on)
            await world.wait(game.deadline - world.now - HOUR)
            assert "running out" in world.dms(sleeper)[-1].content
            await world.wait(HOUR + MINUTE)
            assert "Time ran out" in text_of(world.table)
        elif step >= 20 and "pause" not in seen:
            seen.add("pause")
            for member in world.people[:4]:
                await world.run(member, "pause")
            await world.restart(down_seconds=HOUR)
            await world.wait(3 * DAY)
            await world.run(world.dave, "resume")
        elif step >= 40 and "changes" not in seen:
            seen.add("changes")
            await quit_match(world, world.bob)
            await world.admit(erin)
            await world.restart(down_seconds=2 * DAY)
        else:
            await world.wait(9 * HOUR)
            await world.type_move()
    assert world.now - began > 30 * DAY
    assert (game.ending, order(game)[-1]) == (Ending.TARGET, ("Bob", 5))
    log = " ".join(entry for (entry,) in world.sql("SELECT log FROM rounds ORDER BY number"))
    replay = Match.start(game.checkpoint.rules, 4, game.checkpoint.seed, log.split())
    assert list(replay.totals) == [t for (t,) in world.sql("SELECT total FROM seats ORDER BY seat")]


async def test_joining_and_leaving_before_a_deal_leaves_no_trace(world):
    before = await world.deal(1, computers=1)
    await world.admit(world.bob)
    await world.run(world.bob, "leave")
    await world.restart()
    game = await world.game()
    assert (game.status, game.seats, game.match.seats) == (Status.PLAYING, before.seats, 2)


async def test_a_late_joiner_excuses_no_loss_against_computers(world):
    await world.deal_rigged("2H", "KS", top="5H", computers=1)
    await world.admit(world.bob)
    await world.tap_move()
    assert "You place last" in await world.ask(world.alice, "end")
    await quit_match(world, world.bob)
    assert (await world.game()).status is Status.PLAYING


async def test_someone_still_waiting_for_a_deal_wins_nothing(world):
    await world.deal(2)
    await world.admit(world.carol)
    await quit_match(world, world.alice)
    assert order(await world.game()) == [("Bob", 1), ("Alice", 2)]


@pytest.mark.parametrize(("closer", "ending"), [("alice", "abandoned"), ("bob", "walkover")])
async def test_closing_a_sleeping_game_is_leaving_it_for_whoever_is_behind(world, closer, ending):
    await world.deal_rigged("2H 3H", "7H KS", top="5H", pace="live", target=1000)
    while not (await world.game()).recaps:
        await world.type_move()
    await world.wait(20 * MINUTE)
    alice, bob = (await world.game()).match.totals
    assert alice > bob
    offer = await world.run(getattr(world, closer), "start")
    assert ("placing last" in said(offer)) == (closer == "bob")
    await world.press(getattr(world, closer), offer.response, "Close it")
    assert (await world.game()).ending == ending
    assert world.sql("SELECT user_id, place FROM results WHERE counted") == [(world.bob.id, 2)]


async def test_anyone_who_left_the_server_is_found_at_the_next_deal(world):
    await world.deal_rigged("2H", "KS", "3C", top="5H")
    world.guild.remove_member(world.carol)
    await world.run(world.alice, "play", card="2h")
    assert [seat.left for seat in (await world.game()).seats] == [0, 0, 1]
