"""`/crazy8 away`."""

from bot.games.setup import DAY, HOUR
from bot.games.status import Status
from tests.world import about, text_of

HANDS = ("QH 2H 9H JH", "3H 4H 7H KH", "6H 10H AH 2C")


async def deal(world, players, **options):
    await world.deal_rigged(*HANDS[:players], top="5H", auto_play="off", **options)
    await world.wait(HOUR)


async def test_a_slow_game_of_two_waits_and_sends_the_absentee_nothing(world):
    await deal(world, 2)
    had = len(world.dms(world.alice))
    assert "waits until Alice is back" in await world.ask(world.alice, "away", days=7)
    assert "waits until Alice is back" in world.dms(world.bob)[-1].content
    assert "waits until Alice is back" in text_of(world.table)
    await world.run(world.bob, "end")
    await world.restart()
    await world.wait(7 * DAY - HOUR)
    assert (len(world.dms(world.alice)), (await world.game()).match.step) == (had, 0)
    await world.wait(HOUR)
    game = await world.game()
    assert (game.waiting_on, game.deadline) == (world.alice.id, about(world.now + DAY))
    assert "Your turn" in world.dms(world.alice)[-1].content


async def test_a_match_waits_fourteen_days_in_all_and_then_the_computer_plays(world):
    await deal(world, 2)
    await world.run(world.alice, "away", days=14)
    await world.wait(9.5 * DAY)
    await world.run(world.alice, "resume")
    assert "then the computer steps in" in await world.ask(world.alice, "away", days=7)
    await world.wait(4 * DAY - HOUR)
    assert (await world.game()).match.step == 0
    await world.wait(HOUR + 1)
    game = await world.game()
    assert (game.authors, game.waiting_on, game.seats[0].away) == ("s", world.bob.id, True)


async def test_coming_and_going_cannot_hold_a_turn_for_ever(world):
    await deal(world, 2)
    for _ in range(15):
        assert (await world.game()).match.step == 0
        await world.run(world.alice, "away", days=1)
        await world.run(world.alice, "resume")
        await world.wait(HOUR)
    assert (await world.game()).authors == "s"


async def test_a_larger_table_goes_on_at_once_until_the_absentee_moves(world):
    await deal(world, 3)
    had = len(world.dms(world.alice))
    assert "The computer plays until Alice" in await world.ask(world.alice, "away", days=7)
    assert (await world.game()).waiting_on == world.bob.id
    assert "Alice is going away" in world.dms(world.carol)[-1].content
    await world.type_move()
    assert len(world.dms(world.alice)) == had
    await world.run(world.alice, "draw")
    await world.type_move()
    assert (await world.game()).waiting_on == world.alice.id


async def test_a_move_ends_the_wait(world):
    await deal(world, 2)
    await world.run(world.alice, "away", days=7)
    await world.run(world.alice, "play", card="2h")
    game = await world.game()
    assert (game.authors, game.seats[0].holiday, game.seats[0].days_waited) == ("p", None, 1)


async def test_a_game_that_sleeps_wakes_when_a_holiday_ends(world):
    await deal(world, 2, pace="hourly")
    await world.run(world.alice, "away", days=2)
    await world.wait(2 * DAY - 60)
    assert (await world.game()).status is Status.ASLEEP
    await world.wait(65)
    assert (await world.game()).waiting_on == world.alice.id


async def test_it_covers_every_running_match(world):
    await world.deal(2)
    await world.deal(3, world.guild.create_text_channel("more"))
    answer = await world.ask(world.alice, "away", days=2)
    assert ("The game waits" in answer, "The computer plays" in answer) == (True, True)
