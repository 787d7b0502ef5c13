import pytest

from bot.features.records.privacy.export import export
from bot.games.kinds import Kind
from bot.service import workers
from tests.world import buttons_of, moves_on, said, text_of

CHOICE = {"top": "5H", "computers": 1, "target": 25}


@pytest.fixture
async def solo(world):
    """Alice, alone against a computer, can play a nine or waste an eight."""
    await world.deal_rigged("9H 8C 3S 4S 6D", "2C 3C 4C 6C 7C", **CHOICE)
    return world


async def hand(world):
    return (await world.run(world.alice, "hand")).response


async def tap(world, message, label):
    """Press a button that answers in place, and return the message as it is now."""
    result = await world.press(world.alice, message, label)
    assert not result.followups
    assert result.response.id == message.id
    return result.response


async def set_game(world, **fields):
    await world.bot.core.games.change(world.game_id, lambda game: vars(game).update(fields))


async def test_the_first_hint_warns_before_it_shows_anything(solo):
    question = await tap(solo, await hand(solo), "Hint")
    assert "A win with hints isn't counted" in text_of(question)
    assert "Hint:" not in text_of(question)
    assert not (await solo.game()).hinted

    hinted = await tap(solo, question, "Show the hint")
    assert "Hint: **9\u202f" in hinted.content
    assert "It saves your 8\u202f" in hinted.content
    assert "9H" in moves_on(hinted)
    game = await solo.game()
    assert (game.hinted, game.match.step) == (True, 0)


async def test_declining_brings_the_hand_back_and_costs_nothing(solo):
    back = await tap(solo, await tap(solo, await hand(solo), "Hint"), "Play on without")
    assert "9H" in moves_on(back)
    assert not (await solo.game()).hinted


async def test_later_hints_come_at_once_even_after_a_restart(solo):
    first = await tap(solo, await tap(solo, await hand(solo), "Hint"), "Show the hint")
    await solo.restart()
    assert (await tap(solo, await hand(solo), "Hint")).content == first.content


async def test_a_hint_works_on_the_hand_in_a_dm(solo):
    message = solo.dms(solo.alice)[-1]
    hinted = await tap(solo, await tap(solo, message, "Hint"), "Show the hint")
    assert "Hint: **9\u202f" in hinted.content


async def test_a_turn_without_a_choice_is_not_worth_a_hint(world):
    await world.deal_rigged("9H 3S", "2C 3C", auto_play="off", **CHOICE)
    answer = await tap(world, await hand(world), "Hint")
    assert "doesn't count as a hint" in answer.content
    assert not (await world.game()).hinted


@pytest.mark.parametrize("hinted", [False, True])
async def test_only_a_win_without_hints_reaches_the_boards(world, hinted):
    world.rig("2H 3H 4H 6H 7H", "9H 10H JH QH KH", top="5H")
    await world.deal(1, computers=1, rounds=1)
    if hinted:
        await world.forge(world.alice, f"c8:hint:{world.game_id}:agree")
    await world.finish()
    assert bool(world.sql("SELECT * FROM tallies")) != hinted
    assert ("hints were used" in text_of(world.table)) == hinted


async def hinted_after_a_move(world, mine, theirs):
    """A one-round match in a server, in which Alice has moved and then taken a hint."""
    await world.deal_rigged(mine, theirs, top="5H", stock="2C 3C JH", computers=1, rounds=1)
    await world.run(world.alice, "play", card="2h")
    await world.forge(world.alice, f"c8:hint:{world.game_id}:agree")
    assert (await world.game()).hinted


@pytest.mark.parametrize("gives_up", [False, True])
async def test_a_hint_spares_nobody_a_loss(world, gives_up):
    await hinted_after_a_move(world, "2H 4H 6H KC", "3H 7H 9H 10H")
    if gives_up:
        await world.forge(world.alice, f"c8:quit:{world.game_id}")
    else:
        await world.finish()
    assert "0 wins out of 1" in await world.ask(world.alice, "stats")
    assert "Counted as a loss." in text_of(world.table)


async def test_a_win_with_hints_is_not_recorded(world):
    await hinted_after_a_move(world, "2H 4H 6H", "3H 7H 9H")
    await world.finish()
    assert "goes to **Alice**" in text_of(world.table)
    assert world.sql("SELECT * FROM results WHERE counted") == []


async def test_there_are_no_hints_against_another_person(world):
    await world.deal_rigged("9H 8C", "2C 3C", "2D 3D", **CHOICE)
    assert "Hint" not in buttons_of(await hand(world)).values()
    forged = await world.forge(world.alice, f"c8:hint:{world.game_id}:agree")
    assert "This game has no hints" in said(forged)
    assert not (await world.game()).hinted


async def test_a_game_can_rule_hints_out(solo):
    await set_game(solo, kind=Kind.DAILY)
    assert "Hint" not in buttons_of(await hand(solo)).values()
    assert "no hints" in said(await solo.forge(solo.alice, f"c8:hint:{solo.game_id}:agree"))


async def test_a_stranger_gets_no_hint_and_cannot_spoil_the_match(solo):
    answer = said(await solo.forge(solo.bob, f"c8:hint:{solo.game_id}:agree"))
    assert "Hint:" not in answer
    assert not (await solo.game()).hinted


async def test_a_hint_that_cannot_be_worked_out_costs_nothing(solo, monkeypatch):
    monkeypatch.setattr(workers, "MOST_SEARCHES", 0)
    assert "too busy" in said(await solo.forge(solo.alice, f"c8:hint:{solo.game_id}:agree"))
    assert not (await solo.game()).hinted


async def test_the_export_says_that_a_match_had_hints(solo):
    await solo.forge(solo.alice, f"c8:hint:{solo.game_id}:agree")
    (part,) = (await export(solo.bot.core.database, solo.alice.id))["games"]
    assert part["hinted"] is True
