"""Rounds played in lock step with OpenSpiel's `crazy_eights`, an independent implementation.

Both get the same deal and the same draws. At every decision they must agree on whose turn it is
and which cards may be played, and at the end on who went out. Where OpenSpiel's rules differ,
the adapter narrows them:

- It deals two players seven cards, so `classic` is given that hand size.
- It turns up any starter but an eight; it is dealt ours, which is never an action card.
- It may always draw by choice, and pass whenever the stock is empty; it does so only when we do.
- It draws one card an action, so our one draw is several of its own.
- After drawing one it may play any card that fits; only the drawn one is compared.
- It caps the plays in a round and the draws in a turn; the caps are put out of reach.
- It needs one more pass to call a block.
- It reshuffles as soon as the stock is empty, and we when a card is needed, so the new stocks
  differ in the latest discards. The oldest discards, which are in both, are drawn first.

Points are not compared: version 2.0.2 scores a card by its index instead of its rank.
"""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine import chance
from engine.cards import Suit
from engine.moves import DRAW, DeclareSuit, Draw, Pass, PlayCard
from engine.round import Round
from engine.rules import RULE_SETS

pyspiel = pytest.importorskip("pyspiel", reason="open_spiel comes with the dev extra")

ROUNDS_A_TABLE = 120
SUITS = [Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]
DRAW_ACTION, PASS_ACTION, FIRST_SUIT_ACTION, FIRST_DEALER_ACTION = 52, 53, 54, 52
RULES = {
    "classic": replace(RULE_SETS["classic"], two_player_hand_size=7),
    "traditional": RULE_SETS["traditional"],
    "party": RULE_SETS["party"],
}


def action(card):
    return (card.rank - 2) % 13 * 4 + SUITS.index(card.suit)


class Follower:
    """OpenSpiel's side of one round. Every action it is given must be legal by its own rules."""

    def __init__(self, game, table, dealer):
        self.state = game.new_initial_state()
        self.do(FIRST_DEALER_ACTION + dealer)
        hands = table.hands[dealer + 1 :] + table.hands[: dealer + 1]
        for cards in zip(*hands, strict=True):
            self.do(*map(action, cards))
        self.do(action(table.discards[-1]))

    def do(self, *actions):
        for one in actions:
            assert one in self.state.legal_actions()
            self.state.apply_action(one)

    def follow(self, move, drawn, penalty):
        match move:
            case PlayCard(card, suit):
                self.do(action(card))
                if suit and not self.state.is_terminal():
                    self.do(FIRST_SUIT_ACTION + SUITS.index(suit))
            case DeclareSuit(suit):
                self.do(FIRST_SUIT_ACTION + SUITS.index(suit))
            case Draw() if penalty:
                self.do(DRAW_ACTION, *map(action, drawn))
            case Draw():
                for card in drawn:
                    self.do(DRAW_ACTION, action(card))
            case Pass():
                self.do(PASS_ACTION)

    def assert_agrees(self, table):
        assert self.state.current_player() == table.turn
        legal = self.state.legal_actions()
        cards = {one for one in legal if one < DRAW_ACTION}
        if table.drew_one:
            cards &= {action(table.hands[table.turn][-1])}
        assert cards == set(map(action, table.playable()))
        assert (FIRST_SUIT_ACTION in legal) == table.suit_owed

    def assert_same_end(self, table):
        if all(table.hands):
            self.do(PASS_ACTION)
        assert self.state.is_terminal()
        # Only an empty hand costs nothing.
        assert [cost == 0 for cost in self.state.returns()] == [not hand for hand in table.hands]


def play_in_step(game, table, dealer, rng):
    """Play a round at random on both sides, and count the kinds of event it had."""
    follower, seen = Follower(game, table, dealer), Counter()
    while not table.over:
        follower.assert_agrees(table)
        moves = table.legal_moves()
        if rng.random() < 0.8:
            moves = [move for move in moves if move != DRAW] or moves
        move, hand, chain = rng.choice(moves), table.hands[table.turn], table.chain
        held = len(hand)
        seen.update(type(event).__name__ for event in table.apply(move))
        seen["long chain"] += chain > 2
        follower.follow(move, hand[held:], penalty=bool(chain))
    follower.assert_same_end(table)
    seen["block"] += all(table.hands)
    return seen


@pytest.mark.parametrize("name", RULES)
def test_open_spiel_agrees_on_every_decision(monkeypatch, name):
    rules, party, seen = RULES[name], name == "party", Counter()
    for players in range(2, 8):
        settings = {"use_special_cards": party, "reshuffle": party, "max_turns": 5000}
        settings |= {"players": players, "max_draw_cards": 1 if party else 200}
        game = pyspiel.load_game("crazy_eights", settings)
        for number in range(ROUNDS_A_TABLE):
            seed, dealer = f"{name}/{players}/{number}", number % players
            table = Round.deal(rules, players, dealer, seed)
            with monkeypatch.context() as patch:
                patch.setattr(chance, "shuffled", lambda cards, seed: cards[::-1])
                seen += play_in_step(game, table, dealer, Random(seed))
    assert seen["RoundEnded"] * len(RULES) >= 2000
    covered = {"Skipped", "Reversed", "Reshuffled", "long chain"} if party else {"block"}
    assert covered | {"SuitDeclared", "Passed"} <= set(seen)
