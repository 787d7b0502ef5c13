"""Whole matches through the real client."""

import re

import pytest

from bot.games.status import Status
from engine.match import Match
from engine.rules import RULE_SETS
from tests.world import buttons_of, moves_on, said, text_of


async def check_the_books(world, game):
    """Totals in SQLite, the replayed log, the closing message and the leaderboard all agree."""
    assert game.status is Status.FINISHED
    totals = tuple(t for (t,) in world.sql("SELECT total FROM seats ORDER BY seat"))
    assert totals == game.match.totals
    assert max(totals) >= game.checkpoint.target
    log = " ".join(entry for (entry,) in world.sql("SELECT log FROM rounds ORDER BY number"))
    replay = Match.start(game.checkpoint.rules, len(totals), game.checkpoint.seed, log.split())
    assert replay.totals == totals
    winner = game.seats[replay.winner].name
    assert f"The match goes to **{winner}**" in world.table.content
    assert f"c8:rematch:{game.id}" in buttons_of(world.table)
    assert len(world.public()) == len(replay.summaries) + 1
    for seat in game.seats:
        assert f"**{winner}**" in world.dms(world.member(seat.user_id))[-1].content
    board = await world.ask(world.alice, "leaderboard", by="points")
    # Rounds won in `countdown` are not card points.
    points = [0] * len(totals) if game.checkpoint.rules.countdown else totals
    for seat, total in zip(game.seats, points, strict=True):
        (line,) = (line for line in board.splitlines() if seat.name in line)
        assert f"{total} point" in line.replace("*", "")


@pytest.mark.parametrize("players", [2, 4, 7])
async def test_a_match_by_slash_commands_alone(world, players):
    game = await world.deal(players)
    assert game.checkpoint.target == 50 * players
    restarts = 0
    while not (game := await world.game()).status.over:
        member, move = await world.next_move()
        if getattr(move, "card", None) and move.suit:
            await world.run(member, "play", card=str(move.card))
            if restarts < 2:
                restarts += 1
                await world.restart()
            await world.run(member, "declare-suit", suit=move.suit.name.lower())
        else:
            await world.type_move()
        if game.match.step == 7:
            await world.restart()
    assert restarts
    await check_the_books(world, game)


@pytest.mark.parametrize("players", [2, 4, 7])
async def test_a_match_by_buttons_alone(world, players):
    await world.seat(1)
    for member in world.people[1:players]:
        await world.press(member, world.table, "Join")
    await world.press(world.alice, world.table, "Deal")
    while not (game := await world.game()).status.over:
        if game.match.step % 60 == 7:
            await world.restart()
        await world.tap_move()
        assert (await world.game()).match.step == game.match.step + 1
    await check_the_books(world, game)


@pytest.mark.parametrize("rules", [name for name in RULE_SETS if name != "classic"])
async def test_every_rule_set_plays_to_the_end(world, rules):
    length = {"rounds": 2} if RULE_SETS[rules].countdown else {"target": 40}
    game = await world.deal(3, rules=rules, **length)

    async def tap_or_choose():
        member, move = await world.next_move()
        turn = world.dms(member)[-1]
        if str(move) in moves_on(turn):
            await world.tap_move()
            return
        menus = [row.children[0] for row in turn.components if hasattr(row.children[0], "options")]
        (menu,) = (menu for menu in menus if str(move) in [option.value for option in menu.options])
        await member.user.select(turn, [str(move)], custom_id=menu.custom_id)

    assert game.checkpoint.rules.action_cards is RULE_SETS[rules].action_cards
    await check_the_books(world, await world.finish(tap_or_choose))


async def test_suit_buttons_survive_a_restart_between_an_eight_and_its_suit(world):
    await world.deal_rigged("8C 2H", "3S 4D", top="5H")
    answer = await world.run(world.alice, "play", card="8c")
    before = await world.game()
    await world.restart()
    after = await world.game()
    assert (after.match.view(0), after.deadline) == (before.match.view(0), before.deadline)
    assert list(moves_on(answer.response)) == ["=S", "=H", "=C", "=D"]
    await world.press(world.alice, answer.response, "Diamonds")
    assert list(moves_on(world.dms(world.bob)[-1])) == ["4D"]


async def test_a_round_leaves_its_summary_and_the_next_is_dealt_at_once(world):
    await world.deal_rigged("2H", "KS", "8D", top="5H")
    answer = await world.ask(world.alice, "play", card="2h")
    summary, table = map(text_of, world.public())
    assert "Alice won round 1 for 60 points." in summary
    assert re.search(r"Bob: K\s<:spades:\d+> =\s\*\*10\*\*\n", summary)
    assert re.search(r"Carol: 8\s<:diamonds:\d+> =\s\*\*50\*\*\n", summary)
    assert "Target 150\nAlice · 60 points (**+60**)" in summary
    assert "Round 2" in table
    assert "Alice won round 1" in answer
    for member in world.people[1:3]:
        assert "Alice won round 1" in text_of(world.dms(member)[-1])
    assert world.sql("SELECT total FROM seats ORDER BY seat") == [(60,), (0,), (0,)]


async def test_going_out_on_an_eight_asks_for_no_suit(world):
    await world.deal_rigged("8C", "KS", top="5H")
    assert list(moves_on(world.dms(world.alice)[-1])) == ["8C"]
    await world.tap_move()
    assert (await world.game()).match.totals == (10, 0)


async def test_rematch_keeps_the_settings_and_seats_only_whoever_pressed(world):
    first = await world.deal_rigged("2H", "8S", top="5H", target=25, pace="hourly")
    await world.finish()
    closing = world.table
    await world.press(world.bob, closing, "Rematch")
    world.game_id += 1
    lobby = await world.game()
    assert lobby.setup == first.setup
    assert [seat.name for seat in lobby.seats] == ["Bob"]
    assert "Your hand" in said(await world.press(world.alice, closing, "Rematch"))
    dealt = await world.game()
    assert [seat.name for seat in dealt.seats] == ["Bob", "Alice"]
    assert dealt.checkpoint
