"""Ways in which people have tried to earn a rating without play, or to dodge a loss."""

import discord
import pytest

from bot.games.setup import DAY, MINUTE, HouseRules, Setup
from bot.games.status import Ending, Status
from tests.world import buttons_of, said, text_of

ROUND = ("2H 3H", "7H 8S", "9H 8C")
"""Everyone moves once, and then Alice goes out."""


def recorded(world):
    """Each recorded person's place and rating."""
    rows = world.sql("SELECT user_id, place, rating FROM results WHERE counted")
    return {world.member(user_id).name: (place, rating) for user_id, place, rating in rows}


async def quit_match(world, member):
    await world.press(member, (await world.run(member, "leave")).response, "Leave the match")


async def play_a_round(world, players):
    await world.deal_rigged(*ROUND[:players], top="5H", pace="live", target=1000)
    while not (await world.game()).recaps:
        await world.type_move()


async def fall_asleep(world):
    await world.wait(20 * MINUTE)
    game = await world.game()
    assert (game.status, max(game.match.totals)) == (Status.ASLEEP, game.match.totals[0])


async def test_dealing_and_having_a_friend_leave_records_nothing(world):
    await world.deal(2)
    asked = await world.run(world.bob, "leave")
    assert "won't count for or against you" in said(asked)
    await world.press(world.bob, asked.response, "Leave the match")
    assert recorded(world) == {}
    assert text_of(world.table).count("made no move of their own") == 2


async def test_a_walkover_before_any_score_costs_the_leaver_and_raises_nobody(world):
    await world.deal_rigged(*ROUND[:2], top="5H")
    await world.type_move()
    await world.type_move()
    await quit_match(world, world.bob)
    assert recorded(world) == {"Bob": (2, 963)}
    assert "no round was scored" in text_of(world.table)


async def test_a_walkover_after_a_scored_round_is_a_win(world):
    await play_a_round(world, 2)
    await quit_match(world, world.bob)
    assert recorded(world) == {"Alice": (1, 1069), "Bob": (2, 963)}


async def test_a_match_that_the_computer_finishes_for_someone_gains_them_nothing(world):
    await world.deal_rigged("2H 3H", "7H KS", top="5H", pace="live", rounds=1)
    await world.type_move()
    await world.run(world.alice, "away", days=1)
    await world.type_move()
    assert (await world.game()).ending is Ending.TARGET
    assert recorded(world) == {"Bob": (2, 963)}
    assert "or held the seat at the end" in text_of(world.table)


async def test_whoever_closes_a_sleeping_match_from_behind_takes_the_loss(world):
    await play_a_round(world, 3)
    await fall_asleep(world)
    offer = await world.run(world.carol, "start")
    assert "placing last" in said(offer)
    await world.press(world.carol, offer.response, "Close it")
    results = recorded(world)
    assert (set(results), results["Carol"][0], results["Bob"][0]) == ({"Bob", "Carol"}, 3, 2)
    assert all(rating <= 1000 for _, rating in results.values())
    assert text_of(world.table).count("Counted as a loss") == 2


async def test_staying_away_until_the_match_closes_dodges_no_loss(world):
    await play_a_round(world, 2)
    await fall_asleep(world)
    await world.wait(30 * DAY)
    assert recorded(world) == {"Bob": (2, 963)}


async def test_an_agreed_end_spares_no_earlier_leaver(world):
    await play_a_round(world, 3)
    await quit_match(world, world.alice)
    for member in (world.bob, world.carol):
        await world.run(member, "end")
    ((place, rating),) = recorded(world).values()
    assert (set(recorded(world)), place, rating < 1000) == ({"Alice"}, 3, True)


def make_moderator(world, index):
    role = world.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    world.people[index] = world.guild.add_member(world.env.create_user("Mo"), roles=[role])
    world.alice, world.bob = world.people[:2]
    return world.people[index]


@pytest.mark.parametrize("seat", [0, 1], ids=["ahead", "behind"])
@pytest.mark.parametrize(("command", "label"), [("end", "End the game"), ("remove", "Remove them")])
async def test_a_moderator_who_uses_their_powers_on_their_own_match_loses_it(
    world, seat, command, label
):
    moderator = make_moderator(world, seat)
    await play_a_round(world, 2)
    options = {"player": world.people[1 - seat]} if command == "remove" else {}
    asked = await moderator.slash(world.channel, f"crazy8-admin {command}", **options)
    assert "count as your loss" in said(asked)
    assert (await world.game()).staying_ids == [world.alice.id, world.bob.id]
    await world.press(moderator, asked.response, label)
    place, rating = recorded(world)["Mo"]
    assert (place > 1, rating < 1000) == (True, True)
    assert world.sql("SELECT sum(wins) FROM tallies") == [(0,)]
    assert "for using a moderator's powers" in text_of(world.dms(moderator)[-1])
    assert "goes to **Mo**" not in text_of(world.dms(moderator)[-1])
    assert (list(recorded(world)), world.sql("SELECT sum(points) FROM tallies")) == (["Mo"], [(0,)])


async def test_a_playing_moderator_cannot_remove_a_rival_who_is_on_holiday(world):
    moderator = make_moderator(world, 0)
    await play_a_round(world, 3)
    await world.run(world.bob, "away", days=3)
    asked = await moderator.slash(world.channel, "crazy8-admin remove", player=world.bob)
    assert "on holiday" in said(await world.press(moderator, asked.response, "Remove them"))
    assert not any(seat.left or seat.moderated for seat in (await world.game()).seats)


async def test_nobody_can_close_a_game_over_anothers_holiday(world):
    await play_a_round(world, 3)
    for member in (world.bob, world.carol, world.alice):
        await world.run(member, "away", days=7)
    asked = await world.run(world.alice, "start")
    assert "Close it" not in buttons_of(asked.response).values()
    await world.forge(world.alice, f"c8:close:{world.game_id}")
    assert ((await world.game()).status, recorded(world)) == (Status.ASLEEP, {})


async def test_stepping_in_after_the_computer_took_ones_seat_counts_for_nothing(world):
    await world.deal_rigged("2H 3H", "7H 8S", "9C 9D", top="5H", pace="live", rounds=1)
    await world.run(world.alice, "away", days=1)
    await world.run(world.alice, "resume")
    await world.finish()
    assert (await world.game()).match.winner == 0
    assert set(recorded(world)) == {"Bob", "Carol"}
    assert "Not counted" in text_of(world.table)


@pytest.mark.parametrize(("house", "boards"), [({}, True), ({"hand_size": 1}, False)])
async def test_dealing_oneself_computers_commits_and_only_named_rules_reach_the_boards(
    world, house, boards
):
    world.computer_delay = 60
    await world.restart()
    await world.deal(1, computers=1, level="hard", rounds=1, **house)
    await quit_match(world, world.alice)
    assert recorded(world) == {"Alice": (2, None)}
    assert bool(world.sql("SELECT * FROM tallies")) == boards
    assert ("on no board" in text_of(world.table)) != boards


async def test_an_old_agree_button_proposes_nothing(world):
    await world.deal(2)
    await world.run(world.alice, "pause")
    await world.run(world.alice, "resume")
    assert "Alice has withdrawn" in world.dms(world.bob)[-1].content
    assert "settled or withdrawn" in said(await world.forge(world.bob, f"c8:pause:{world.game_id}"))
    assert (await world.game()).votes == ()


async def test_during_a_holiday_nothing_says_that_the_absentee_is_playing(world):
    await world.deal_rigged(*ROUND[:2], top="5H")
    await world.run(world.alice, "away", days=3)
    assert "Alice is on holiday" in await world.ask(world.bob, "draw")
    assert "Waiting until a holiday ends" in await world.ask(world.bob, "games")
    await world.run(world.alice, "resume")
    assert "Alice is back" in world.dms(world.bob)[-1].content


async def test_penalty_points_earn_nothing_on_the_boards(world):
    world.rig("2H", "KS", top="5H")
    await world.seat(2, hand_size=1, rounds=1)
    lowest = HouseRules(lowest_wins=True)
    await world.bot.core.games.change(
        world.game_id, lambda game: setattr(game, "setup", game.setup.edited(lowest))
    )
    await world.run(world.alice, "deal")
    assert (await world.finish()).match.totals == (0, 10)
    # Bob has made no move, so only Alice is in.
    assert world.sql("SELECT points, best_round FROM results") == [(10, 0)]


async def test_a_match_beside_an_idle_friend_is_on_no_board(world):
    await world.deal_rigged("2H", "8S", "9C", top="5H", computers=1, rounds=1)
    await world.bot.core.games.change(
        world.game_id, lambda game: setattr(game, "setup", Setup(house=HouseRules(rounds=1)))
    )
    await world.finish()
    assert (recorded(world), world.sql("SELECT * FROM tallies")) == ({"Alice": (1, None)}, [])
