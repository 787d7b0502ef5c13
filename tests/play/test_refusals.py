"""Every refusal is private, names its cause and changes nothing."""

import asyncio
import contextlib

import pytest

from bot.commands.interaction import answering
from bot.commands.interaction.context import InteractionContext
from bot.games import moves
from tests.world import moves_on, said

HANDS = ("QH 8C 2S", "3H 4D KS")


async def fire(action):
    """Deliver an interaction without waiting for the bot."""
    task = asyncio.create_task(action)
    await asyncio.sleep(0)
    task.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await task


@pytest.mark.parametrize(
    ("who", "command", "options", "cause"),
    [
        ("bob", "play", {"card": "3h"}, "not your turn: Alice"),
        ("bob", "draw", {}, "not your turn"),
        ("carol", "draw", {}, "not in this game"),
        ("carol", "hand", {}, "not in this game"),
        ("alice", "play", {"card": "kh"}, "don't hold K"),
        ("alice", "play", {"card": "2s"}, "doesn't fit"),
        ("alice", "play", {"card": "banana"}, "can't read “banana”"),
        ("alice", "play", {"card": "@everyone **x**"}, "\\@\u200beveryone \\*\\*x"),
        ("alice", "play", {"card": "qh", "suit": "clubs"}, "Only a wild card"),
        ("alice", "play", {"card": "8c=h", "suit": "clubs"}, "two different suits"),
        ("alice", "draw", {}, "a card that fits"),
        ("alice", "pass", {}, "a card that fits"),
        ("alice", "declare-suit", {"suit": "hearts"}, "No wild card is waiting"),
        ("alice", "resume", {}, "already running"),
    ],
)
async def test_a_bad_command(world, who, command, options, cause):
    await world.deal_rigged(*HANDS, top="5H")
    before, mark = world.sql("SELECT * FROM games"), world.mark()
    assert cause in await world.ask(getattr(world, who), command, **options)
    assert world.sql("SELECT * FROM games") == before
    assert world.calls(mark) == []


async def test_a_bad_button(world):
    await world.deal_rigged(*HANDS, top="5H")
    before = world.sql("SELECT * FROM games")
    for member, custom_id, cause in (
        (world.bob, "c8:move:1:0:QH", "not your turn"),
        (world.carol, "c8:move:1:0:QH", "isn't yours"),
        (world.alice, "c8:move:1:7:QH", "earlier move"),
        (world.alice, "c8:move:99:0:QH", "no longer exists"),
        (world.alice, "c8:move:1:0:8C=X", "don't know that button"),
        (world.alice, "c8:move:1:0", "don't know that button"),
        (world.alice, f"c8:hand:{10**30}", "don't know that button"),
        (world.alice, "c8:shuffle:1", "don't know that button"),
        (world.alice, "c8:set:id:1", "don't know that button"),
        (world.alice, "hello", "don't know that button"),
    ):
        assert cause in said(await world.forge(member, custom_id))
    assert world.sql("SELECT * FROM games") == before


@pytest.mark.parametrize("command", ["draw", "hand", "table", "join", "deal", "leave", "end"])
async def test_no_game_here(world, command):
    assert "no game here" in await world.ask(world.alice, command)
    assert "no game here" in said(await world.alice.user.slash(f"crazy8 {command}"))


async def test_nothing_else_may_be_done_while_a_suit_is_owed(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.alice, "play", card="8c")
    for command, options in (("draw", {}), ("pass", {}), ("play", {"card": "qh"})):
        assert "needs a suit first" in await world.ask(world.alice, command, **options)
    assert "not your turn" in await world.ask(world.bob, "declare-suit", suit="spades")


async def test_an_old_button_shows_the_current_hand(world):
    await world.deal_rigged(*HANDS, top="5H")
    await world.run(world.alice, "play", card="qh")
    await world.run(world.bob, "play", card="3h")
    answer = await world.forge(world.alice, "c8:move:1:0:8C=S")
    assert "earlier move" in said(answer)
    assert moves_on(answer.response)["8C=S"] == "c8:move:1:2:8C=S"
    assert (await world.game()).match.step == 2


async def test_two_clicks_at_once_make_one_move(world):
    await world.deal_rigged(*HANDS, top="5H", rules="traditional")
    hand = world.dms(world.alice)[-1]
    await fire(world.alice.user.click(hand, label="Draw"))
    second = await world.alice.user.click(hand, label="Draw")
    assert "earlier move" in said(second)
    assert (await world.game()).log == ("draw",)


async def test_an_unexpected_error_is_logged_once_and_apologised_for(
    world, monkeypatch, errors_logged
):
    await world.deal_rigged(*HANDS, top="5H")
    monkeypatch.setattr(moves, "seen_in_channel", lambda *_: 1 / 0)
    errors_logged.append("Unexpected error in an interaction")
    assert "Sorry" in await world.ask(world.alice, "play", card="qh")
    assert (await world.game()).match.step == 0


@pytest.fixture
def slow(world, monkeypatch):
    """Makes every interaction outlast the time at which it is deferred."""
    monkeypatch.setattr(answering, "DEFER_SECONDS", 0.01)
    load_person = InteractionContext.load_person

    async def late(context):
        await asyncio.sleep(0.03)
        await load_person(context)

    monkeypatch.setattr(InteractionContext, "load_person", late)


async def test_late_work_is_deferred_and_stays_private(world, slow):
    await world.deal_rigged(*HANDS, top="5H")
    table = world.table
    mark = world.mark()
    hand = await world.press(world.alice, table, "My hand")
    assert "Your turn" in said(hand)
    assert "You: 0 pts" not in str(world.table.embeds[0].description)
    assert "doesn't fit" in await world.ask(world.alice, "play", card="2s")
    await world.press(world.alice, hand.response, "Q")
    callbacks = [r.json for r in world.env.http_requests[mark:] if r.path.endswith("/callback")]
    assert [callback["type"] for callback in callbacks] == [5, 5, 6]
    assert "Alice played Q" in hand.response.embeds[0].description


async def test_refusals_meet_a_limit_but_a_legal_move_never_does(world):
    await world.deal_rigged(*HANDS, top="5H")
    for _ in range(40):
        assert "doesn't fit" in await world.ask(world.alice, "play", card="2s")
    assert "a lot at once" in await world.ask(world.alice, "play", card="2s")
    assert "not your turn" in await world.ask(world.bob, "draw")
    assert "Alice played Q" in await world.ask(world.alice, "play", card="qh")
