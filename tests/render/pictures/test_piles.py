from itertools import product

import pytest

from bot.render.pictures import Deck, Piles, position_picture
from bot.render.pictures.palette import NAVY, RED, suit_ink
from engine.cards import DECK, Suit, parse_cards
from engine.rules import ActionCards, Rules

SIGN = (370, 0, 512, 148)


def piles(top="5S", suit=Suit.SPADES, stock=20, chain=0):
    (card,) = parse_cards(top)
    middle = Piles(card, suit, stock, chain, Rules().for_total().effect(card))
    return position_picture(middle, (), Deck.of(Rules(action_cards=ActionCards.RANKS), True))


def test_every_top_card_has_its_own_picture():
    assert len({piles(str(card)) for card in DECK}) == len(DECK)


@pytest.mark.parametrize(("top", "called"), list(product(["8S", "8H"], Suit)))
def test_the_suit_called_outweighs_the_eights_own(decode, top, called):
    picture = decode(piles(top, called))
    others = [picture.count(suit_ink(suit, True)) for suit in Suit if suit is not called]
    assert picture.count(suit_ink(called, True), SIGN) > 2 * max(others)


def test_an_eight_that_waits_for_its_suit_offers_all_four(decode):
    picture = decode(piles("8S", None))
    assert all(picture.count(suit_ink(suit, True), SIGN) > 100 for suit in Suit)


def test_the_stock_shows_its_size_and_is_gone_when_empty(decode):
    assert len({piles(stock=size) for size in range(137)}) == 137
    assert decode(piles(stock=0)).count(NAVY) == 0
    assert decode(piles(stock=1)).count(NAVY) > 3000


def test_each_chain_has_its_own_sign(decode):
    assert len({piles("2S", chain=chain) for chain in range(0, 34, 2)}) == 17
    assert decode(piles("2S", chain=6)).count(RED, SIGN) > 5000
    assert decode(piles("2S")).count(RED, SIGN) == 0
