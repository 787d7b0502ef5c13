"""`/crazy8 start` in a DM."""

import pytest
from discord import MessageFlags

from bot.games.refusals import StorageUnavailable
from bot.games.setup import DAY
from bot.games.status import Ending, Status
from bot.service.computers import ComputerPlayers
from engine.opponents import Level
from tests.solo.alone import Alone, in_dm
from tests.world import buttons_of, moves_on, said, text_of


async def test_a_whole_match_is_one_lasting_message_and_no_other_call(world):
    world.computer_delay = 50
    await world.restart()
    mark = world.mark()
    solo = await in_dm(world, world.alice, rounds=2)
    assert "Your turn" in solo.text
    assert "Pip\u00a0🤖 (Normal)" in solo.text
    assert "⏳" not in solo.text
    game = await solo.finish()
    assert (game.ending, game.match.checkpoint.round_number) == (Ending.TARGET, 2)
    assert "The match goes to" in solo.text
    assert {"Play again", "Review"} <= set(solo.labels)
    await world.wait(2 * DAY)
    assert [message.id for message in world.dms(world.alice)] == [solo.message_id]
    assert world.calls(mark) == []
    assert world.sql("SELECT game_id, level FROM results") == [(solo.id, "normal")]


async def test_it_takes_the_usual_options_and_play_again_keeps_them(world):
    options = {"rules": "party", "rounds": 1, "computers": 3, "level": "easy", "hand_size": 2}
    solo = await in_dm(world, world.alice, **options)
    first = await solo.finish()
    assert [seat.level for seat in first.seats] == [None, *[Level.EASY] * 3]
    assert (first.setup.rule_set, first.match.checkpoint.rules.hand_size) == ("party", 2)
    again = Alone(world, world.alice, await solo.press(custom_id=f"c8:rematch:{solo.id}"))
    second = await again.game()
    assert (second.setup.rules, len(second.seats)) == (first.setup.rules, 4)
    assert second.checkpoint.seed != first.checkpoint.seed
    assert [message.id for message in world.dms(world.alice)] == [solo.message_id, again.message_id]
    assert "Review" in solo.labels


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"computers": 0}, "at least one computer"),
        ({"computers": 6, "hand_size": 25}, "smaller `hand_size`"),
        ({"chaining": "all"}, "Chaining needs"),
    ],
)
async def test_terms_that_cannot_work_deal_nothing(world, options, cause):
    assert cause in said(await world.alice.user.slash("crazy8 start", **options))
    assert world.sql("SELECT id FROM games") == []


async def test_it_waits_30_days_from_the_last_look_and_tells_the_loss_in_silence(world):
    solo = await in_dm(world, world.alice, pace="live", auto_play="obvious")
    await solo.move()
    mark, before = world.mark(), (await solo.game()).log
    await world.wait(29 * DAY)
    assert world.calls(mark) == []
    solo = await in_dm(world, world.alice, "hand")
    mark = world.mark()
    await world.wait(29 * DAY)
    assert ((await solo.game()).log, (await solo.game()).status) == (before, Status.PLAYING)
    await world.wait(DAY)
    assert (await solo.game()).ending is Ending.ABANDONED
    (told,) = (call.json for call in world.calls(mark) if call.path.endswith("/messages"))
    assert told["flags"] & MessageFlags(silent=True).value
    assert "Counted as a loss" in str(told)
    await solo.move()
    assert "Play again" in solo.labels


async def test_a_second_start_offers_to_go_on(world):
    solo = await in_dm(world, world.alice)
    asked = await world.alice.user.slash("crazy8 start")
    assert "already have a solo game" in said(asked)
    assert "counts as a loss" in said(asked)
    offered = moves_on(solo.message)
    resumed = await world.press(world.alice, asked.response, "Go on")
    assert moves_on(resumed.response) == offered
    assert not resumed.response.ephemeral
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_beginning_again_is_a_loss_and_uses_the_new_options(world):
    solo = await in_dm(world, world.alice)
    await solo.move()
    options = {"rules": "traditional", "level": "easy", "reshuffle": True, "draw_by_choice": False}
    asked = await world.alice.user.slash("crazy8 start", **options)
    twice = await world.alice.user.slash("crazy8 start")
    assert "counts as a loss" in said(asked)
    fresh = Alone(world, world.alice, await world.press(world.alice, asked.response, "Begin again"))
    game = await fresh.game()
    assert (game.setup.rule_set, game.seats[1].level) == ("traditional", Level.EASY)
    assert (game.setup.rules.reshuffle, game.setup.rules.draw_by_choice) == (True, False)
    assert world.sql("SELECT game_id, place FROM results") == [(solo.id, 2)]
    # A question about the old game can't give up the new one.
    assert "already have" in said(await world.press(world.alice, twice.response, "Begin again"))
    assert (await fresh.game()).status is Status.PLAYING


async def test_terms_that_cannot_work_do_not_cost_the_running_game(world):
    solo = await in_dm(world, world.alice)
    refused = await world.alice.user.slash("crazy8 start", chaining="all")
    assert ("Chaining needs" in said(refused), buttons_of(refused.response)) == (True, {})
    assert (await solo.game()).status is Status.PLAYING


async def interrupted_move(world, monkeypatch, error):
    """A game whose computer failed to answer the person's move."""
    world.rig("2H 2S 9D", "3H 4H 2C", top="5H")
    solo = await in_dm(world, world.alice, hand_size=3)

    async def fail(self, game):
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(ComputerPlayers, "plan", fail)
        await solo.move()
    assert (await solo.game()).log == ("2H",)
    return solo


async def test_a_hand_on_the_computers_turn_has_a_way_on(world, monkeypatch):
    solo = await interrupted_move(world, monkeypatch, StorageUnavailable)
    await world.restart()
    await solo.press("Go on")
    assert len((await solo.game()).log) == 2
    assert moves_on(solo.message)


async def test_after_a_crash_mid_answer_the_old_buttons_lead_on(world, monkeypatch, errors_logged):
    errors_logged.append("Unexpected error in an interaction")
    solo = await interrupted_move(world, monkeypatch, RuntimeError)
    await world.restart(down_seconds=3600)
    await solo.move()
    assert "earlier move" in solo.text
    assert len((await solo.game()).log) == 2
    assert moves_on(solo.message)


async def test_typed_commands_find_the_game(world):
    world.rig("2H 2S 9D", "3H 4H 2C", top="5H")
    solo, user = await in_dm(world, world.alice, hand_size=3), world.alice.user
    listed = await user.slash("crazy8 games")
    assert "Solo game" in said(listed)
    assert "Your turn" in said(listed)
    offered = moves_on(solo.message)
    assert moves_on((await user.slash("crazy8 table")).response) == offered
    assert "no clock" in said(await user.slash("crazy8 rules"))
    assert "no clock" in said(await user.slash("crazy8 pause"))
    assert "covers any match" in said(await user.slash("crazy8 away", days=3))
    assert (await solo.game()).seats[0].holiday is None
    assert "Your turn" in said(await user.slash("crazy8 play", card="2h"))
    assert (await solo.game()).log[0] == "2H"
    left = await world.press(
        world.alice, (await user.slash("crazy8 end")).response, "Leave the match"
    )
    assert "conceded" in text_of(left.response)
    assert "Play again" in buttons_of(left.response).values()


async def test_a_typed_move_asks_which_game_when_a_table_is_waiting_too(world):
    await world.deal_rigged("2H 2S 9D", "3H 4H 2C", top="5H")
    await in_dm(world, world.alice, hand_size=3)
    asked = await world.alice.user.slash("crazy8 play", card="2h")
    assert list(buttons_of(asked.response).values()) == ["#games · Card Club", "Solo game"]


async def test_the_forced_turns_setting_applies(world):
    await world.run(world.alice, "settings", forced_turns=True)
    world.rig("2H 9S 9D", "3H 4H 2C", top="5H")
    solo = await in_dm(world, world.alice, hand_size=3)
    game = await solo.game()
    assert (game.authors[:2], game.waiting_on) == ("ac", world.alice.id)


async def test_hard_computers_answer_within_the_same_tap(world):
    world.rig("2H 2S 9D", "3H 4H 2C", top="5H")
    solo = await in_dm(world, world.alice, hand_size=3, level="hard")
    await solo.move()
    assert (await solo.game()).authors == "pc"
    assert "(Hard)" in solo.text
    assert moves_on(solo.message)
