"""A turn fits one phone screen, measured in Chromium."""

import pytest

from bot.games.views import table_view
from bot.render.screen import Screen
from bot.render.summaries import round_panel
from engine.cards import DECK
from engine.opponents import Level
from tests.render.phone import a_phone
from tests.render.positions import back_from_holiday, hand, late_joiner, play, position

SCREEN = 520
"""What a phone 720 px high leaves for messages."""
TWELVE = "AS 3S JS 2H 9H QH 8C 6C KC 7D 10D KD"
ALL_FIT = "AH 2H 3H 4H 6H 7H 9H 10H JH QH KH 8C"
TEN_FIT = "AH 2H 3H 4H 6H 7H 9H 10H JH QH 8C KD"
LINES = "buttons => new Set(buttons.map(b => b.getBoundingClientRect().top)).size"
SPLIT_CARDS = """message => {
    const left = (node, at) => {
        const range = document.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect().left;
    };
    let icons = 0, signs = 0, split = 0;
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode()); ) {
        for (const {index} of node.data.matchAll(/\\u202f/g)) {
            const isIcon = index + 1 == node.length;
            const icon = isIcon && node.nextSibling.getBoundingClientRect();
            const suit = icon ? icon.left : left(node, index + 1);
            isIcon ? icons++ : signs++;
            split += suit < left(node, index - 1);
        }
    }
    return [icons, signs, split];
}"""


def three_moves_on(mine, others, moves, rules):
    game = position(mine, *others, top="5D", turn=1, rules=rules, computers=[Level.NORMAL])
    game.match.totals = (2, 7, 0, 5) if rules == "countdown" else (120, 85, 0, 143)
    play(game, moves)
    assert game.match.round.turn == 0
    return game


def turns():
    """Four players and three moves to report, from the usual turn to the tallest ones."""
    plain = ("5S 7S 9S 4C", "6S 2D 3D 4D", "8D 9D"), "5S 6S 8D=H"
    chain = ("KD 4C 5C", "KS 2C 9C", "KH 2D"), "KD KS KH"
    twos = ("2D 4C 5C", "2S 3C 9C", "2H 3D"), "2D 2S 2H"
    others = ("5S 7S 9S 4C", "6S 2D 3D 4D", "6H 9D"), "5S 6S 6H"
    short = ("9D 8S AS", "9S KD QD", "9H AD"), "9D 9S 9H"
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
        three_moves_on("7S JS QS 7H 8H 10H KH AH 9C JC 7D 10D", *short, "mau_mau"),
        three_moves_on("AS 3S JS 2H 8H JH KH QH 6C KC 7D 10D", *others, "switch"),
        three_moves_on("3S JS 2H 7H 8H KH AH 6C KC 7D 10D JK", *others, "pesten"),
        three_moves_on("AS 3S JS 2H 9H JH 8C 6C KC 7D 10D KD", *others, "countdown"),
    ]


def first_turns_back():
    """A late joiner's first turn and the first after a holiday, each a round or more behind."""
    seeds = [f"seed{n}" for n in range(4)]
    return [(late_joiner(seed), 3) for seed in seeds] + [(back_from_holiday(s), 0) for s in seeds]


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


async def test_a_first_turn_after_joining_late_or_a_holiday_fits_one_screen():
    async with a_phone() as phone:
        screens = [hand(game, seat, phone.say()) for game, seat in first_turns_back()]
        async with phone.showing(screens) as messages:
            heights = [(await message.bounding_box())["height"] for message in messages]
    print("heights", heights)
    assert 300 < min(heights) <= max(heights) <= SCREEN


async def test_no_card_is_split_from_its_suit_wherever_the_line_ends():
    big = " ".join(map(str, DECK[:20]))
    async with a_phone() as phone:
        screens = []
        for length in range(1, 21):
            game = position(big, "10S 4C", "5D 10D", top="5S", turn=2)
            game.update_seat(1, name="n" * length)
            play(game, "5D 5S 10S 10D")
            screens.append(
                Screen(panels=[round_panel(phone.say(), table_view(game), game.recaps[0])])
            )
        found = await phone.measure(screens, SPLIT_CARDS)
    assert sum(icons for icons, _, _ in found) > 20
    assert sum(signs for _, signs, _ in found) > 300
    assert [split for _, _, split in found] == [0] * len(found)
