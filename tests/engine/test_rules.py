from collections import Counter
from dataclasses import replace

import pytest

from engine import refusals
from engine.cards import DECK, Rank, parse_cards
from engine.effects import by_group
from engine.match import Match
from engine.rules import RULE_SETS, Chaining, Rules

NAMES = ("classic", "traditional", "hollywood", "action", "chaining", "party")
PRINTED = "8:wild J:skip K:draw_two Q:reverse"


def worth(rules, cards):
    (value,) = {rules.for_total().values[card] for card in parse_cards(cards)}
    return value


def actions(rules):
    return " ".join(sorted(f"{name}:{effect}" for name, effect in by_group(rules.effects)))


TABLE = {
    "dealt to two": (lambda r: r.cards_dealt(2), [5, 7, 5, 7, 7, 7]),
    "dealt to more": (lambda r: {r.cards_dealt(n) for n in range(3, 8)}, [{5}] * 6),
    "target for two": (lambda r: r.target_for(2), [100] * 6),
    "target for five": (lambda r: r.target_for(5), [250, 100, 250, 250, 250, 250]),
    "draw until a card fits": (lambda r: r.draw_until_fit, [True] * 3 + [False] * 3),
    "draw by choice": (lambda r: r.draw_by_choice, [False, True, False, True, True, True]),
    "reshuffle": (lambda r: r.reshuffle, [False] * 3 + [True] * 3),
    "actions": (actions, ["8:wild"] * 3 + [PRINTED] * 2 + ["2:draw_two 8:wild A:reverse Q:skip"]),
    "chaining": (lambda r: r.chaining, ["none"] * 4 + ["all", "draw_twos"]),
    "cards in a deck": (lambda r: len(r.pack(2)), [52, 52, 52, 52, 68, 52]),
    "eight": (lambda r: worth(r, "8S 8H 8C 8D"), [50, 50, 20, 50, 50, 50]),
    "ace": (lambda r: worth(r, "AS AH AC AD"), [1, 1, 15, 1, 1, 1]),
    "faces": (lambda r: worth(r, "JS QH KC KD"), [10, 10, 10, 20, 20, 10]),
}


def test_there_are_ten_rule_sets_and_classic_is_the_default():
    assert tuple(RULE_SETS) == (*NAMES, "mau_mau", "switch", "pesten", "countdown")
    assert Rules() == RULE_SETS["classic"]


@pytest.mark.parametrize("row", TABLE)
def test_the_rule_set_table(row):
    read, expected = TABLE[row]
    assert [read(RULE_SETS[name]) for name in NAMES] == expected


@pytest.mark.parametrize("name", NAMES)
def test_other_cards_count_their_number(name):
    cards = parse_cards("2S 3H 4C 5D 6S 7H 9C 10D")
    assert [RULE_SETS[name].for_total().values[card] for card in cards] == [2, 3, 4, 5, 6, 7, 9, 10]


def test_classic_plays_to_fifty_for_each_player():
    assert [Rules().target_for(players) for players in (2, 3, 4, 5)] == [100, 150, 200, 250]


def test_a_chaining_deck_doubles_actions_and_eights():
    doubled = {Rank.EIGHT, Rank.JACK, Rank.QUEEN, Rank.KING}
    copies = Counter(RULE_SETS["chaining"].pack(2))
    assert copies == {card: 2 if card.rank in doubled else 1 for card in DECK}


@pytest.mark.parametrize("name", NAMES)
def test_six_or_seven_players_use_two_decks(name):
    rules = RULE_SETS[name]
    assert rules.pack(5) == rules.pack(2)
    assert rules.pack(6) == rules.pack(7) == rules.pack(2) * 2


@pytest.mark.parametrize(
    ("rules", "players", "refusal"),
    [
        (Rules(), 1, refusals.TooFewPlayers(2)),
        (Rules(), 8, refusals.TooManyPlayers(7)),
        (Rules(hand_size=13), 4, refusals.DeckTooSmall(4, 13, 52)),
        (Rules(hand_size=15), 7, refusals.DeckTooSmall(7, 15, 104)),
        (Rules(chaining=Chaining.ALL), 2, refusals.ChainNeedsActions()),
    ],
)
def test_a_table_that_cannot_work_is_refused_with_the_reason(rules, players, refusal):
    with pytest.raises(type(refusal)) as refused:
        Match.start(rules, players, "seed")
    assert refused.value.args == refusal.args


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"hand_size": 0}, "at least one card"),
        ({"two_player_hand_size": -1}, "at least one card"),
        ({"target": 0}, "target"),
        ({"eight_value": -1}, "less than 0"),
        ({"ace_value": -1}, "less than 0"),
        ({"face_value": -1}, "less than 0"),
    ],
)
def test_senseless_numbers_make_no_rules(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        replace(Rules(), **change)
