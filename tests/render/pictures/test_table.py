from itertools import product

import pytest

from bot.render.pictures import table_picture
from bot.render.pictures.palette import GOLD, NAVY, RED, suit_ink
from engine.cards import DECK, Suit, parse_cards
from engine.rules import ActionCards

SIGN = (364, 36, 504, 176)


def table(top="5S", suit=None, stock=20, direction=0, chain=0):
    return table_picture(*parse_cards(top), suit, stock, direction, chain, ActionCards.RANKS, True)


def test_every_top_card_has_its_own_picture():
    assert len({table(str(card)) for card in DECK}) == len(DECK)


@pytest.mark.parametrize(("top", "declared"), list(product(["8S", "8H"], Suit)))
def test_the_declared_suit_outweighs_the_eights_own(decode, top, declared):
    picture = decode(table(top, declared))
    others = [picture.count(suit_ink(suit, True)) for suit in Suit if suit is not declared]
    assert picture.count(suit_ink(declared, True), SIGN) > 2 * max(others)


def test_an_undeclared_eight_offers_all_four_suits(decode):
    picture = decode(table("8S"))
    assert all(picture.count(suit_ink(suit, True), SIGN) > 150 for suit in Suit)


def test_the_suit_is_ignored_on_any_other_card():
    assert table("5S", Suit.SPADES) is table("5S", None)


def test_the_stock_thickens_in_a_few_steps_and_is_gone_when_empty(decode):
    assert len({table(stock=size) for size in range(137)}) == 6
    assert table(stock=40) is table(stock=41)
    assert decode(table(stock=0)).count(NAVY) == 0
    assert decode(table(stock=1)).count(NAVY) > 3000


def test_arrows_run_clockwise_for_one_the_other_way_for_minus_one_and_not_for_zero(decode):
    def gold_at_top_and_bottom_right(direction):
        picture = decode(table(direction=direction))
        return [picture.count(GOLD, (500, y, 560, y + 106)) for y in (0, 106)]

    assert gold_at_top_and_bottom_right(0) == [0, 0]
    top, bottom = gold_at_top_and_bottom_right(1)
    assert bottom > top > 0
    top, bottom = gold_at_top_and_bottom_right(-1)
    assert top > bottom > 0


def test_each_chain_has_its_own_sign(decode):
    assert len({table("2S", chain=chain) for chain in range(0, 34, 2)}) == 17
    assert decode(table("2S", chain=6)).count(RED, SIGN) > 5000
    assert decode(table("2S")).count(RED) == 0
