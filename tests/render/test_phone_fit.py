"""A turn fits one phone screen, measured in Chromium."""

from contextlib import asynccontextmanager

import pytest

from engine.cards import DECK
from engine.opponents import Level
from tests.app.demo.browser import NoBrowser
from tests.render.phone import open_phone
from tests.render.positions import hand, play, position

SCREEN = 520
"""What a phone 720 px high leaves for messages."""
TWELVE = "AS 3S JS 2H 9H QH 8C 6C KC 7D 10D KD"
ALL_FIT = "AH 2H 3H 4H 6H 7H 9H 10H JH QH KH 8C"
TEN_FIT = "AH 2H 3H 4H 6H 7H 9H 10H JH QH 8C KD"
LINES = "buttons => new Set(buttons.map(b => b.getBoundingClientRect().top)).size"


@asynccontextmanager
async def a_phone():
    """Not a fixture, since the simulated clock must be set and put back in one task."""
    try:
        async with open_phone() as phone:
            yield phone
    except NoBrowser as reason:
        pytest.skip(str(reason))


def three_moves_on(mine, others, moves, rules):
    game = position(mine, *others, top="5D", turn=1, rules=rules, computers=[Level.NORMAL])
    game.match.totals = (120, 85, 0, 143)
    play(game, moves)
    assert game.match.round.turn == 0
    return game


def turns():
    """Four players and three moves to report, from the usual turn to the tallest ones."""
    plain = ("5S 7S 9S 4C", "6S 2D 3D 4D", "8D 9D"), "5S 6S 8D=H"
    chain = ("KD 4C 5C", "KS 2C 9C", "KH 2D"), "KD KS KH"
    twos = ("2D 4C 5C", "2S 3C 9C", "2H 3D"), "2D 2S 2H"
    return [
        three_moves_on(TWELVE, *plain, "classic"),
        three_moves_on(TWELVE, *plain, "action"),
        three_moves_on(TWELVE, *plain, "party"),
        three_moves_on(TEN_FIT, *plain, "traditional"),
        three_moves_on(ALL_FIT, *plain, "traditional"),
        three_moves_on("AS 3S JS 6C KC 7D 10D KD", *plain, "classic"),
        three_moves_on("AS 3S KS 2H JH QH 8C 6C KC 7D 10D 9D", *chain, "chaining"),
        three_moves_on("AS 3S 9S 2H 8C 6C 7D", *chain, "chaining"),
        three_moves_on("AS 3S JS 9H QH 8C 2C 6C KC 7D 10D KD", *twos, "party"),
    ]


def crowded_turn():
    """Seven players, and 25 cards of which 16 fit."""
    mine = " ".join(map(str, [*DECK[13:26], *DECK[:9]])) + " 5C 5D 9D"
    moves = "5S 6S 7S 7C 7H 5H"
    others = [f"{card} 2D 3D" for card in moves.split()]
    return play(position(mine, *others, top="5D", turn=1, rules="traditional"), moves)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("by_dm", [True, False])
async def test_a_turn_and_its_buttons_fit_one_screen(language, by_dm):
    async with a_phone() as phone:
        screens = [hand(game, say=phone.say(language), by_dm=by_dm) for game in turns()]
        async with phone.showing(screens, ephemeral=not by_dm) as messages:
            heights = [(await message.bounding_box())["height"] for message in messages]
    print("heights", heights)
    assert 300 < min(heights) <= max(heights) <= SCREEN


@pytest.mark.parametrize("language", ["en", "de"])
async def test_with_seven_players_and_25_cards_the_top_card_and_buttons_show_together(language):
    game = crowded_turn()
    assert len(game.match.view(0).hand) == 25
    async with a_phone() as phone:
        screen = hand(game, say=phone.say(language))
        async with phone.showing([screen]) as (message,):
            whole = await message.bounding_box()
            picture = await message.locator("img.embed-image").bounding_box()
            lines = await message.locator(".component-button").evaluate_all(LINES)
    height = whole["y"] + whole["height"] - picture["y"]
    print("from the top card to the last button", height)
    assert 300 < height <= SCREEN
    assert lines == len(screen.rows) == 5
